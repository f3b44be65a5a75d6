#pragma once

#include "net/computer_peer.h"
#include "net/network.h"
#include "tests/support/simulated_wire.h"
#include "view/clock.h"

namespace chainfall::test {

/// A network without sockets, which runs on the test's clock. One friend is on it, a computer
/// player.
class PretendNetwork final : public QObject, public net::Network {
public:
    explicit PretendNetwork(Clock& clock);

    Hosted host(const Hosting& hosting) override;
    std::unique_ptr<net::Link> join(const net::Invitation& invitation) override;
    std::unique_ptr<net::Lookout> lookNearby() override;
    net::Surroundings surroundings() override { return wire_->surroundings(); }

    /// To the game that was last hosted or joined.
    net::Peer& friendComes(const QString& name = QStringLiteral("Bo"), int strength = 3);
    net::Peer& friendsPeer() const { return *friend_; }
    SimulatedWire& wire() const { return *wire_; }

    SimulatedWire::Weather weather{.lag = 20};
    std::vector<net::NearbyGame> nearby;
    std::optional<QString> failure; ///< Of listening.
    /// What the window has asked for.
    std::optional<Hosting> hosted;
    std::optional<net::Invitation> joined;
    int lookouts = 0; ///< That listen now.

private:
    std::unique_ptr<net::Link> newWire();
    void tick();

    std::shared_ptr<SimulatedWire> wire_;
    std::unique_ptr<net::Peer> friend_;
    std::unique_ptr<net::ComputerPeer> computer_;
};

} // namespace chainfall::test
