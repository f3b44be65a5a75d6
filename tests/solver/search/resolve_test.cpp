#include "model/script.h"
#include "solver/search/game_space.h"
#include "solver/search/resolve.h"
#include "solver/walk.h"
#include "tests/solver/small_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

struct ResolveCounts {
    int matched = 0;
    int refused = 0;
    int lidsMissed = 0;
};

bool hitsSlab(const Game& game, Swap swap)
{
    return std::ranges::any_of(walkThrough(game, {{swap}}).front().clears,
                               [](const Clear& clear) { return clear.match.slabCells > 0; });
}

template <typename Bits>
void expectResolvedAsForReal(const Game& game, Swap swap, const Game& after, ResolveCounts& counts)
{
    PackedBoard<Bits> board(game.stack().well());
    Spreads spreads = spreadsOf(game.stack().well());
    const int place = placeOf(swap.first);
    spreads.swap(swap.first.column, board.colorAt(place), board.colorAt(place + 1));
    board.swapWithRight(place);
    const Scenery<Bits> scenery(game);
    Haul haul;
    if (PackedBoard<Bits> copy = board; scenery.lids.lieOnTopOf(board.blocks())) {
        Spreads ignored = spreads;
        const bool misses = resolve(copy, ignored, scenery.lids, haul) != Resolution::NeedsRealStep;
        counts.lidsMissed += misses && scenery.slabs != Bits{} ? 1 : 0;
        EXPECT_TRUE(!misses || !hitsSlab(game, swap)) << testing::PrintToString(game.picture());
    }
    haul = {};
    const Resolution resolution = resolve(board, spreads, scenery, haul);
    if (resolution == Resolution::NeedsRealStep) {
        ++counts.refused;
        return;
    }
    const bool matched = resolution == Resolution::Matched;
    counts.matched += matched ? 1 : 0;
    EXPECT_LE(after.tally().bestChain, std::max(haul.matches, game.tally().bestChain));
    EXPECT_EQ(after.tally().bestCombo, std::max(haul.largest, game.tally().bestCombo));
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
    for (int seed = 1; seed <= test::trialsFor(4'800) && !HasFailure(); ++seed) {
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
    EXPECT_GT(narrow.lidsMissed, 100);
    EXPECT_GT(narrow.matched, narrow.refused);
    EXPECT_GT(wide.matched, narrow.matched);
}

} // namespace
} // namespace chainfall::solver
