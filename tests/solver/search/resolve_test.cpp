#include "model/script.h"
#include "solver/search/game_space.h"
#include "solver/search/resolve.h"
#include "tests/solver/small_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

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
    EXPECT_GT(narrow.matched, narrow.refused);
    EXPECT_GT(wide.matched, narrow.matched);
}

} // namespace
} // namespace chainfall::solver
