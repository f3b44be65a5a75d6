#pragma once

#include "net/computer_peer.h"
#include "tests/support/simulated_wire.h"

namespace chainfall::test {

/// A computer player at a peer, who keeps all that they did and saw in the present round.
class Witness final : public net::DuelPlayer {
public:
    Witness(std::unique_ptr<net::Link> link, const net::Wish& wish, const net::Surroundings& around)
        : peer(std::move(link), wish, around)
    {
    }

    void tick()
    {
        peer.tick();
        if (std::exchange(starts_, peer.starts()) != peer.starts()) {
            computer_.emplace(strength, peer.side());
            inputs.clear();
            seen.clear();
        }
        ownTicks = 0;
        rivalTicks = 0;
        peer.play(*this);
    }

    Input takeInput(const Game& game) override
    {
        ++ownTicks;
        inputs.push_back(computer_->next(game));
        return inputs.back();
    }
    void observe(const Events& /*events*/, const Game& game) override
    {
        if (!peer.duel()->hasEnded()) {
            seen.push_back(game);
        }
    }
    std::optional<Cell> cursor() const override { return computer_->cursor(); }
    void observeRival(const Events& /*events*/, const Game& /*game*/) override { ++rivalTicks; }

    net::Peer peer;
    int strength = 3;
    std::vector<Input> inputs; ///< One for each step, the countdown's too.
    std::vector<Game> seen; ///< One's own well after each.
    int ownTicks = 0; ///< In the latest tick of the clock.
    int rivalTicks = 0;

private:
    std::optional<ComputerPlayer> computer_;
    int starts_ = 0;
};

/// Two players and the wire between them. Each has a clock of their own.
struct Pairing {
    explicit Pairing(SimulatedWire::Weather weather = {}, Seed seed = 1,
                     PerPlayer<int> tempos = {1, 1})
        : wire(std::make_shared<SimulatedWire>(weather, seed))
        , players{Witness(wire->end(0), {QStringLiteral("Ada"), tempos[0]}, wire->surroundings()),
                  Witness(wire->end(1), {QStringLiteral("Bo"), tempos[1]}, wire->surroundings())}
    {
    }

    net::Peer& peer(int index) { return players[index].peer; }

    /// Lets the time pass up to the next tick of either clock, and returns whose that was.
    int tickOne()
    {
        const int index = nextTicks[0] <= nextTicks[1] ? 0 : 1;
        wire->pass(static_cast<int>(nextTicks[index]) - wire->now());
        nextTicks[index] += 1000.0 / ticksPerSecond / rates[index];
        players[index].tick();
        return index;
    }

    /// Returns false if the condition does not come true in so many seconds.
    template <typename Condition>
    bool runUntil(Condition condition, double seconds = 600)
    {
        const double deadline = wire->now() + 1000 * seconds;
        while (!condition() && wire->now() < deadline) {
            tickOne();
        }
        return condition();
    }

    void run(double seconds)
    {
        runUntil([] { return false; }, seconds);
    }

    bool start()
    {
        const int starts = peer(0).starts();
        peer(0).setReady(true);
        peer(1).setReady(true);
        return runUntil([&] { return peer(0).starts() > starts && peer(1).starts() > starts; }, 60);
    }

    bool haveBothEnded() { return peer(0).duel()->hasEnded() && peer(1).duel()->hasEnded(); }

    std::shared_ptr<SimulatedWire> wire;
    PerPlayer<Witness> players;
    PerPlayer<double> rates = {1, 1};
    PerPlayer<double> nextTicks = {0, 7};
};

} // namespace chainfall::test
