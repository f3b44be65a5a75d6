#include "editor/edits/painting.h"

#include "editor/edits/pieces.h"

#include <algorithm>

namespace chainfall::editor {
namespace {

/// The first waiting row is just under the floor.
Cell inWaitingRows(Cell cell)
{
    return {cell.column, -cell.row - 1};
}

bool isInFeed(const Level& level, Cell cell)
{
    return level.rules == RuleSet::Cascade && cell.row >= level.cascade.height;
}

void keepRestRandom(Level& level, Cell edited)
{
    if (playAreaOf(level).contains(edited)) {
        spellOutRandomBoard(level);
    }
}

void paintHidden(Garbage& slab, Cell cell, Color color)
{
    if (slab.hides.empty()) {
        slab.hides = Grid(slab.area.width);
        paintFullRows(slab.hides, {0, slab.area.height - 1}, Color::Stone);
    }
    slab.hides.set(slab.area.offsetOf(cell), color);
}

void paintFeed(Level& level, Cell cell, Color color)
{
    if (isPiece(color) && color != Color::Acorn) {
        return;
    }
    std::vector<Color>& feed = level.cascade.feed[cell.column];
    const int position = cell.row - level.cascade.height;
    if (position < std::ssize(feed)) {
        feed[position] = color;
    } else {
        feed.push_back(color);
    }
}

void paintExtra(Level& level, Cell cell, const Brush& brush)
{
    Tile tile = tileAt(level, cell);
    if (!playAreaOf(level).contains(cell) || tile.isHole()) {
        return;
    }
    if (brush.kind == Brush::Kind::Jelly) {
        return level.cascade.jelly.set(cell, brush.jelly);
    }
    if (brush.kind == Brush::Kind::Power && (tile.isEmpty() || tile.color == Color::Random)) {
        tile.color = brush.color; // A power needs a colour.
    }
    setTile(level, cell, brush.appliedTo(tile));
}

std::vector<Cell> connectedLike(const Level& level, Cell start)
{
    const Color color = tileAt(level, start).color;
    const Area board = authoringAreaOf(level);
    const Area reach{{0, 0}, board.width, color == Color::None ? start.row + 1 : board.height};
    std::vector<Cell> cells{start};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell cell = cells[next];
        for (const Cell neighbor : cell.neighbors()) {
            const bool isLike = reach.contains(neighbor) && !slabIndexAt(level, neighbor)
                                && tileAt(level, neighbor).color == color;
            if (isLike && std::ranges::find(cells, neighbor) == cells.end()) {
                cells.push_back(neighbor);
            }
        }
    }
    return cells;
}

/// Empties a cell by moving what is in it up a row, after making room for that in turn.
bool pushUp(Level& level, Cell cell)
{
    const Tile tile = tileAt(level, cell);
    if (!authoringAreaOf(level).contains(cell) || tile.isFixed() || tile.isHole()) {
        return false;
    }
    const std::optional<int> slab = slabIndexAt(level, cell);
    if (!slab && tile.isEmpty()) {
        return true;
    }
    const Area area = slab ? level.garbage[*slab].area : Area{cell};
    for (const Cell above : area.rowAt(area.topRight().row + 1)) {
        if (!pushUp(level, above)) {
            return false;
        }
    }
    return slab ? moveSlab(level, *slab, area.at.above()) && pushUp(level, cell)
                : moveArea(level, area, 0, 1);
}

} // namespace

Tile Brush::appliedTo(Tile tile) const
{
    switch (kind) {
    case Kind::Block:
        return {color};
    case Kind::Pattern:
        tile.pattern = static_cast<std::uint8_t>(pattern);
        break;
    case Kind::Shiny:
        tile.shiny = true;
        break;
    case Kind::Power:
        tile.power = power;
        break;
    case Kind::Lock:
        tile.locked = true;
        break;
    case Kind::Jelly:
        break;
    }
    return tile;
}

std::optional<double> axisOf(const Level& level, Symmetry symmetry)
{
    if (symmetry == Symmetry::None) {
        return std::nullopt;
    }
    return (playAreaOf(level).width - (symmetry == Symmetry::OffCenter ? 1 : 0)) / 2.0;
}

std::vector<Cell> cellAndImage(const Level& level, Cell cell, Symmetry symmetry)
{
    const std::optional<double> axis = axisOf(level, symmetry);
    const Cell image{axis ? static_cast<int>(2 * *axis) - 1 - cell.column : cell.column, cell.row};
    return image != cell && canvasAreaOf(level).contains(image) ? std::vector{cell, image}
                                                                : std::vector{cell};
}

Area canvasAreaOf(const Level& level)
{
    Area area = authoringAreaOf(level);
    if (level.rise) {
        area.at.row = -(level.rise->rows.height() + 1);
        area.height -= area.at.row;
    }
    if (level.rules == RuleSet::Cascade) {
        const auto& longest =
            *std::ranges::max_element(level.cascade.feed, {}, &std::vector<Color>::size);
        area.height += static_cast<int>(longest.size()) + 1;
    }
    return area;
}

Color colorShownAt(const Level& level, Cell cell)
{
    if (cell.row < 0) {
        return level.rise ? level.rise->rows.at(inWaitingRows(cell)) : Color::None;
    }
    if (isInFeed(level, cell)) {
        const std::vector<Color>& feed = level.cascade.feed.at(cell.column);
        const int position = cell.row - level.cascade.height;
        return position < std::ssize(feed) ? feed[position] : Color::None;
    }
    const std::optional<int> slab = slabIndexAt(level, cell);
    return slab ? level.garbage[*slab].hiddenAt(cell) : tileAt(level, cell).color;
}

void paint(Level& level, Cell cell, const Brush& brush)
{
    if (!canvasAreaOf(level).contains(cell) || !brush.suits(level.rules)) {
        return;
    }
    keepRestRandom(level, cell);
    if (brush.kind != Brush::Kind::Block) {
        paintExtra(level, cell, brush);
    } else if (cell.row < 0) {
        paintFullRows(level.rise->rows, inWaitingRows(cell), brush.color);
    } else if (isInFeed(level, cell)) {
        paintFeed(level, cell, brush.color);
    } else if (const auto slab = slabIndexAt(level, cell)) {
        paintHidden(level.garbage[*slab], cell, brush.color);
    } else {
        setTile(level, cell, brush.appliedTo({}));
    }
}

void erase(Level& level, Cell cell)
{
    if (!canvasAreaOf(level).contains(cell)) {
        return;
    }
    keepRestRandom(level, cell);
    if (const auto slab = slabIndexAt(level, cell)) {
        level.garbage.erase(level.garbage.begin() + *slab);
    } else if (colorShownAt(level, cell) == Color::None && level.cascade.jelly.at(cell) == 0) {
        return;
    } else if (cell.row < 0) {
        eraseInFullRows(level.rise->rows, inWaitingRows(cell));
    } else if (isInFeed(level, cell)) {
        std::vector<Color>& feed = level.cascade.feed[cell.column];
        feed.erase(feed.begin() + cell.row - level.cascade.height);
    } else {
        setBlock(level, {cell});
    }
}

void eraseWith(Level& level, Cell cell, const Brush& brush)
{
    switch (brush.kind) {
    case Brush::Kind::Power:
        return level.cascade.powers.set(cell, Power::None);
    case Brush::Kind::Lock:
        return level.cascade.locks.erase(cell);
    case Brush::Kind::Jelly:
        return level.cascade.jelly.set(cell, 0);
    default:
        return erase(level, cell);
    }
}

void fill(Level& level, Cell cell, const Brush& brush)
{
    keepRestRandom(level, cell);
    const std::optional<int> slab = slabIndexAt(level, cell);
    if (slab || !authoringAreaOf(level).contains(cell)) {
        for (const Cell part :
             slab ? level.garbage[*slab].area : playAreaOf(level).rowAt(cell.row)) {
            paint(level, part, brush);
        }
        return;
    }
    for (const Cell like : connectedLike(level, cell)) {
        paint(level, like, brush);
    }
}

bool insertInColumn(Level& level, Cell cell, const Brush& brush)
{
    Level pushed = level;
    keepRestRandom(pushed, cell);
    if (brush.kind != Brush::Kind::Block || !pushUp(pushed, cell)) {
        return false;
    }
    pushed.cascade.jelly = level.cascade.jelly;
    paint(pushed, cell, brush);
    level = std::move(pushed);
    return true;
}

void paintFullRows(Grid& rows, Cell cell, Color color)
{
    for (const Cell added : Area{{0, rows.height()}, rows.width(), cell.row + 1 - rows.height()}) {
        rows.set(added, Color::Stone);
    }
    rows.set(cell, color);
}

void eraseInFullRows(Grid& rows, Cell cell)
{
    if (!rows.area().contains(cell)) {
        return;
    }
    rows.set(cell, Color::Stone);
    while (!rows.empty()) {
        const Area last = rows.area().rowAt(rows.height() - 1);
        for (const Cell inLast : last) {
            if (rows.at(inLast) != Color::Stone) {
                return;
            }
        }
        for (const Cell inLast : last) {
            rows.set(inLast, Color::None);
        }
    }
}

} // namespace chainfall::editor
