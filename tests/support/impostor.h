#pragma once

#include "net/computer_peer.h"
#include "tests/support/simulated_wire.h"

namespace chainfall::test {

/// An honest computer player, and a rival who keeps the protocol only as far as the start of a
/// round. From there on, the test says what the rival sends.
struct Imposture {
    explicit Imposture(Seed seed = 1)
        : wire(std::make_shared<SimulatedWire>(SimulatedWire::Weather{}, seed))
        , victim(wire->end(0), {QStringLiteral("Victim")}, wire->surroundings())
        , channel(wire->end(1), wire->surroundings(), [this](const net::Note& note) { hear(note); })
        , agreement(
              {}, [this](const net::Note& note) { channel.send(note); },
              wire->surroundings().secret)
    {
    }

    void meet()
    {
        run(5);
        agreement.meet(channel.side());
        run(5);
    }

    void start(bool isRace)
    {
        agreement.chooseGame(isRace);
        run(5);
        agreement.setReady(true);
        victim.setReady(true);
        run(5);
    }

    void run(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            wire->pass(17);
            channel.tick();
            victim.tick();
            computer.tick();
        }
    }

    void send(const net::Note& note)
    {
        channel.send(note);
        run(1);
    }

    void hear(const net::Note& note)
    {
        if (const auto* wish = std::get_if<net::Wish>(&note)) {
            agreement.take(*wish);
        } else if (const auto* offer = std::get_if<net::Offer>(&note)) {
            agreement.take(*offer);
        } else if (const auto* half = std::get_if<net::SeedHalf>(&note)) {
            terms = agreement.take(*half);
        }
    }

    std::optional<net::Parting::Cause> cause() const
    {
        const std::optional<net::Parting>& parting = victim.channel().parting();
        return parting ? std::optional(parting->cause) : std::nullopt;
    }

    std::shared_ptr<SimulatedWire> wire;
    net::Peer victim;
    net::ComputerPeer computer{victim, 1};
    net::Channel channel;
    net::Agreement agreement;
    std::optional<net::Terms> terms;
};

} // namespace chainfall::test
