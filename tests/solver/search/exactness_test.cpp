// The whole solver, held against searches that take no short cut.

#include "model/script.h"
#include "model/validate.h"
#include "solver/search/deepening.h"
#include "solver/search/game_space.h"
#include "solver/search/packed_space.h"
#include "solver/solve.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/small_levels.h"
#include "tests/support/random_keys.h"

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

/// The moves that a win must stay within to be shorter than these.
int fewerThan(const std::vector<Moves>& wins, int mostMoves)
{
    return wins.empty() ? mostMoves : swapCount(wins.front()) - 1;
}

/// Swaps of like cells count only where they shorten the win. The solver makes them only to
/// start a level. In mixed levels the plain search may make them later too, unless that passes
/// time.
std::vector<Moves> plainWins(const Game& game, int moves)
{
    const std::vector<Moves> wins = test::plainSearch(game, {moves}).solutions;
    const bool isOpenToAny = game.level().seed && !waitingMatters(game.level());
    const int first = game.waitsForInput() ? 1 : 0;
    const std::vector<Moves> shorter =
        test::plainSearch(
            game, {.mostMoves = fewerThan(wins, moves), .likeSwapsUntil = isOpenToAny ? 2 : first})
            .solutions;
    return shorter.empty() ? wins : shorter;
}

/// Whether a player can win in so many moves by moving the cursor first, and waiting.
bool winsAfterStirring(Game game, int moves)
{
    if (!game.waitsForInput() || game.stack().settled()) {
        return false;
    }
    game.step({.stirred = true});
    return !game.waitsForInput() && !test::plainSearch(game, {moves, false}).solutions.empty();
}

/// Returns whether the game can be won.
bool expectSameAsPlainSearch(const Game& game, int moves)
{
    const std::vector<Moves> expected = plainWins(game, moves);
    const Result all = solve(game, {.maxMoves = moves, .count = true, .mostListed = 100'000});
    if (winsAfterStirring(game, fewerThan(expected, moves))) {
        EXPECT_EQ(all.doubt, Doubt::NeedsTiming);
        return true;
    }
    EXPECT_EQ(textsOf(all.solutions), textsOf(expected));
    EXPECT_EQ(all.count.value_or(0), expected.size());
    if (expected.empty()) {
        EXPECT_TRUE(all.status == Status::Unsolvable
                    || (all.doubt == Doubt::NeedsTiming && waitingMatters(game.level())));
        return false;
    }
    EXPECT_THAT(solve(game, {.maxMoves = moves}).solutions, testing::ElementsAre(expected.front()));
    EXPECT_TRUE(winsFrom(game, expected.front()));
    return true;
}

class AgainstPlainSearch : public testing::TestWithParam<Trial> { };

TEST_P(AgainstPlainSearch, FindsTheSameSolutionsInTheSameOrder)
{
    const Trial trial = GetParam();
    const int seeds = test::trialsFor(trial.seeds);
    int solvable = 0;
    for (int seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        Level level = test::smallLevel(trial.flavor, seed);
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

INSTANTIATE_TEST_SUITE_P(
    Solver, AgainstPlainSearch,
    testing::Values(Trial{"Plain", Flavor::Plain, 96, 4}, Trial{"Garbage", Flavor::Garbage, 480, 3},
                    Trial{"Tall", Flavor::Tall, 240, 3}, Trial{"Goals", Flavor::Goals, 360, 3},
                    Trial{"Unsettled", Flavor::Unsettled, 360, 3},
                    Trial{"Clock", Flavor::Clock, 180, 3},
                    Trial{"Cascade", Flavor::Cascade, 1200, 3},
                    Trial{"Pieces", Flavor::Pieces, 1600, 3}, Trial{"Mixed", Flavor::Mixed, 600, 3},
                    Trial{"MixedCascade", Flavor::MixedCascade, 800, 2}),
    testing::PrintToStringParamName());

/// A slab across the whole well, over a crowded board, which may hide a few colours.
TEST(SealedWells, GiveTheSameSolutionsAsThePlainSearch)
{
    int solvable = 0;
    for (int seed = 1; seed <= test::trialsFor(240) && !HasFailure(); ++seed) {
        Random random(seed);
        Level level;
        level.board = Grid();
        level.fill = Fill::Stone;
        level.garbageBreak = GarbageBreak::Row;
        level.goal.garbage = GarbageGoal::Cleared;
        for (const Cell cell : Area{{random.below(3), 0}, 3, 4}) {
            level.board->set(cell, nthColor(random.below(2)));
        }
        level.garbage = {{{{0, 4}, stack::columns, 2}}};
        for (const Cell cell : Area{{0, 0}, stack::columns, seed % 3 == 0 ? 1 : 0}) {
            level.reveals.set(cell, nthColor(random.below(2)));
        }
        level.garbage.front().area.height += seed % 2;
        SCOPED_TRACE(test::describe(level));
        solvable += expectSameAsPlainSearch(readyToMove(Game(level, 0)), 3) ? 1 : 0;
    }
    EXPECT_GT(solvable, test::trialsFor(240) / 8);
}

TEST(MixedLevels, DrawEveryKeyThatChangesPlay)
{
    std::vector<Level> levels;
    for (int seed = 1; seed <= 600; ++seed) {
        levels.push_back(test::smallLevel(Flavor::Mixed, seed));
        levels.push_back(test::smallLevel(Flavor::MixedCascade, seed));
    }
    EXPECT_THAT(test::keysNotDrawn(levels, KeyRole::Plays), testing::IsEmpty());

    KeySpec added = *findKey("feed");
    added.path = "added";
    added.member.differs = [](const Level&, const Level&) { return false; };
    EXPECT_THAT(test::keysNotDrawn(levels, KeyRole::Plays, std::span(&added, 1)),
                testing::ElementsAre("cascade added"));
}

TEST(LevelsWithPieces, DrawEveryPieceAndPower)
{
    std::set<Color> kinds;
    std::set<Power> powers;
    for (int seed = 1; seed <= 100; ++seed) {
        const Level level = test::smallLevel(Flavor::Pieces, seed);
        for (const Cell cell : playAreaOf(level)) {
            kinds.insert(tileAt(level, cell).color);
            powers.insert(tileAt(level, cell).power);
        }
    }
    EXPECT_EQ(std::ranges::count_if(kinds, isPiece), kindCount - colorCount);
    EXPECT_EQ(powers.size(), 4U);
}

/// Threads join from the third move on, and not only once a search has grown large.
template <typename Space>
struct Eager : Space {
    using Space::Space;
    static constexpr std::uint64_t statesWorthThreads = 1;
};

Result searchOnThreads(const Game& game, int moves)
{
    const Options options{.count = true, .mostListed = 100'000, .budget = {.threads = 4}};
    if (game.level().rules == RuleSet::Stack && !runsOnClock(game.level())) {
        return Deepening<Eager<PackedSpace<WideBits>>>(game, options).run(moves);
    }
    return Deepening<Eager<GameSpace>>(game, options).run(moves);
}

TEST(ExactnessOnThreads, HoldsOnMixedLevelsThatTakeThreeMoves)
{
    constexpr int moves = 3;
    for (const Flavor flavor : {Flavor::Mixed, Flavor::MixedCascade}) {
        int solved = 0;
        for (int seed = 1; solved < test::trialsFor(12) && !HasFailure(); ++seed) {
            const Game game = readyToMove(Game(test::smallLevel(flavor, seed)));
            const Result alone = solve(game, {.maxMoves = moves, .budget = {.states = 300}});
            if (alone.status == Status::Solved && alone.fewestMoves == moves) {
                SCOPED_TRACE(test::describe(game.level()));
                const std::vector<Moves> expected = plainWins(game, moves);
                const Result shared = searchOnThreads(game, moves);
                EXPECT_EQ(textsOf(shared.solutions), textsOf(expected));
                EXPECT_EQ(shared.count, expected.size());
                ++solved;
            }
        }
    }
}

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
    for (int seed = 1; seed <= test::trialsFor(600); ++seed) {
        const Game game = readyToMove(Game(test::smallLevel(Flavor::Garbage, seed)));
        const Result result = solve(game, {.budget = {.states = 2'000}});
        if (result.isHopeless && result.states > 0) {
            ASSERT_FALSE(canEverBeWon(game)) << test::describe(game.level());
            ++proofs;
        }
    }
    EXPECT_GT(proofs, 0);
}

} // namespace
} // namespace chainfall::solver
