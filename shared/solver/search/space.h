#pragma once

// What the search needs from a kind of game.

#include "solver/search/fingerprint.h"
#include "solver/search/meter.h"

namespace chainfall::solver {

/// What a lower bound says of a position and the moves that are left.
enum class Outlook { Possible, NeedsMoreMoves, Hopeless };

/// Where the swaps from one position lead, in the order of the swaps: from the bottom row up, left
/// to right. Those that cannot lead to a win in the moves left may be missing.
template <typename Node>
struct Brood {
    struct Child {
        Swap swap;
        Fingerprint key;
        Node node;
    };

    std::vector<Child> children; ///< Empty at the last move.
    std::vector<Swap> wins; ///< Only at the last move, as shorter wins have been ruled out.
    bool wantsMoreMoves = false; ///< A swap is missing that more moves might have made good.

    bool admits(Outlook outlook)
    {
        wantsMoreMoves = wantsMoreMoves || outlook == Outlook::NeedsMoreMoves;
        return outlook == Outlook::Possible;
    }
};

/// The positions of a game, and the swaps between them. Each thread has a space of its own.
template <typename Space>
concept SearchSpace = requires(Space space, const Game game, const typename Space::Node node,
                               Brood<typename Space::Node> brood, Meter meter, int movesLeft)
{
    Space(meter);
    {
        Space::rootOf(game)
        } -> std::same_as<typename Space::Node>;
    space.expand(node, movesLeft, brood); // May leave off if the meter has stopped.
    Space::statesWorthThreads;
};

} // namespace chainfall::solver
