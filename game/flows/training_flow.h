#pragma once

#include "game/flows/puzzle_flow.h"
#include "game/training/coached_view.h"
#include "game/training/training_screen.h"

namespace chainfall::game {

/// The ways to train, and the profile.
class TrainingFlow : public QObject {
    Q_OBJECT

public:
    TrainingFlow(const Lobby& lobby, PuzzleFlow& puzzles);

    void showChoices();
    /// Goes on with its saved game, or else begins one.
    void play(const TrainingMode& mode);
    /// Over the screen that is shown.
    void coverWith(const solver::Exercise& exercise, const Heading& heading);

private:
    void follow(TrainingScreen::Choice choice);
    void showTechniques(solver::Technique current);
    void showProfile();
    void review();
    void equip(CoachedView* view);
    void coverWithLesson(const Lesson& lesson);

    const Lobby& lobby_;
    PuzzleFlow& puzzles_;
    ExerciseSupply supply_;
    TrainingScreen::Choice lastChoice_ = TrainingScreen::Choice::Rated;
};

} // namespace chainfall::game
