#pragma once

#include "game/flows/puzzle_flow.h"

namespace chainfall::game {

/// The games that are played for a score or against a rival.
class ActionFlow : public QObject {
    Q_OBJECT

public:
    ActionFlow(const Lobby& lobby, PuzzleFlow& puzzles) : lobby_(lobby), puzzles_(puzzles) { }

    void showArcade();
    void showCascade();
    void showVersus();
    /// Goes on with its saved game, or else begins one.
    void play(Contest contest);

signals:
    void onlineWanted();

private:
    void playMatch(const Setup& setup);

    const Lobby& lobby_;
    PuzzleFlow& puzzles_;
};

} // namespace chainfall::game
