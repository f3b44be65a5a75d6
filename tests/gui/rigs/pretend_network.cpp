#include "tests/gui/rigs/pretend_network.h"

namespace chainfall::test {
namespace {

class PretendLookout final : public net::Lookout {
public:
    explicit PretendLookout(PretendNetwork& network) : network_(network) { ++network_.lookouts; }
    ~PretendLookout() override { --network_.lookouts; }

    void tick() override { }
    std::vector<net::NearbyGame> games() const override { return network_.nearby; }

private:
    PretendNetwork& network_;
};

} // namespace

PretendNetwork::PretendNetwork(Clock& clock)
{
    connect(&clock, &Clock::ticked, this, &PretendNetwork::tick);
}

net::Network::Hosted PretendNetwork::host(const Hosting& hosting)
{
    if (failure) {
        throw net::NetworkFailure{*failure};
    }
    hosted = hosting;
    return {newWire(), net::Invitation::at(QStringLiteral("192.0.2.17"), 40123, hosting.room)};
}

std::unique_ptr<net::Link> PretendNetwork::join(const net::Invitation& invitation)
{
    joined = invitation;
    return newWire();
}

std::unique_ptr<net::Lookout> PretendNetwork::lookNearby()
{
    if (failure) {
        throw net::NetworkFailure{*failure};
    }
    return std::make_unique<PretendLookout>(*this);
}

std::unique_ptr<net::Link> PretendNetwork::newWire()
{
    computer_.reset();
    friend_.reset();
    wire_ = std::make_shared<SimulatedWire>(weather, 1);
    return wire_->end(0);
}

net::Peer& PretendNetwork::friendComes(const QString& name, int strength)
{
    friend_ = std::make_unique<net::Peer>(wire_->end(1), net::Wish{name}, wire_->surroundings());
    computer_ = std::make_unique<net::ComputerPeer>(*friend_, strength);
    return *friend_;
}

void PretendNetwork::tick()
{
    if (wire_) {
        wire_->pass(17);
    }
    if (friend_) {
        friend_->tick();
        computer_->tick();
    }
}

} // namespace chainfall::test
