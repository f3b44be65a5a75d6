#include "model/cascade/tile_supply.h"

#include "model/cascade/runs.h"

#include <algorithm>
#include <utility>

namespace chainfall::cascade {

int TileSupply::dropAndRefill(Board& board, const Level& level)
{
    const int height = board.area().height;
    int longestFall = 0;
    for (int column = 0; column < board.area().width; ++column) {
        int landing = 0;
        while (landing < height && !board.at({column, landing}).isEmpty()) {
            ++landing;
        }
        const auto land = [&](Tile tile, int fromRow) {
            tile.fell = static_cast<std::uint8_t>(fromRow - landing);
            longestFall = std::max<int>(longestFall, tile.fell);
            board.at({column, landing++}) = tile;
        };
        for (int row = landing; row < height; ++row) {
            if (Tile& tile = board.at({column, row}); !tile.isEmpty()) {
                land(std::exchange(tile, {}), row);
            }
        }
        for (int row = height; landing < height; ++row) {
            const Tile tile = next(column, level);
            if (tile.isEmpty()) {
                break;
            }
            land(tile, row);
        }
    }
    return longestFall;
}

int TileSupply::dropAndRefillCalmly(Board& board, const Level& level)
{
    const auto fedBefore = fed_;
    const int longestFall = dropAndRefill(board, level);
    const int colors = level.colors.value_or(defaultColors);
    for (const Cell cell : board.area()) {
        Tile& tile = board.at(cell);
        const int fedNow = fed_[cell.column] - fedBefore[cell.column];
        const bool isRandom = cell.row + tile.fell >= board.area().height + fedNow;
        for (int tries = 0; isRandom && tries < colors && wouldBeInRun(board, cell, tile.color);
             ++tries) {
            tile.color = nthColor(indexOf(tile.color) % colors);
        }
    }
    return longestFall;
}

Board TileSupply::randomBoard(const Level& level)
{
    Board board(level);
    for (const Cell cell : board.area()) {
        Tile tile = randomTile(level);
        while (wouldBeInRun(board, cell, tile.color)) {
            tile = randomTile(level);
        }
        board.at(cell) = tile;
    }
    return board;
}

Tile TileSupply::next(int column, const Level& level)
{
    const std::vector<Color>& feed = level.cascade.feed[column];
    if (fed_[column] < std::ssize(feed)) {
        return {feed[fed_[column]++]};
    }
    return level.fill == Fill::Random ? randomTile(level) : Tile{};
}

Tile TileSupply::randomTile(const Level& level)
{
    const CascadeOptions& options = level.cascade;
    Tile tile{nthColor(random_.below(level.colors.value_or(defaultColors)))};
    constexpr int tilesForOnePattern = 3;
    if (options.randomPatterns > 0 && random_.oneIn(tilesForOnePattern)) {
        tile.pattern = static_cast<std::uint8_t>(random_.between(1, options.randomPatterns));
    }
    tile.shiny = options.shinyOneIn && random_.oneIn(*options.shinyOneIn);
    return tile;
}

} // namespace chainfall::cascade
