#pragma once

// A player's doings, a byte or two at a time.

#include "model/step.h"

#include <QByteArray>

#include <vector>

namespace chainfall::net {

/// One tick of one well.
struct Deed {
    Input input = {};
    std::optional<Cell> cursor = {}; ///< Its left cell. It is only for the rival to see.

    bool operator==(const Deed&) const = default;
};

QByteArray bytesOf(const Deed& deed);
QByteArray bytesOfSwaps(const Moves& moves);

/// Both throw a `Parting` at bytes that name no place in a well.
std::vector<Deed> deedsIn(const QByteArray& bytes);
std::vector<Swap> swapsIn(const QByteArray& bytes);

} // namespace chainfall::net
