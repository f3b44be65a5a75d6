#pragma once

#include "model/script.h"
#include "solver/search/column_bound.h"
#include "solver/search/resolve.h"
#include "solver/search/space.h"

#include <memory>

namespace chainfall::solver {

/// The positions of a Stack level in which time plays no part. Most swaps are resolved on a packed
/// board, and the rest go through the real step.
template <typename Bits>
class PackedSpace {
public:
    static constexpr std::uint64_t statesWorthThreads = 50'000;

    struct Node {
        PackedBoard<Bits> board;
        Spreads spreads;
        const Scenery<Bits>* scenery; ///< Its own, or that of a position on the way to it.
        std::unique_ptr<const Scenery<Bits>> ownScenery = {};
    };

    explicit PackedSpace(Meter& meter) : meter_(meter) { }

    static Node rootOf(const Game& game) { return nodeOf(game, nullptr); }

    void expand(const Node& node, int movesLeft, Brood<Node>& brood)
    {
        if (!node.scenery->isAtRest) {
            return expandForReal(node, movesLeft, brood);
        }
        if (node.scenery->hitsNeeded > movesLeft) {
            brood.wantsMoreMoves = true;
            return;
        }
        const Bits slabs = node.scenery->slabs;
        Bits swaps =
            node.board.unlike(1) & leftColumns<Bits, stack::columns - 1> & ~(slabs | slabs >> 1);
        bound_.focusOn(node.spreads, node.scenery->releases, movesLeft);
        for (; swaps != Bits{} && !meter_.stopped(); swaps = withoutFirst(swaps)) {
            const int place = firstOf(swaps);
            const Turn turn{Swap::rightOf(cellAt(place)), node.board.colorAt(place),
                            node.board.colorAt(place + 1), movesLeft - 1};
            if (bound_.allows(turn.swap.first.column, turn.left, turn.right)) {
                play(node, turn, brood);
            } else {
                meter_.spend(Meter::PackedSwap);
                brood.wantsMoreMoves = true;
            }
        }
    }

private:
    struct Turn {
        Swap swap;
        Color left;
        Color right;
        int movesAfter;
    };

    static Node nodeOf(const Game& game, const Scenery<Bits>* before)
    {
        const stack::Well& well = game.stack().well();
        Node node{PackedBoard<Bits>(well), spreadsOf(well), before};
        if (!before || !before->isAtRest || before->key != fingerprintOfScenery(game)) {
            node.ownScenery = std::make_unique<Scenery<Bits>>(game);
            node.scenery = node.ownScenery.get();
        }
        return node;
    }

    /// Even a swap of like cells starts a level that waits.
    void expandForReal(const Node& node, int movesLeft, Brood<Node>& brood)
    {
        const Game& game = node.scenery->game;
        for (const Swap swap : game.acceptedSwaps()) {
            playForReal(node,
                        {swap, game.blockAt(swap.first), game.blockAt(swap.second), movesLeft - 1},
                        brood);
        }
    }

    void play(const Node& node, const Turn& turn, Brood<Node>& brood)
    {
        const Scenery<Bits>& scenery = *node.scenery;
        Node next{node.board, node.spreads, node.scenery};
        next.board.swapWithRight(placeOf(turn.swap.first));
        next.spreads.swap(turn.swap.first.column, turn.left, turn.right);
        if (scenery.hitsNeeded > turn.movesAfter && missesLids(next)) {
            meter_.countState(Meter::PackedSwap);
            brood.wantsMoreMoves = true;
            return;
        }
        Haul haul;
        const Resolution resolution = resolve(next.board, next.spreads, scenery, haul);
        const bool matched = resolution == Resolution::Matched;
        if (resolution == Resolution::NeedsRealStep
            || (scenery.mayCount(haul) && isPromising(next, turn, brood))) {
            return playForReal(node, turn, brood);
        }
        meter_.countState(Meter::PackedSwap);
        if (matched && scenery.winsOnceClear && next.spreads.empty()) {
            brood.wins.push_back(turn.swap);
        } else if (!matched
                   || (!scenery.game.level().limits.oneChain && isPromising(next, turn, brood))) {
            keep(std::move(next), turn, brood);
        }
    }

    /// Whether it is certain that a board on which a swap has just been made hits no slab.
    static bool missesLids(const Node& swapped)
    {
        const Lids<Bits>& lids = swapped.scenery->lids;
        PackedBoard<Bits> board = swapped.board;
        Spreads spreads = swapped.spreads;
        Haul haul;
        return lids.lieOnTopOf(board.blocks())
               && resolve(board, spreads, lids, haul) != Resolution::NeedsRealStep;
    }

    void playForReal(const Node& node, const Turn& turn, Brood<Node>& brood)
    {
        meter_.countState(Meter::RealSwap);
        Game game = node.scenery->game;
        game.stackToRearrange().rearrange(game.level(),
                                          [&](stack::Well& well) { node.board.putInto(well); });
        swapAndSettle(game, turn.swap);
        if (game.outcome() == Outcome::Won) {
            brood.wins.push_back(turn.swap);
        } else if (turn.movesAfter == 0) {
            brood.wantsMoreMoves = true;
        } else if (!game.isOver()) {
            if (Node next = nodeOf(game, node.scenery); isPromising(next, turn, brood)) {
                keep(std::move(next), turn, brood);
            }
        }
    }

    bool isPromising(const Node& next, const Turn& turn, Brood<Node>& brood)
    {
        return brood.admits(bound_.outlook(next.spreads, next.scenery->releases, turn.movesAfter));
    }

    static void keep(Node&& next, const Turn& turn, Brood<Node>& brood)
    {
        if (turn.movesAfter == 0) {
            brood.wantsMoreMoves = true;
            return;
        }
        const Fingerprint key = next.board.fingerprint(next.scenery->key);
        brood.children.push_back({turn.swap, key, std::move(next)});
    }

    Meter& meter_;
    ColumnBound bound_;
};

} // namespace chainfall::solver
