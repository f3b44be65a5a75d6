#include "model/position.h"
#include "model/script.h"
#include "model/validate.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

TEST(Position, IsAValidLevelAtAnyTickAndHasTheSameBoardWhenSettled)
{
    for (Seed seed = 0; seed < seedsFor(200); ++seed) {
        Random random(seed);
        const Level level = seed % 2 == 0 ? randomStackLevel(random) : randomCascadeLevel(random);
        Game game(level, seed);
        for (int tick = 0; tick < 300 && !game.isOver(); ++tick) {
            game.step(randomInput(random, level));
            const Level taken = levelFromPosition(game);
            ASSERT_TRUE(validate(taken).empty()) << "seed " << seed << ", tick " << tick;
            if (game.settled()) {
                ASSERT_EQ(Game(taken, seed).picture(), game.picture()) << "seed " << seed;
            }
        }
    }
}

TEST(Position, KeepsTheMovesRowsAndAttacksThatAreLeft)
{
    Game game(levelFrom(R"({"board": ["RG...."], "limits": {"moves": 3}, "fill": "stone",
        "rise": {"rows": ["YPYPYP", "BCBCBC"]}, "attacks": [{"tick": 500, "width": 2}]})"));
    game.step({.swap = swapFrom("a1-b1"), .raise = true});
    while (game.tally().rows == 0) {
        game.step();
    }
    const Level taken = levelFromPosition(game);
    EXPECT_THAT(pictureOf(taken), testing::ElementsAre("GR....", "YPYPYP"));
    EXPECT_EQ(taken.limits.moves, 2);
    EXPECT_EQ(taken.rise->rows.at({0, 0}), Color::Blue);
    EXPECT_EQ(taken.attacks.at(0).tick, 500 - game.tick());
}

TEST(Position, HasTheBlocksThatABreakingSlabIsAboutToRelease)
{
    Game game(levelFrom(R"({"board": ["###...", "RRR..."],
                            "garbage": [{"at": "a2", "width": 3, "hides": ["GBY"]}]})"));
    ASSERT_TRUE(game.step().match);
    EXPECT_THAT(pictureOf(levelFromPosition(game)), testing::ElementsAre("GBY...", "......"));
}

TEST(Position, AfterSomeMovesIsAtRestEvenPastTheLimit)
{
    const Level level = levelFrom(R"({"board": ["G.....", "RR..R."], "limits": {"moves": 1}})");
    const auto boardAfter = [&](const char* moves) {
        return pictureOf(levelAfter(level, movesFrom(moves)));
    };
    EXPECT_EQ(boardAfter(""), pictureOf(level));
    EXPECT_THAT(boardAfter("d1-e1"), testing::ElementsAre("G.....", "RR.R.."));
    EXPECT_THAT(boardAfter("d1-e1 c1-d1"), testing::ElementsAre("G....."));
}

TEST(WindingDown, LetsTheLastBlocksClearWhileTheOutcomeStands)
{
    Game game(levelFrom(R"({"board": ["G.....", "RR.R.."], "goal": {"chain": 1}})"));
    swapAndSettle(game, swapFrom("c1-d1"));
    const int wonAt = game.tick();
    EXPECT_THAT(game.picture(), testing::ElementsAre("G.....", "RRR..."));
    while (!game.settled()) {
        game.windDown();
    }
    EXPECT_THAT(game.picture(), testing::ElementsAre("G....."));
    EXPECT_EQ(game.outcome(), Outcome::Won);
    EXPECT_EQ(game.tick(), wonAt);
}

} // namespace
} // namespace chainfall::test
