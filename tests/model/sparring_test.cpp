#include "model/position.h"
#include "model/sparring.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using testing::ElementsAre;

std::vector<int> dropTicksOf(Game game, int ticks)
{
    std::vector<int> drops;
    for (const int end = game.tick() + ticks; game.tick() < end;) {
        const std::size_t before = game.stack().well().slabs().size();
        game.skipIdleTicks(end - game.tick() - 1);
        game.step();
        if (game.stack().well().slabs().size() > before) {
            drops.push_back(game.tick());
        }
    }
    return drops;
}

Level twoAttacks()
{
    return levelFrom(R"({"board": [], "fill": "stone",
        "attacks": [{"tick": 10, "width": 2}, {"tick": 110, "width": 3}]})");
}

TEST(RepeatingAttacks, ComeRoundAgainOnlyIfTheLevelSaysSo)
{
    Level level = twoAttacks();
    EXPECT_THAT(dropTicksOf(Game(level), 700), ElementsAre(10, 110));
    level.attacksRepeat = 300;
    EXPECT_THAT(dropTicksOf(Game(level), 700), ElementsAre(10, 110, 310, 410, 610));
}

TEST(RepeatingAttacks, GoOnFromAPosition)
{
    Level level = twoAttacks();
    level.attacksRepeat = 300;
    Game game(level);
    while (game.tick() < 380) {
        game.step();
    }
    EXPECT_THAT(dropTicksOf(Game(levelFromPosition(game)), 400), ElementsAre(30, 230, 330));
}

} // namespace
} // namespace chainfall::test
