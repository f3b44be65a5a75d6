#include "model/script.h"
#include "solver/canonical.h"
#include "solver/exercise_maker.h"
#include "solver/rating.h"
#include "solver/search/game_space.h"
#include "tests/solver/sample_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

/// By trying every swap through the real step.
bool canStillBeWon(const Game& game)
{
    return game.outcome() == Outcome::Won
           || (!game.isOver() && std::ranges::any_of(usefulSwaps(game), [&](Swap swap) {
                  Game next = game;
                  swapAndSettle(next, swap);
                  return canStillBeWon(next);
              }));
}

TEST(Exercise, NamesTheMoveThatLosesAndABetterOne)
{
    const Exercise exercise = exerciseOf(test::puzzle(R"("RR...R")"), test::ample).value();
    const Moves made = test::movesFrom("e1-f1 e1-f1");
    EXPECT_EQ(exercise.level.limits.moves, 3);
    EXPECT_EQ(exercise.losingMove({made.front()}), std::nullopt);
    EXPECT_EQ(exercise.losingMove(made), 1);
    EXPECT_EQ(exercise.betterThan(made, 1), test::swapFrom("d1-e1"));
    EXPECT_FALSE(exerciseOf(test::puzzle(R"("RR...G")"), test::ample));
}

TEST(Exercise, CallsAMoveLosingExactlyIfNoWinIsLeft)
{
    for (Seed seed = 0; seed < (contractsAreOn ? 4U : 30U); ++seed) {
        const Exercise exercise = makeExercise({.rating = 1100}, seed).value();
        const Game start = readyToMove(Game(exercise.level));
        for (const Swap swap : usefulSwaps(start)) {
            Game next = start;
            swapAndSettle(next, swap);
            ASSERT_EQ(exercise.losingMove(untimed({swap})).has_value(), !canStillBeWon(next))
                << seed;
        }
    }
}

TEST(Exercise, BlamesADecoyForAClearThatCameTooSoon)
{
    const Exercise exercise = makeExercise({1000, Technique::Decoy}, 1).value();
    const Game start(exercise.level);
    int decoys = 0;
    for (const Swap swap : usefulSwaps(start)) {
        const bool clears = !walkThrough(start, untimed({swap})).front().clears.empty();
        EXPECT_EQ(exercise.missedIn(untimed({swap})) == Technique::Decoy, clears);
        decoys += clears ? 1 : 0;
    }
    EXPECT_GE(decoys, 2);
}

TEST(Exercise, InDisguiseIsTheSamePuzzleOnAnotherBoard)
{
    for (int turn = 1; turn <= 14; ++turn) {
        const Exercise first = makeExercise({1000, static_cast<Technique>(turn)}, turn).value();
        const Exercise again = exerciseOf(disguised(first.level, turn), test::ample).value();
        EXPECT_NE(again.level.board, first.level.board);
        EXPECT_EQ(canonicalForm(again.level), canonicalForm(first.level));
        EXPECT_EQ(again.solutions.size(), first.solutions.size());
    }
}

TEST(MakeExercise, GivesEachTechniqueNearEachRatingWithOneWayToWin)
{
    for (int index = 0; index < trainedTechniques; ++index) {
        for (const int rating : {1100, contractsAreOn ? 1200 : 1500}) {
            const auto technique = static_cast<Technique>(index);
            SCOPED_TRACE(std::string(wordOf(technique)) + ' ' + std::to_string(rating));
            const Exercise made = makeExercise({rating, technique}, 7).value();
            const Game game(made.level);
            const Result result = solve(game, {.count = true, .mostListed = 100});
            EXPECT_THAT(validate(made.level), testing::IsEmpty());
            EXPECT_TRUE(game.settled() && wins(made.level, made.level.solution));
            EXPECT_EQ(result.fewestMoves, made.level.limits.moves);
            EXPECT_EQ(waysAmong(result.solutions), 1);
            EXPECT_TRUE(techniquesOf(walkThrough(game, made.level.solution)).contains(technique));
            EXPECT_NEAR(made.rating, rating, 100);
        }
    }
}

TEST(MakeExercise, MixesInEveryTechnique)
{
    Techniques seen;
    for (Seed seed = 0; seed < 60; ++seed) {
        seen.merge(makeExercise({1150}, seed).value().techniques);
    }
    seen.erase(Technique::Mirror);
    seen.erase(Technique::Flat);
    EXPECT_EQ(seen.size(), trainedTechniques);
}

TEST(MakeExercise, MakesSlabsOfEveryShapeAndKind)
{
    std::set<int> widths;
    std::set<int> heights;
    std::set<SlabKind> kinds;
    for (Seed seed = 0; seed < 60; ++seed) {
        const Technique technique =
            std::array{Technique::Lid, Technique::Layer, Technique::Metal}[seed % 3];
        const Exercise made = makeExercise({1300, technique}, seed).value();
        for (const Garbage& slab : made.level.garbage) {
            widths.insert(slab.area.width);
            heights.insert(slab.area.height);
            kinds.insert(slab.kind);
        }
    }
    EXPECT_THAT(widths, testing::IsSupersetOf({2, 3, 4, 5}));
    EXPECT_THAT(heights, testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(kinds.size(), 2);
}

TEST(MakeExercise, RepeatsForASeedButGivesNoneThatIsKnown)
{
    const Level first = makeExercise({800}, 3).value().level;
    EXPECT_EQ(makeExercise({800}, 3).value().level, first);
    const auto isKnown = [&](const std::string& id) { return id == first.id; };
    EXPECT_NE(canonicalForm(makeExercise({800}, 3, {}, isKnown).value().level),
              canonicalForm(first));
    const std::atomic<bool> cancelled = true;
    EXPECT_FALSE(makeExercise({800}, 3, {.cancelled = &cancelled}));
}

} // namespace
} // namespace chainfall::solver
