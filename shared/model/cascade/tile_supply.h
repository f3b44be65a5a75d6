#pragma once

#include "model/cascade/board.h"

namespace chainfall::cascade {

inline constexpr int defaultColors = 6;

/// Where new tiles come from: each column's feed first, and then the level's `fill`.
class TileSupply {
public:
    explicit TileSupply(Seed seed) : random_(scramble(seed)) { }

    /// Lets tiles fall and slide round what is fixed, and new ones enter from the top.
    /// Returns the longest fall in rows.
    int dropAndRefill(Board& board, const Level& level);
    /// The same, but a random tile takes a colour that makes no run, if there is one.
    int dropAndRefillCalmly(Board& board, const Level& level);

    /// A full board with no run.
    Board randomBoard(const Level& level);

    /// Gives each random tile of a board a colour that makes no run, if there is one.
    void drawRandomTiles(Board& board, const Level& level);

    /// From now on stones come in place of random tiles, as nobody can know their colours.
    void blindfold()
    {
        random_ = Random();
        isBlind_ = true;
    }
    bool isBlind() const { return isBlind_; }

    int fed(int column) const { return fed_[column]; }
    Random& random() { return random_; }
    const Random& random() const { return random_; }
    void identify(PositionKey& key) const
    {
        key.addWhole(std::span(&random_, 1));
        key.addWhole(std::span<const int>(fed_));
    }

    bool operator==(const TileSupply&) const = default;

private:
    /// What has happened so far in one fall.
    struct Fall {
        CascadeOptions::PerColumn<int> entered{};
        CascadeOptions::PerColumn<int> shelteredRows{}; ///< Those under the highest fixed thing.
        int longest = 0;
    };

    void dropColumn(Board& board, const Level& level, int column, Fall& fall);
    static std::optional<Swap> nextSlide(const Board& board, const Fall& fall);
    Tile next(int column, const Level& level);
    Tile randomTile(const Level& level);

    Random random_;
    CascadeOptions::PerColumn<int> fed_{};
    bool isBlind_ = false;
};

/// Lets the authored tiles of a level fall and slide to rest. No new ones enter.
void letTilesFall(Level& level);

} // namespace chainfall::cascade
