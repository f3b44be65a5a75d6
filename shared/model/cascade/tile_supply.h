#pragma once

#include "model/cascade/board.h"

namespace chainfall::cascade {

inline constexpr int defaultColors = 6;

/// Where new tiles come from: each column's feed first, and then the level's `fill`.
class TileSupply {
public:
    explicit TileSupply(Seed seed) : random_(scramble(seed)) { }

    /// Lets tiles fall, keeping their order, and new ones enter from the top.
    /// Returns the longest fall in rows.
    int dropAndRefill(Board& board, const Level& level);
    /// The same, but a random tile takes a colour that makes no run, if there is one.
    int dropAndRefillCalmly(Board& board, const Level& level);

    /// A full board with no run.
    Board randomBoard(const Level& level);

    int fed(int column) const { return fed_[column]; }
    Random& random() { return random_; }
    const Random& random() const { return random_; }
    void identify(PositionKey& key) const { key.addWhole(std::span(this, 1)); }

    bool operator==(const TileSupply&) const = default;

private:
    Tile next(int column, const Level& level);
    Tile randomTile(const Level& level);

    Random random_;
    CascadeOptions::PerColumn<int> fed_{};
};

} // namespace chainfall::cascade
