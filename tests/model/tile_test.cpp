#include "model/position.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

Level bareCascade()
{
    return levelFrom(R"({"rules": "cascade", "swaps": "free", "fill": "none",
                         "board": [".....", ".....", ".....", ".....", "RGB.."]})");
}

TEST(Tile, GoesWholeFromALevelIntoPlayAndBack)
{
    constexpr Tile tile{.color = Color::Green, .pattern = 3, .shiny = true};
    Level level = bareCascade();
    setTile(level, {1, 0}, tile);
    EXPECT_EQ(tileAt(level, {1, 0}), tile);
    EXPECT_EQ(Game(level).cascade().board().at({1, 0}), tile);
    EXPECT_EQ(tileAt(levelFromPosition(Game(level)), {1, 0}), tile);
}

TEST(Tile, LosesWhatItsColourOrTheRulesCannotCarry)
{
    Level cascade = bareCascade();
    setTile(cascade, {0, 0}, {.color = Color::Stone, .pattern = 3, .shiny = true});
    EXPECT_EQ(tileAt(cascade, {0, 0}), Tile{Color::Stone});
    Level stack;
    setTile(stack, {0, 0}, {.color = Color::Red, .pattern = 3, .shiny = true});
    EXPECT_EQ(tileAt(stack, {0, 0}), Tile{Color::Red});
}

TEST(Tile, CountsWithEachOfItsPartsInTheKeyOfAPosition)
{
    std::set<std::uint64_t> keys;
    for (const Tile tile :
         {Tile{Color::Red}, Tile{Color::Blue}, Tile{Color::Red, 1}, Tile{Color::Red, 0, true}}) {
        for (const Cell cell : {Cell{3, 0}, Cell{4, 0}}) {
            Level level = bareCascade();
            setTile(level, cell, tile);
            EXPECT_TRUE(keys.insert(Game(level).positionKey().first).second);
        }
    }
}

TEST(Cell, ExistsOnTheBoardAndNowhereElse)
{
    const Game game(bareCascade());
    EXPECT_TRUE(game.cascade().board().exists({4, 4}));
    for (const Cell outside : {Cell{5, 0}, Cell{0, 5}, Cell{-1, 0}, Cell{25, 98}}) {
        EXPECT_FALSE(game.cascade().board().exists(outside));
    }
}

} // namespace
} // namespace chainfall::test
