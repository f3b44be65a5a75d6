#include "model/cascade/tile_supply.h"

#include "model/cascade/runs.h"
#include "model/cascade/way.h"

#include <algorithm>
#include <utility>

namespace chainfall::cascade {
namespace {

/// Goes through the colours from the tile's own, until one makes no run.
void calm(Board& board, Cell cell, const Level& level)
{
    const int colors = level.colors.value_or(defaultColors);
    Color& color = board.at(cell).color;
    for (int tries = 0; tries < colors && wouldBeInRun(board, cell, color); ++tries) {
        color = nthColor(indexOf(color) % colors);
    }
}

} // namespace

int TileSupply::dropAndRefill(Board& board, const Level& level)
{
    Fall fall;
    for (int column = 0; column < board.area().width; ++column) {
        dropColumn(board, level, column, fall);
    }
    while (const std::optional<Swap> slide = nextSlide(board, fall)) {
        const auto [to, from] = *slide;
        board.swap(*slide);
        noteSlide(board.at(to), from, to);
        fall.longest = std::max<int>(fall.longest, board.at(to).fell);
        dropColumn(board, level, to.column, fall);
        dropColumn(board, level, from.column, fall);
    }
    return fall.longest;
}

void TileSupply::dropColumn(Board& board, const Level& level, int column, Fall& fall)
{
    const int height = board.area().height;
    int landing = 0;
    while (landing < height && board.at({column, landing}).isLoose()) {
        ++landing;
    }
    const auto findsRoomBelow = [&](int row) {
        while (landing < row && !board.at({column, landing}).isEmpty()) {
            ++landing;
        }
        return landing < row;
    };
    const auto land = [&](Tile tile, int fromRow) {
        tile.fell = static_cast<std::uint8_t>(tile.fell + fromRow - landing);
        fall.longest = std::max<int>(fall.longest, tile.fell);
        board.at({column, landing++}) = tile;
    };
    for (int row = landing; row < height; ++row) {
        if (Tile& tile = board.at({column, row}); tile.isFixed()) {
            landing = row + 1;
            fall.shelteredRows[column] = row;
        } else if (tile.isLoose() && findsRoomBelow(row)) {
            land(std::exchange(tile, {}), row);
        }
    }
    while (findsRoomBelow(height)) {
        const Tile tile = next(column, level);
        if (tile.isEmpty()) {
            break;
        }
        land(tile, height + fall.entered[column]++);
    }
}

/// The empty cell comes first, and then the tile that slides into it.
std::optional<Swap> TileSupply::nextSlide(const Board& board, const Fall& fall)
{
    for (int row = std::ranges::max(fall.shelteredRows) - 1; row >= 0; --row) {
        for (const Cell cell : board.area().rowAt(row)) {
            if (row >= fall.shelteredRows[cell.column] || !board.at(cell).isEmpty()) {
                continue;
            }
            for (const Cell from : {cell.above().left(), cell.above().right()}) {
                if (board.at(from).isLoose()) {
                    return Swap{cell, from};
                }
            }
        }
    }
    return std::nullopt;
}

int TileSupply::dropAndRefillCalmly(Board& board, const Level& level)
{
    const auto fedBefore = fed_;
    const int longestFall = dropAndRefill(board, level);
    for (const Cell cell : board.area()) {
        const Cell origin = originOf(board.at(cell), cell);
        if (origin.row >= board.area().height + fed_[origin.column] - fedBefore[origin.column]) {
            calm(board, cell, level);
        }
    }
    return longestFall;
}

void TileSupply::drawRandomTiles(Board& board, const Level& level)
{
    constexpr int drawsBeforeSearch = 8;
    board.cellsOf(Color::Random).forEach([&](Cell cell) {
        Tile tile = randomTile(level);
        for (int draw = 1; draw < drawsBeforeSearch && wouldBeInRun(board, cell, tile.color);
             ++draw) {
            tile = randomTile(level);
        }
        tile.locked = board.at(cell).locked;
        board.at(cell) = tile;
        calm(board, cell, level);
    });
}

Board TileSupply::randomBoard(const Level& level)
{
    Board board(playAreaOf(level));
    board.jelly() = level.cascade.jelly;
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
    if (level.fill != Fill::Random) {
        return {};
    }
    return isBlind_ ? Tile{Color::Stone} : randomTile(level);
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

void letTilesFall(Level& level)
{
    static const Level withoutRefill = [] {
        Level dry = defaultLevel(RuleSet::Cascade);
        dry.fill = Fill::None;
        return dry;
    }();
    Board board = authoredBoard(level);
    if (TileSupply(0).dropAndRefill(board, withoutRefill) > 0) {
        takeBoard(level, board);
    }
}

} // namespace chainfall::cascade
