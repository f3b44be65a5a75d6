#pragma once

#include "model/stack/well.h"

namespace chainfall::stack {

using Row = std::array<Color, columns>;

/// Where new blocks come from: the level's own rows first, and then its `fill`.
/// Rising and revealed rows draw on separate random streams, so neither disturbs the other.
class RowSupply {
public:
    RowSupply(const Level& level, Seed seed, const Well& start);

    /// The row under the floor.
    const Row& waitingRow() const { return rising_.last; }
    void advanceWaitingRow(const Level& level);
    Row nextReveal(const Level& level);
    int revealsUsed() const { return revealed_.used; }

    bool operator==(const RowSupply&) const = default;

private:
    struct Stream {
        Random random;
        Row last{};
        int used = 0;

        void advance(const Grid& authored, const Level& level);
        bool operator==(const Stream&) const = default;
    };

    Stream rising_;
    Stream revealed_;
};

/// An uneven stack of 30 blocks, at most 7 high, with no match.
Well randomWell(const Level& level, Seed seed);

} // namespace chainfall::stack
