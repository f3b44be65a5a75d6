#include "net/sockets/guest_link.h"
#include "net/sockets/host_link.h"
#include "net/sockets/local_network.h"

namespace chainfall::net {
namespace {

class SystemNetwork final : public Network {
public:
    explicit SystemNetwork(Reach reach) : reach_(std::move(reach)) { }

    Hosted host(const Hosting& hosting) override
    {
        auto link = std::make_unique<HostLink>(reach_, hosting);
        const Invitation invitation =
            Invitation::at(ownAddress(reach_), link->port(), hosting.room);
        return {std::move(link), invitation};
    }

    std::unique_ptr<Link> join(const Invitation& invitation) override
    {
        return std::make_unique<GuestLink>(invitation);
    }

    std::unique_ptr<Lookout> lookNearby() override { return makeLookout(reach_); }

private:
    Reach reach_;
};

} // namespace

std::unique_ptr<Network> systemNetwork(const Reach& reach)
{
    return std::make_unique<SystemNetwork>(reach);
}

} // namespace chainfall::net
