#pragma once

#include "game/play/score_view.h"

namespace chainfall::game {

/// Plays Endless or Time Attack.
class ArcadeView final : public ScoreView {
    Q_OBJECT

public:
    ArcadeView(Clock& clock, PlayerData& player, Contest contest);

protected:
    void startGame() override;
    QString replayTitle() const override;
    Message resultMessage() const override;

private:
    void showReadings();
};

} // namespace chainfall::game
