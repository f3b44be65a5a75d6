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
    const Row& waitingRow() const { return waiting_; }
    void advanceWaitingRow(const Level& level);
    Row nextReveal(const Level& level);
    int revealsUsed() const { return revealed_.used; }
    /// The waiting row has not risen yet.
    int rowsRisen() const { return rising_.used - 1; }

    /// It takes the place of a block in a row to come, and leaves all other blocks as they would
    /// be.
    void addShockBlock() { ++shockBlocksDue_; }
    /// From here on, every row after the waiting one is of stones.
    void forgetUnseen();

    bool operator==(const RowSupply&) const = default;

private:
    struct Stream {
        Random random;
        Row last{};
        int used = 0;
        bool isForgotten = false;

        void advance(const Grid& authored, const Level& level);
        bool operator==(const Stream&) const = default;
    };

    void mixInShockBlocks(const Row& before);

    Stream rising_;
    Stream revealed_;
    Random shockColumns_;
    Row waiting_{};
    int shockBlocksDue_ = 0;
};

/// An uneven stack of 30 blocks, at most 7 high, with no match.
Well randomWell(const Level& level, Seed seed);

} // namespace chainfall::stack
