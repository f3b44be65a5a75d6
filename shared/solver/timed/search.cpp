#include "solver/timed/search.h"

#include "model/script.h"
#include "solver/timed/estimate.h"
#include "solver/timed/frontier.h"
#include "solver/timed/hand.h"

#include <limits>

namespace chainfall::solver::timed {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max();

bool mayRaise(const Game& game)
{
    const bool isStill = game.ready() && !game.waitsForInput();
    return game.level().rise && isStill && !game.stack().well().isTopped();
}

/// A moment of play: some moves, and then a wait. Its game is not kept, but replayed.
struct Node {
    int parent = -1; ///< The node from which its last move was made.
    Move move = {};
    int tick = 0;
    int cost = 0;
    Fingerprint family = 0;
};

class Search {
public:
    Search(const Game& start, const Options& options, Allowance& allowance)
        : start_(start)
        , options_(options)
        , allowance_(allowance)
        , mostSwaps_(
              std::min(options.maxMoves.value_or(unlimited), start.movesLeft().value_or(unlimited)))
    {
    }

    std::optional<Moves> run()
    {
        weigh(start_, {.tick = start_.tick()});
        while (!win_ && hasRoom() && !allowance_.isSpent()) {
            const std::optional<int> node = frontier_.pop();
            if (!node) {
                break;
            }
            expand(*node);
        }
        return win_;
    }

private:
    bool hasRoom() const
    {
        constexpr std::size_t bytesForNode = 128; // With its share of the frontier, at worst.
        return nodes_.size() * bytesForNode + fewestSwaps_.bytes() < options_.budget.memoryBytes;
    }

    Moves movesTo(const Node& last) const
    {
        Moves moves;
        for (const Node* node = &last; node->parent >= 0; node = &nodes_[node->parent]) {
            moves.push_back(node->move);
        }
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    Game gameAt(const Node& node) const
    {
        Game game = start_;
        for (const Move& move : movesTo(node)) {
            perform(game, move);
        }
        waitUntil(game, node.tick);
        return game;
    }

    int swapsMade(const Game& game) const { return game.tally().moves - start_.tally().moves; }

    bool maySwap(const Game& game) const
    {
        const bool isInTurn = game.level().swaps == Swaps::Live || game.ready();
        return isInTurn && swapsMade(game) < mostSwaps_;
    }

    void expand(int index)
    {
        const Game game = gameAt(nodes_[index]);
        if (maySwap(game)) {
            for (const Cell cell : stack::cursorArea) {
                if (game.accepts(Swap::rightOf(cell))) {
                    trySwap(game, index, Swap::rightOf(cell));
                }
            }
        }
        if (mayRaise(game)) {
            tryMove(game, index, std::nullopt);
        }
        if (const auto tick = nextDecisionTick(game)) {
            tryWaiting(game, nodes_[index], *tick);
        }
    }

    void trySwap(const Game& game, int parent, Swap swap)
    {
        const Move& last = nodes_[parent].move;
        if (!options_.atHandPace || !last.tick) {
            return tryMove(game, parent, swap);
        }
        Game later = game;
        waitUntil(later, *last.tick + ticksForHand(last, {swap}) - 1);
        if (!later.isOver() && later.accepts(swap)) {
            tryMove(later, parent, swap);
        }
    }

    void tryMove(Game game, int parent, std::optional<Swap> swap)
    {
        const Move move{swap, game.tick() + 1};
        perform(game, move);
        if (admits(game)) {
            weigh(game, {.parent = parent, .move = move, .tick = game.tick()});
        }
    }

    void tryWaiting(Game game, Node node, int tick)
    {
        const bool hasSameAftermath = !game.ready();
        waitUntil(game, tick);
        node.tick = tick;
        if (!admits(game)) {
            return;
        }
        if (hasSameAftermath && !game.isOver()) {
            add(node);
        } else {
            weigh(game, node);
        }
    }

    /// Counts a state, and tells whether it is worth a node.
    bool admits(const Game& game)
    {
        constexpr std::uint64_t statesForReport = 1 << 14;
        if (win_ || allowance_.isSpent()) {
            return false;
        }
        allowance_.spend(1);
        if (options_.onProgress && allowance_.spent() % statesForReport == 0) {
            options_.onProgress({.states = allowance_.spent()});
        }
        if (game.isOver()) {
            return game.outcome() == Outcome::Won;
        }
        return !strandsBlocks(game) && isNew(game);
    }

    /// Under a move limit, a state is also new if it is reached with more swaps to spare.
    bool isNew(const Game& game)
    {
        const int swaps = mostSwaps_ == unlimited ? 0 : swapsMade(game);
        int& fewest = fewestSwaps_.at(stateOf(game), unlimited);
        const bool isFewer = swaps < fewest;
        fewest = std::min(fewest, swaps);
        return isFewer;
    }

    /// Adds the node, and a second one for the moment at which the board has settled after it.
    void weigh(const Game& game, Node node)
    {
        const Aftermath aftermath = aftermathOf(game);
        const Game& end = aftermath.end;
        if (end.outcome() == Outcome::Won) {
            win_ = movesTo(node);
            return;
        }
        if (end.isOver() && !maySwap(game)) {
            return;
        }
        // The swaps made count for less than those to come, since any win will do.
        node.cost = estimate(aftermath) + swapsMade(game) * oneSwap * 2 / 3;
        node.family = familyOf(end);
        add(node);
        if (!end.isOver() && end.tick() > game.tick() && isNew(end)) {
            node.tick = end.tick();
            add(node);
        }
    }

    void add(const Node& node)
    {
        frontier_.push(node.cost, node.family);
        nodes_.add(node);
    }

    const Game& start_;
    const Options& options_;
    Allowance& allowance_;
    int mostSwaps_;
    PagedList<Node> nodes_;
    Frontier frontier_;
    FingerprintTable fewestSwaps_;
    std::optional<Moves> win_;
};

} // namespace

std::optional<Moves> search(const Game& start, const Options& options, Allowance& allowance)
{
    return Search(start, options, allowance).run();
}

} // namespace chainfall::solver::timed
