#pragma once

#include "game/data/player_data.h"
#include "game/play/hinter.h"

namespace chainfall::game {

/// The play view as puzzle mode uses it: with hints, a next level, and progress.
class PuzzleView : public PlayView {
    Q_OBJECT

public:
    struct Needs {
        Clock& clock;
        PlayerData& player;
        Worker& starJudge;
    };

protected:
    explicit PuzzleView(const Needs& needs);

    /// Wins are stored under `key`, if there is one.
    void playPuzzle(const Level& level, const Heading& heading, const std::optional<LevelKey>& key);
    Message resultMessage() const override;

    PlayerData& player() const { return needs_.player; }
    QAction* nextAction() const { return next_; }
    QAction* menuAction() const { return menu_; }
    QAction* hintAction() const { return hinter_.action(); }

private:
    void noteWin();
    void soundStar() const;
    void noteStar(std::optional<bool> earned);

    Needs needs_;
    Hinter hinter_;
    QAction* next_;
    QAction* menu_;
    std::optional<LevelKey> key_;
    std::optional<bool> starred_; ///< Unset for as long as the solver cannot tell.
    int attempt_ = 0;
};

} // namespace chainfall::game
