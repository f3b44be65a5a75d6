#pragma once

#include "net/network.h"

namespace chainfall::net {

/// The address at which others on the local network are likeliest to reach this machine.
QString ownAddress(const Reach& reach);

void announce(const Announcement& announcement, const Reach& reach);

/// Throws a `NetworkFailure`.
std::unique_ptr<Lookout> makeLookout(const Reach& reach);

} // namespace chainfall::net
