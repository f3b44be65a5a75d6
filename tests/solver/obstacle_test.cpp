#include "model/script.h"
#include "solver/obstacle.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/small_levels.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::levelFrom;

TEST(Obstacle, IsNotSeenWhereMoreBlocksCanComeOrExtrasClear)
{
    for (const char* json : {
             R"({"board": ["RR...."], "goal": {"clearAll": true}, "fill": "stone",
                 "rise": {"rows": ["RXXXXX"]}})",
             R"({"board": ["RR...."], "goal": {"collect": {"R": 9}}, "rise": {}})",
             R"({"rules": "cascade", "fill": "none", "lineClears": true, "goal": {"clearAll": true},
                 "board": [".....", ".....", ".....", "..R..", "RRGRB"]})",
         }) {
        EXPECT_EQ(obstacleIn(Game(levelFrom(json))), std::nullopt) << json;
    }
}

/// The moves must win.
void expectNoObstacleOnTheWay(Game game, const Moves& moves)
{
    constexpr int patience = 120 * ticksPerSecond;
    for (Script script(moves); !game.isOver() && game.tick() < patience;) {
        ASSERT_EQ(obstacleIn(game), std::nullopt) << "at tick " << game.tick();
        game.step(script.next(game));
    }
    EXPECT_EQ(game.outcome(), Outcome::Won);
}

TEST(Obstacle, IsNotSeenWhileTheLastSlabIsStillBreaking)
{
    const Level level = levelFrom(R"({"board": ["###...", "RR.R.."], "fill": "stone",
        "garbage": [{"at": "a2", "width": 3}], "goal": {"garbage": "cleared"}})");
    expectNoObstacleOnTheWay(Game(level), test::movesFrom("c1-d1"));
}

TEST(Obstacle, IsNotSeenAtAnyTickOfAGameThatIsWon)
{
    using enum test::Flavor;
    int wins = 0;
    for (const test::Flavor flavor :
         {Garbage, Tall, Goals, Unsettled, Cascade, Mixed, MixedCascade, Pieces}) {
        for (int seed = 1; seed <= test::trialsFor(200) && !HasFailure(); ++seed) {
            const Game game(test::smallLevel(flavor, seed));
            SCOPED_TRACE(test::describe(game.level()));
            for (const Moves& moves : test::plainSearch(game, {2, false}).solutions) {
                expectNoObstacleOnTheWay(game, moves);
                ++wins;
            }
        }
    }
    EXPECT_GT(wins, test::trialsFor(100));
}

} // namespace
} // namespace chainfall::solver
