#include "model/stack/modes.h"
#include "model/versus.h"
#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

TEST(GameAsSeen, KnowsTheWaitingRowButNoneAfterIt)
{
    const Game game(stack::endlessLevel(5), 1);
    Game seen = game.asSeen();
    EXPECT_EQ(seen.picture(), game.picture());
    EXPECT_EQ(seen.stack().supply().waitingRow(), game.stack().supply().waitingRow());
    while (seen.tally().rows < 2) {
        seen.step({.raise = true});
    }
    EXPECT_EQ(seen.picture().back(), "XXXXXX");
}

TEST(GameAsSeen, IsTheSameWhateverSlabsHideUntilTheyShowIt)
{
    const SharedLevel level(levelFrom(R"({"board": ["######", "RR.RGB"],
                                          "garbage": [{"at": "a2", "width": 6, "height": 1}]})"));
    PerPlayer<Game> games{Game(level, 1), Game(level, 2)};
    int firstDifference = 0;
    for (int tick = 1; tick < 200 && firstDifference == 0; ++tick) {
        for (Game& game : games) {
            game.step({.swap = tick == 1 ? std::optional(swapFrom("c1-d1")) : std::nullopt});
        }
        firstDifference = games[0].asSeen() == games[1].asSeen() ? 0 : tick;
    }
    // The match is at tick 5, and the slab's cells follow its three blocks.
    EXPECT_GE(firstDifference, 5 + stack::tempoOf(*level).clearTicks(3));
}

TEST(GameAsSeen, KnowsOfNoAttackToCome)
{
    Game seen = gameFrom(R"({"board": ["RGB..."], "attacks": [{"tick": 5, "width": 6}]})").asSeen();
    stepTo(seen, 100);
    EXPECT_THAT(seen.picture(), ElementsAre("RGB..."));
}

} // namespace
} // namespace chainfall::test
