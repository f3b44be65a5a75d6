// The rules are checked against slow and plain versions of themselves.

#include "model/cascade/moves.h"
#include "model/cascade/pieces.h"
#include "tests/model/playing.h"
#include "tests/support/random_levels.h"
#include "tests/support/random_pieces.h"

namespace chainfall::test {
namespace {

using cascade::Board;

bool showsRun(const Board& board)
{
    for (const Cell cell : board.area()) {
        const Color color = board.colorAt(cell);
        const auto has = [&](Cell other) { return board.colorAt(other) == color; };
        if (canMatch(color)
            && ((has(cell.left()) && has(cell.right()))
                || (has(cell.below()) && has(cell.above())))) {
            return true;
        }
    }
    return false;
}

bool canBeTried(const Board& board, Swap swap)
{
    const auto stays = [&](Cell end) { return !board.exists(end) || board.at(end).isFixed(); };
    const int gaps =
        (board.at(swap.first).isEmpty() ? 1 : 0) + (board.at(swap.second).isEmpty() ? 1 : 0);
    return !stays(swap.first) && !stays(swap.second) && gaps <= (swap.isSideways() ? 1 : 0);
}

/// Makes each swap on a copy, lets tiles fall, and keeps those that the rules let stand.
std::vector<Swap> swapsByTrying(const Board& board, const cascade::TileSupply& supply,
                                const Level& level)
{
    std::vector<Swap> swaps;
    for (const Cell cell : board.area()) {
        for (const Swap swap : {Swap{cell, cell.right()}, Swap{cell, cell.above()}}) {
            if (!canBeTried(board, swap)) {
                continue;
            }
            Board after = board;
            after.swap(swap);
            cascade::TileSupply(supply).dropAndRefill(after, level);
            if (level.swaps == Swaps::Free || showsRun(after)
                || cascade::isPair(board.at(swap.first), board.at(swap.second))) {
                swaps.push_back(swap);
            }
        }
    }
    return swaps;
}

std::vector<Swap> swapsByTrying(const Game& game)
{
    return swapsByTrying(game.cascade().board(), game.cascade().supply(), game.level());
}

std::vector<Swap> acceptedSwaps(const Game& game)
{
    std::vector<Swap> swaps;
    for (const Cell cell : playAreaOf(game.level())) {
        for (const Swap swap : {Swap{cell, cell.right()}, Swap{cell, cell.above()}}) {
            if (game.accepts(swap)) {
                swaps.push_back(swap);
            }
        }
    }
    return swaps;
}

/// Each tile as a number, in the order of the cells.
std::vector<int> tilesOf(const Board& board)
{
    std::vector<int> tiles;
    for (const Cell cell : board.area()) {
        const cascade::Tile& tile = board.at(cell);
        tiles.push_back(indexOf(tile.color) * 100 + tile.pattern * 10 + (tile.shiny ? 1 : 0));
    }
    return tiles;
}

bool isFull(const Board& board)
{
    return std::ranges::count(tilesOf(board), 0) == 0;
}

Level endlessLevel(Random& random, Level (*draw)(Random&) = randomCascadeLevel)
{
    Level level = draw(random);
    level.goal = {};
    level.limits = {};
    return level;
}

/// Calls `check` on the settled board at the start and after each of some random moves.
template <typename Check>
void playRandomMoves(const Level& level, Random& random, Check check)
{
    Game game(level, random.next());
    settle(game);
    check(game);
    for (int move = 0; move < 20 && !game.isOver() && !testing::Test::HasFailure(); ++move) {
        swapAndSettle(game, random.pick(acceptedSwaps(game)));
        check(game);
    }
}

TEST(AnyCascadeLevel, StartsARandomBoardFullWithNoRunAndAMove)
{
    for (Seed seed = 0; seed < seedsFor(3000); ++seed) {
        Random random(seed);
        Level level = defaultLevel(RuleSet::Cascade);
        level.cascade.width = random.between(5, 10);
        level.cascade.height = random.between(5, 10);
        level.colors = random.between(3, 7);
        const Game game(level, seed);
        ASSERT_TRUE(game.ready() && isFull(game.cascade().board())) << seed;
        ASSERT_FALSE(showsRun(game.cascade().board())) << seed;
        ASSERT_FALSE(swapsByTrying(game).empty()) << seed;
    }
}

TEST(AnyCascadeLevel, ThatRefillsIsFullAndHasNoRunAfterEveryMove)
{
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        Random random(seed);
        Level level = endlessLevel(random);
        level.fill = Fill::Random;
        playRandomMoves(level, random, [&](const Game& game) {
            EXPECT_TRUE(isFull(game.cascade().board())) << seed;
            EXPECT_FALSE(showsRun(game.cascade().board())) << seed;
        });
    }
}

TEST(AnyCascadeLevel, AcceptsAndIsStuckExactlyAsTryingEverySwapSays)
{
    int stuckGames = 0;
    for (Seed seed = 0; seed < seedsFor(800); ++seed) {
        Random random(seed);
        const auto draw = seed % 2 == 0 ? randomCascadeLevel : randomLevelWithPieces;
        playRandomMoves(endlessLevel(random, draw), random, [&](const Game& game) {
            const std::vector<Swap> swaps = swapsByTrying(game);
            EXPECT_EQ(acceptedSwaps(game), swaps) << seed;
            EXPECT_EQ(game.loss() == Loss::Stuck, swaps.empty()) << seed;
            stuckGames += swaps.empty() ? 1 : 0;
        });
    }
    EXPECT_GT(stuckGames, 0);
}

TEST(AnyCascadeLevel, EndsAMoveThatChanceAloneWouldKeepGoing)
{
    const Level level = levelFrom(R"({"rules": "cascade", "size": {"width": 10, "height": 10},
        "colors": 3, "lineClears": true, "blasts": true, "shiny": {"oneIn": 1}})");
    for (Seed seed = 0; seed < seedsFor(100); ++seed) {
        Game game(level, seed);
        swapAndSettle(game, acceptedSwaps(game).at(0));
        ASSERT_LT(game.tally().bestChain, 100) << seed;
    }
}

/// What is fixed can wear away, and ivy can take a tile, but nothing fixed goes elsewhere.
void expectNothingFixedMoved(const Board& before, const Board& after, const Events& events)
{
    for (const Cell cell : before.area()) {
        const Tile was = before.at(cell);
        const Tile is = after.at(cell);
        if (events.pieces.cracked.contains(cell)) {
            EXPECT_EQ(layersOf(is.color), layersOf(was.color) - 1);
        } else if (was.isHole() || (was.isFixed() && !events.pieces.unlocked.contains(cell))) {
            EXPECT_EQ(is, was) << nameOf(cell);
        } else {
            EXPECT_TRUE(!is.isHole() && (!is.isFixed() || is.color == Color::Ivy)) << nameOf(cell);
        }
        EXPECT_EQ(after.jelly().at(cell),
                  before.jelly().at(cell) - (events.pieces.wiped.contains(cell) ? 1 : 0));
    }
}

/// Returns the number of shuffles.
int playMoveUnderWatch(Game& game, std::optional<Swap> swap)
{
    constexpr int mostPhases = 1000;
    int shuffles = 0;
    for (int phase = 0; phase == 0 || !game.settled(); ++phase) {
        const Board before = game.cascade().board();
        game.skipIdleTicks();
        const Events events = game.step({.swap = std::exchange(swap, std::nullopt)});
        const Board& after = game.cascade().board();
        expectNothingFixedMoved(before, after, events);
        shuffles += events.shuffled ? 1 : 0;
        if (phase == mostPhases) {
            ADD_FAILURE() << "the move does not end";
            break;
        }
    }
    return shuffles;
}

TEST(AnyLevelWithPieces, EndsEveryMoveAtRestAndMovesNothingFixed)
{
    int shuffles = 0;
    for (Seed seed = 0; seed < seedsFor(800) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Game game(endlessLevel(random, randomLevelWithPieces), seed);
        playMoveUnderWatch(game, std::nullopt);
        for (int move = 0; move < 15 && !game.isOver(); ++move) {
            shuffles += playMoveUnderWatch(game, random.pick(acceptedSwaps(game)));
            Board board = game.cascade().board();
            EXPECT_FALSE(showsRun(board));
            EXPECT_TRUE(cascade::acornsOnFloor(board).empty());
            EXPECT_EQ(
                cascade::TileSupply(game.cascade().supply()).dropAndRefill(board, game.level()), 0);
        }
    }
    EXPECT_GT(shuffles, 0);
}

TEST(AnyLevelWithPieces, StartsItsRandomTilesWithNoRunAndNoScoreAndAMove)
{
    for (Seed seed = 0; seed < seedsFor(2000); ++seed) {
        Random random(seed);
        Level level = defaultLevel(RuleSet::Cascade);
        level.cascade.width = random.between(6, 10);
        level.cascade.height = random.between(6, 10);
        level.colors = random.between(3, 7);
        sprinklePieces(level, playAreaOf(level), random);
        level.goal = {};
        for (int gaps = random.below(4); gaps > 0; --gaps) {
            setTile(level, {random.below(6), random.below(6)}, {});
        }
        Game game(level, seed);
        settle(game);
        ASSERT_EQ(game.tally().matches + game.tally().score, 0) << seed;
        ASSERT_TRUE(game.cascade().board().cellsOf(Color::Random).empty()) << seed;
        ASSERT_FALSE(game.isOver()) << seed;
    }
}

/// Shuffles, and checks the board that results.
bool shufflesWell(const Board& before, const Level& level, Seed seed)
{
    Board after = before;
    cascade::TileSupply supply(seed);
    if (!cascade::shuffle(after, supply, level)) {
        EXPECT_TRUE(after == before) << seed;
        return false;
    }
    EXPECT_TRUE(std::ranges::is_permutation(tilesOf(after), tilesOf(before))) << seed;
    for (const Cell cell : before.area()) {
        const Tile& tile = before.at(cell);
        EXPECT_TRUE((tile.isLoose() && tile.color != Color::Acorn) || after.at(cell) == tile)
            << seed;
    }
    EXPECT_FALSE(showsRun(after)) << seed;
    EXPECT_FALSE(swapsByTrying(after, supply, level).empty()) << seed;
    return true;
}

TEST(CascadeShuffle, KeepsTheTilesOfAFullBoardAndLeavesNoRunAndAMove)
{
    for (Seed seed = 0; seed < seedsFor(500); ++seed) {
        Random random(seed);
        Level level = endlessLevel(random);
        level.board.reset();
        level.cascade.shiny = {};
        level.cascade.patterns = {};
        ASSERT_TRUE(shufflesWell(Game(level, seed).cascade().board(), level, seed)) << seed;
    }
}

TEST(CascadeShuffle, LeavesFixedThingsAndAcornsWhereTheyAre)
{
    int shuffled = 0;
    for (Seed seed = 0; seed < seedsFor(200); ++seed) {
        Random random(seed);
        Level level = endlessLevel(random, randomLevelWithPieces);
        level.fill = Fill::Random;
        Game game(level, seed);
        settle(game);
        shuffled += shufflesWell(game.cascade().board(), level, seed) ? 1 : 0;
    }
    EXPECT_GT(shuffled, seedsFor(100));
}

bool someArrangementPlays(Board board, std::vector<Color> tiles, const Level& level)
{
    std::ranges::sort(tiles);
    do {
        for (int index = 0; index < std::ssize(tiles); ++index) {
            board.at({index % 5, index / 5}).color = tiles[index];
        }
        if (!showsRun(board) && !swapsByTrying(board, cascade::TileSupply(0), level).empty()) {
            return true;
        }
    } while (std::next_permutation(tiles.begin(), tiles.end()));
    return false;
}

TEST(CascadeShuffle, FindsAnArrangementOfAFewTilesWheneverThereIsOne)
{
    const Level level =
        levelFrom(R"({"rules": "cascade", "fill": "none", "size": {"width": 5, "height": 5}})");
    for (Seed seed = 0; seed < seedsFor(100); ++seed) {
        Random random(seed);
        const int colors = random.between(1, 3);
        std::vector<Color> tiles(random.between(0, 9));
        Board board(playAreaOf(level));
        for (int index = 0; index < std::ssize(tiles); ++index) {
            tiles[index] = random.oneIn(6) ? Color::Stone : nthColor(random.below(colors));
            board.at({index % 5, index / 5}).color = tiles[index];
        }
        ASSERT_EQ(shufflesWell(board, level, seed), someArrangementPlays(board, tiles, level))
            << seed;
    }
}

// Replays and seeded levels depend on this. If it fails, mend the generator, not the test.
TEST(Seeds, GiveTheSameCascadeBoardForEver)
{
    EXPECT_THAT(gameFrom(R"({"rules": "cascade", "size": {"width": 5, "height": 5}})", 1).picture(),
                ElementsAre("GPPGY", "PBPCY", "GRBCP", "RRGRR", "RYGRC"));
}

} // namespace
} // namespace chainfall::test
