#pragma once

#include "game/play/hinter.h"

namespace chainfall::game {

/// Shows when the next swap must come, in a level that needs timing. It follows the last hint or,
/// failing that, the level's solution, for as long as the player does.
class SwapCue : public QObject {
public:
    SwapCue(PlayView& view, const Hinter& hinter);

    /// It is given after a hint anyway.
    void setWanted(bool wanted);

private:
    void update();
    void soundOpening() const;

    PlayView& view_;
    const Hinter& hinter_;
    bool isWanted_ = false;
};

} // namespace chainfall::game
