#include "model/cascade/board.h"
#include "model/stack/motion.h"
#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

template <typename Floats>
Lines cellsThat(Floats floats, const Level& level)
{
    Lines names;
    for (const Cell cell : usedAreaOf(level)) {
        if (floats(cell)) {
            names.push_back(nameOf(cell));
        }
    }
    return names;
}

TEST(Floating, IsABlockOverAGapOrASlabWithNothingUnderAnyOfIt)
{
    const Level level = levelFrom(R"({"board": ["G..##.", "B####.", "......", "...R.."],
        "garbage": [{"at": "b3", "width": 2}, {"at": "d3", "width": 2, "height": 2}]})");
    stack::Well well = stack::authoredWell(level);
    const auto floats = [&](Cell cell) { return stack::isFloating(well, cell); };
    EXPECT_THAT(cellsThat(floats, level), ElementsAre("a3", "b3", "c3", "d3", "e3"));
    well.put({3, 1}, Color::Red);
    EXPECT_THAT(cellsThat(floats, level), ElementsAre("a3", "b3", "c3"));
}

TEST(Floating, IsACascadeTileOverAGap)
{
    const Level level = levelFrom(R"({"rules": "cascade",
        "board": [".....", ".....", "G....", "BY...", ".R..."]})");
    const cascade::Board board = cascade::authoredBoard(level);
    const auto floats = [&](Cell cell) { return cascade::isFloating(board, cell); };
    EXPECT_THAT(cellsThat(floats, level), ElementsAre("a2"));
}

TEST(Grid, IsMirroredLeftForRight)
{
    Level level = levelFrom(R"({"board": ["G.....", "RB..Y."]})");
    level.board = level.board->mirrored();
    EXPECT_THAT(pictureOf(level), ElementsAre(".....G", ".Y..BR"));
}

} // namespace
} // namespace chainfall::test
