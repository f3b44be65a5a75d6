#include "net/network.h"

namespace chainfall::net {

std::unique_ptr<Network> systemNetwork(const Reach& /*reach*/)
{
    return nullptr;
}

std::unique_ptr<Relay> startRelay(const QString& /*address*/, int /*port*/,
                                  const Limits& /*limits*/)
{
    return nullptr;
}

} // namespace chainfall::net
