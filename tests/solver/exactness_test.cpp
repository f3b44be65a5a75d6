// The solver's short cuts, each held against the real step.

#include "model/script.h"
#include "model/validate.h"
#include "solver/search/column_bound.h"
#include "solver/search/game_space.h"
#include "solver/search/resolve.h"
#include "solver/solve.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/random_levels.h"

#include <gmock/gmock.h>

#include <set>

namespace chainfall::solver {
namespace {

using test::Flavor;

struct Trial {
    const char* name;
    Flavor flavor;
    int seeds;
    int moves;
};

std::ostream& operator<<(std::ostream& out, const Trial& trial)
{
    return out << trial.name;
}

std::vector<std::string> textsOf(const std::vector<Moves>& solutions)
{
    std::vector<std::string> texts;
    texts.reserve(solutions.size());
    for (const Moves& moves : solutions) {
        texts.push_back(textOf(moves));
    }
    return texts;
}

/// Returns whether the game can be won.
bool expectSameAsPlainSearch(const Game& game, int moves)
{
    const std::vector<Moves> expected = test::plainSearch(game, {moves}).solutions;
    const Result all = solve(game, {.maxMoves = moves, .count = true, .mostListed = 100'000});
    EXPECT_EQ(textsOf(all.solutions), textsOf(expected));
    EXPECT_EQ(all.count.value_or(0), expected.size());
    if (expected.empty()) {
        EXPECT_TRUE(all.status == Status::Unsolvable || all.doubt == Doubt::NeedsTiming);
        return false;
    }
    EXPECT_THAT(solve(game, {.maxMoves = moves}).solutions, testing::ElementsAre(expected.front()));
    EXPECT_EQ(playOut(game, expected.front()).outcome(), Outcome::Won);
    return true;
}

class AgainstPlainSearch : public testing::TestWithParam<Trial> { };

TEST_P(AgainstPlainSearch, FindsTheSameSolutionsInTheSameOrder)
{
    const Trial trial = GetParam();
    const int seeds = test::seedsFor(trial.seeds);
    int solvable = 0;
    for (int seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        Level level = test::randomLevel(trial.flavor, seed);
        if (seed % 2 == 0) {
            level.limits.moves = trial.moves;
        }
        SCOPED_TRACE(test::describe(level));
        ASSERT_TRUE(validate(level).empty());
        Game game(level);
        if (const auto swaps = usefulSwaps(readyToMove(game)); seed % 5 == 0 && !swaps.empty()) {
            game = readyToMove(game);
            game.step({.swap = Random(seed).pick(swaps)}); // From mid-play, while things move.
        }
        solvable += expectSameAsPlainSearch(game, trial.moves) ? 1 : 0;
    }
    EXPECT_GT(solvable, seeds / 8);
    EXPECT_LT(solvable, seeds);
}

INSTANTIATE_TEST_SUITE_P(Solver, AgainstPlainSearch,
                         testing::Values(Trial{"Plain", Flavor::Plain, 96, 4},
                                         Trial{"Garbage", Flavor::Garbage, 480, 3},
                                         Trial{"Tall", Flavor::Tall, 240, 3},
                                         Trial{"Goals", Flavor::Goals, 360, 3},
                                         Trial{"Unsettled", Flavor::Unsettled, 360, 3},
                                         Trial{"Clock", Flavor::Clock, 180, 3},
                                         Trial{"Cascade", Flavor::Cascade, 1200, 3}),
                         testing::PrintToStringParamName());

/// Visits every position that swaps can reach, however many they take.
bool canEverBeWon(const Game& start)
{
    std::set<std::pair<std::vector<std::string>, int>> seen;
    for (std::vector<Game> open{start}; !open.empty();) {
        const Game game = open.back();
        open.pop_back();
        for (const Swap swap : game.acceptedSwaps()) {
            Game next = game;
            swapAndSettle(next, swap);
            if (next.outcome() == Outcome::Won) {
                return true;
            }
            if (seen.emplace(next.picture(), next.stack().supply().revealsUsed()).second) {
                open.push_back(next);
            }
        }
    }
    return false;
}

TEST(HopelessLevels, HaveNoWinAtAnyDepth)
{
    int proofs = 0;
    for (int seed = 1; seed <= test::seedsFor(600); ++seed) {
        const Game game = readyToMove(Game(test::randomLevel(Flavor::Garbage, seed)));
        const Result result = solve(game, {.budget = {.states = 2'000}});
        if (result.isHopeless && result.states > 0) {
            ASSERT_FALSE(canEverBeWon(game)) << test::describe(game.level());
            ++proofs;
        }
    }
    EXPECT_GT(proofs, 0);
}

struct ResolveCounts {
    int matched = 0;
    int refused = 0;
};

template <typename Bits>
void expectResolvedAsForReal(const Game& game, Swap swap, const Game& after, ResolveCounts& counts)
{
    PackedBoard<Bits> board(game.stack().well());
    Spreads spreads = spreadsOf(game.stack().well());
    const int place = placeOf(swap.first);
    spreads.swap(swap.first.column, board.colorAt(place), board.colorAt(place + 1));
    board.swapWithRight(place);
    const Resolution resolution = resolve(board, spreads, Scenery<Bits>(game));
    if (resolution == Resolution::NeedsRealStep) {
        ++counts.refused;
        return;
    }
    const bool matched = resolution == Resolution::Matched;
    counts.matched += matched ? 1 : 0;
    EXPECT_TRUE(board == PackedBoard<Bits>(after.stack().well())
                && spreads == spreadsOf(after.stack().well())
                && fingerprintOfScenery(game) == fingerprintOfScenery(after)
                && matched == (after.tally().matches > game.tally().matches))
        << textOf(swap) << " on " << testing::PrintToString(game.picture());
}

TEST(PackedResolve, GivesTheBoardOfTheRealStepWheneverItGivesOne)
{
    ResolveCounts narrow;
    ResolveCounts wide;
    for (int seed = 1; seed <= test::seedsFor(4'800) && !HasFailure(); ++seed) {
        const Game game = test::crowdedGame(seed);
        for (const Swap swap : usefulSwaps(game)) {
            Game after = game;
            swapAndSettle(after, swap);
            expectResolvedAsForReal<WideBits>(game, swap, after, wide);
            if (game.stack().well().height() <= narrowRows) {
                expectResolvedAsForReal<NarrowBits>(game, swap, after, narrow);
            }
        }
    }
    EXPECT_GT(narrow.refused, 0);
    EXPECT_GT(narrow.matched, narrow.refused);
    EXPECT_GT(wide.matched, narrow.matched);
}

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
    for (int seed = 1; seed <= test::seedsFor(6'000); ++seed) {
        const Game game = readyToMove(
            Game(test::randomLevel(seed % 3 == 0 ? Flavor::Plain : Flavor::Garbage, seed)));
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
    EXPECT_GT(falls, test::seedsFor(3'000));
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
    for (int seed = 1; seed <= test::seedsFor(24'000); ++seed) {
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
