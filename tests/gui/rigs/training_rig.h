#pragma once

#include "game/training/chances_screen.h"
#include "game/training/exercise_view.h"
#include "game/training/training_screen.h"
#include "solver/search/game_space.h"
#include "tests/gui/rigs/daily_rig.h"

namespace chainfall::test {

using TrainingChoice = game::TrainingScreen::Choice;

/// From the title screen.
inline void train(GameRig& rig, TrainingChoice choice)
{
    click(rig.window, "training");
    rig.clickCard(static_cast<int>(choice));
}

inline solver::Exercise awaitExercise(GameRig& rig)
{
    require(eventually([&] { return rig.screen<game::ExerciseView>().exercise().has_value(); }),
            u"no exercise came"_s);
    return *rig.screen<game::ExerciseView>().exercise();
}

/// From wherever the player rightly stands.
inline void solveExercise(GameRig& rig)
{
    const solver::Exercise exercise = awaitExercise(rig);
    const Player player = rig.player();
    for (const Move& move :
         std::span(exercise.level.solution).subspan(player.session().moves().size())) {
        player.swapByKeys(*move.swap);
    }
}

/// Makes a first swap that loses, and returns it.
inline Swap slipUp(GameRig& rig)
{
    const solver::Exercise exercise = awaitExercise(rig);
    for (const Swap swap : solver::usefulSwaps(rig.player().game())) {
        if (exercise.losingMove(untimed({swap}))) {
            rig.player().swapByKeys(swap);
            return swap;
        }
    }
    require(false, u"every swap wins"_s);
    return {};
}

inline game::TrainingRecord storedTraining(const Sandbox& files)
{
    game::TrainingLog log(files.dataFolder());
    log.peek();
    return log.record();
}

/// Stores two months of training, before the game starts.
inline void writeTrainingHistory(const Sandbox& files)
{
    game::TrainingLog(files.dataFolder()).update([](game::TrainingRecord& record) {
        Random random(4);
        for (int attempt = 0; attempt < 180; ++attempt) {
            const auto technique = static_cast<solver::Technique>(random.below(11));
            const int rating = record.wishFor(std::nullopt).rating;
            const int strength =
                950 + 2 * attempt - (technique == solver::Technique::Gap ? 300 : 0);
            record.rate({rating,
                         {technique},
                         rating < strength + random.between(-450, 450),
                         false,
                         QDate(2026, 9, 1).addDays(attempt / 3)});
        }
        record.rivals = {{1, {4, 0}}, {2, {7, 3}}, {3, {1, 5}}};
    });
}

inline const game::ChancesScreen& awaitChances(GameRig& rig)
{
    require(eventually([&] { return !rig.screen<game::ChancesScreen>().isLooking(); }),
            u"the review does not end"_s);
    return rig.screen<game::ChancesScreen>();
}

} // namespace chainfall::test
