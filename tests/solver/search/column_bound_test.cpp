#include "model/script.h"
#include "solver/search/bits.h"
#include "solver/search/column_bound.h"
#include "solver/search/game_space.h"
#include "tests/solver/small_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::Flavor;

/// The lower bound as a number. Nothing if the board can never be cleared.
std::optional<int> boundOf(const Game& game)
{
    ColumnBound bound;
    if (bound.outlook(game, 0) == Outlook::Hopeless) {
        return std::nullopt;
    }
    int swaps = 0;
    while (bound.outlook(game, swaps) != Outlook::Possible) {
        ++swaps;
    }
    return swaps;
}

// With a bound of 0 on a cleared board, this proves the bound sound at any depth.
TEST(ColumnBound, FallsByAtMostOneWithEachRealSwap)
{
    int falls = 0;
    for (int seed = 1; seed <= test::trialsFor(6'000); ++seed) {
        const Game game = readyToMove(
            Game(test::smallLevel(seed % 3 == 0 ? Flavor::Plain : Flavor::Garbage, seed)));
        const std::optional<int> before = boundOf(game);
        for (const Swap swap : game.isOver() ? std::vector<Swap>{} : usefulSwaps(game)) {
            Game next = game;
            swapAndSettle(next, swap);
            const std::optional<int> after = next.isOver() ? 0 : boundOf(next);
            if (after && !possibleReleases(next).empty()) {
                ASSERT_TRUE(before && *before <= *after + 1)
                    << textOf(swap) << test::describe(game.level());
                falls += *before > *after ? 1 : 0;
            }
        }
    }
    EXPECT_GT(falls, test::trialsFor(3'000));
}

Spread spreadWith(const std::array<int, stack::columns>& counts)
{
    Spread spread;
    for (int column = 0; column < stack::columns; ++column) {
        for (int block = 0; block < counts[column]; ++block) {
            spread.add(column);
        }
    }
    return spread;
}

TEST(ColumnBound, KnowsWhichSpreadsLinesCanUseUp)
{
    EXPECT_TRUE(linesCanUseUp(spreadWith({0, 0, 0, 0, 0, 0})));
    EXPECT_TRUE(linesCanUseUp(spreadWith({0, 1, 1, 1, 0, 4})));
    EXPECT_TRUE(linesCanUseUp(spreadWith({3, 1, 1, 0, 0, 0}))); // An L.
    EXPECT_TRUE(linesCanUseUp(spreadWith({1, 1, 2, 1, 1, 0})));
    EXPECT_FALSE(linesCanUseUp(spreadWith({2, 1, 1, 0, 0, 0})));
    EXPECT_FALSE(linesCanUseUp(spreadWith({1, 2, 1, 1, 0, 0})));
    EXPECT_FALSE(linesCanUseUp(spreadWith({3, 1, 0, 0, 0, 0})));
}

TEST(ColumnBound, TakesAnyPileOfLinesForUsable)
{
    for (int seed = 1; seed <= test::trialsFor(24'000); ++seed) {
        Random random(seed);
        std::array<int, stack::columns> counts{};
        for (int lines = random.between(1, 5); lines > 0; --lines) {
            const int first = random.between(0, 3);
            const int last = random.between(first + 2, 5);
            for (int column = first; column <= last; ++column) {
                ++counts[column];
            }
        }
        // A vertical line may cross any of the horizontal ones.
        for (int& count : counts) {
            count = random.oneIn(6) ? std::max(count, random.between(3, 5)) : count;
        }
        ASSERT_TRUE(linesCanUseUp(spreadWith(counts))) << testing::PrintToString(counts);
    }
}

/// From a1 on, row by row.
Game gameWithCells(std::string_view letters)
{
    Level level;
    level.goal.clearAll = true;
    level.board = Grid();
    for (int index = 0; index < std::ssize(letters); ++index) {
        level.board->set(cellAt(index), colorOfLetter(letters[index]).value());
    }
    return Game(level);
}

TEST(ColumnBound, PairsStepsOnlyIfTheyCrossOneBoundaryInOppositeDirections)
{
    EXPECT_EQ(boundOf(gameWithCells("RRGRGG")), 1);
    EXPECT_EQ(boundOf(gameWithCells("R.RR..G.GG..")), 2);
    EXPECT_EQ(boundOf(gameWithCells("RR.GGG")), std::nullopt);
}

} // namespace
} // namespace chainfall::solver
