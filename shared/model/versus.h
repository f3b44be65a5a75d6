#pragma once

// Two Stack games that send each other garbage (docs/rules.md).

#include "model/game.h"
#include "model/stack/incoming.h"

namespace chainfall {

/// One value for each side of a duel. Player 0 is the first player, on the left.
template <typename Value>
using PerPlayer = std::array<Value, 2>;

struct DuelSetup {
    static constexpr int longestTransit = stack::Incoming::travelTicks;

    PerPlayer<int> tempos = {5, 5};
    Seed seed = 0;
    /// No slab joins a drop queue sooner than this after the tick that completed it. So a well
    /// does not depend on its rival's latest so many inputs, which online play has yet to receive.
    int transit = 0;

    bool operator==(const DuelSetup&) const = default;
};

enum class DuelResult { Open, FirstWins, SecondWins, Draw };

/// The whole state of one round: a value that can be copied and compared, and a pure function of
/// its setup and the two players' inputs. It starts with a countdown.
class Duel {
public:
    explicit Duel(const DuelSetup& setup);

    /// Runs one tick of both games, and allocates nothing. After the end it does nothing.
    PerPlayer<Events> step(const Input& first = {}, const Input& second = {});
    /// Runs one tick of one game, and leaves the other behind. It goes as it would in the whole
    /// duel for `transit` ticks. The copy is then of use for that player's well alone.
    Events stepAlone(int player, const Input& input) { return sides_[player].step(input); }
    /// Skips the countdown.
    void begin();

    const DuelSetup& setup() const { return setup_; }
    int tick() const { return game(0).tick(); }
    int countdown() const { return game(0).countdown(); }
    /// The winner's game is never over: ask the duel.
    const Game& game(int player) const { return sides_[player].game; }
    /// The garbage that is queued for a player's well or on its way there, next to drop first.
    std::span<const stack::IncomingSlab> incoming(int player) const
    {
        return sides_[player].incoming.slabs();
    }

    /// A draw if both lose on one tick.
    DuelResult result() const;
    bool isOver() const { return result() != DuelResult::Open; }

    bool operator==(const Duel&) const = default;

private:
    struct Side {
        Game game;
        stack::Incoming incoming = {};
        int blocksTowardsShock = 0;

        Events step(const Input& input);
        void attack(Side& rival, const Events& events, int transit) const;
        bool operator==(const Side&) const = default;
    };

    static Side sideFor(const DuelSetup& setup, int player);

    DuelSetup setup_;
    PerPlayer<Side> sides_;
};

/// Rounds until one player has won two. A drawn round counts for neither.
class BestOfThree {
public:
    static constexpr int winsNeeded = 2;

    explicit BestOfThree(const DuelSetup& setup) : setup_(setup) { }

    /// The round to play now. Each has a seed of its own, which follows from the first.
    DuelSetup nextRound() const;
    /// Counts a round that is over.
    void record(DuelResult round);

    int roundsPlayed() const { return rounds_; }
    int wins(int player) const { return wins_[player]; }
    std::optional<int> winner() const;
    bool isOver() const { return winner().has_value(); }

    bool operator==(const BestOfThree&) const = default;

private:
    DuelSetup setup_;
    PerPlayer<int> wins_{};
    int rounds_ = 0;
};

} // namespace chainfall
