#include "solver/design/cells.h"

#include "model/cascade/tile_supply.h"
#include "model/script.h"

#include <algorithm>

namespace chainfall::solver::design {

Color colorIn(const Level& level, Cell cell)
{
    const std::optional<int> slab = slabIndexAt(level, cell);
    return slab ? level.garbage[*slab].hiddenAt(cell) : level.board->at(cell);
}

void setColorIn(Level& level, Cell cell, Color color)
{
    if (const std::optional<int> index = slabIndexAt(level, cell)) {
        Garbage& slab = level.garbage[*index];
        if (!slab.hides.empty() && color != Color::None) {
            slab.hides.set(slab.area.offsetOf(cell), color);
        }
        return;
    }
    Tile tile = tileAt(level, cell);
    tile.color = color;
    setTile(level, cell, tile);
}

std::vector<Cell> blocksOf(const Level& level)
{
    std::vector<Cell> cells;
    for (const Cell cell : level.board->area()) {
        if (const Color color = level.board->at(cell); color != Color::None && !isPiece(color)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

CellSet cellsThatDiffer(const Level& one, const Level& other)
{
    CellSet cells;
    const Area area{{0, 0}, playAreaOf(one).width, std::max(heightOf(one), heightOf(other))};
    for (const Cell cell : area) {
        if (colorIn(one, cell) != colorIn(other, cell)
            || tileAt(one, cell) != tileAt(other, cell)) {
            cells.insert(cell);
        }
    }
    return cells;
}

std::vector<Color> colorsOf(const Level& level)
{
    std::vector<Color> colors;
    for (const Color color : matchingColors) {
        const auto hidesIt = [&](const Garbage& slab) { return slab.hides.count(color) > 0; };
        const auto feedsIt = [&](const auto& feed) { return std::ranges::count(feed, color) > 0; };
        if (level.board->count(color) + level.reveals.count(color) > 0
            || std::ranges::any_of(level.garbage, hidesIt)
            || std::ranges::any_of(level.cascade.feed, feedsIt)) {
            colors.push_back(color);
        }
    }
    return colors;
}

int symmetryOf(const Level& level)
{
    const std::vector<Cell> blocks = blocksOf(level);
    if (blocks.empty()) {
        return 0;
    }
    const auto [left, right] = std::ranges::minmax(blocks, {}, &Cell::column);
    return static_cast<int>(
        std::ranges::count_if(blocks, [&, sum = left.column + right.column](Cell cell) {
            return level.board->at(cell) == level.board->at({sum - cell.column, cell.row});
        }));
}

bool hasPieceAt(const Level& level, Cell cell)
{
    const Tile tile = tileAt(level, cell);
    return isPiece(tile.color) || tile.hasPower() || tile.locked;
}

bool isVacant(const Level& level, Cell cell)
{
    return cell.row >= 0 && level.board->at(cell) == Color::None && !slabIndexAt(level, cell);
}

void dropBlocks(Level& level)
{
    if (level.rules == RuleSet::Cascade) {
        return cascade::letTilesFall(level);
    }
    for (const Cell cell : blocksOf(level)) {
        Cell landing = cell;
        while (isVacant(level, landing.below())) {
            landing = landing.below();
        }
        if (landing != cell) {
            setTile(level, landing, tileAt(level, cell));
            setTile(level, cell, {});
        }
    }
}

bool startsAtRest(const Level& level)
{
    Game game = repeatableGame(level);
    game.begin();
    return game.settled();
}

} // namespace chainfall::solver::design
