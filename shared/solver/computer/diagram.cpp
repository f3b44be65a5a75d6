#include "solver/computer/diagram.h"

#include "model/stack/lines.h"

#include <algorithm>
#include <utility>

namespace chainfall::computer {

using stack::columns;
using stack::Motion;

namespace {

Diagram::Spot spotOf(const stack::Well& well, Cell cell)
{
    using Role = Diagram::Role;
    const stack::Square& square = well.at(cell);
    if (square.isEmpty()) {
        return {};
    }
    if (square.isBlock()) {
        return {square.is(Motion::Clearing) ? Role::Clearing : Role::Block, square.color};
    }
    const stack::Slab& slab = well.slabOf(square);
    return {slab.motion == Motion::Breaking ? Role::Breaking : Role::Slab,
            slab.releasingArea().contains(cell) ? square.color : Color::None, square.slab};
}

} // namespace

Diagram::Diagram(const stack::Well& well, int chainCounter)
    : height_(std::min(well.height(), stack::visibleRows))
{
    for (const Cell cell : usedArea()) {
        spot(cell) = spotOf(well, cell);
        isClearing_ = isClearing_ || at(cell).role == Role::Clearing;
        isBreaking_ = isBreaking_ || at(cell).role == Role::Breaking;
    }
    forecast_.chain = std::max(chainCounter, isClearing() ? 1 : 0);
}

bool Diagram::swap(Cell left)
{
    const bool isAllAir = at(left).role == Role::Empty && at(left.right()).role == Role::Empty;
    if (!canSwap(left) || !canSwap(left.right()) || isAllAir) {
        return false;
    }
    std::swap(spot(left), spot(left.right()));
    if (at(left).role == Role::Empty || at(left.right()).role == Role::Empty) {
        fall();
        for (Spot& each : spots_) {
            each.fell = false;
        }
        match();
    } else if (isInLine(left) || isInLine(left.right())) {
        match();
    }
    return true;
}

Forecast Diagram::playOut()
{
    for (const Cell cell : usedArea()) {
        spot(cell).firstRow = static_cast<std::uint8_t>(cell.row);
    }
    while (isClearing()) {
        collapse();
        fall();
        match();
    }
    forecast_.shape = shape();
    return forecast_;
}

Color Diagram::colorToMatch(Cell cell) const
{
    const Spot& here = at(cell);
    return here.role == Role::Block && here.color != Color::Stone ? here.color : Color::None;
}

bool Diagram::isInLine(Cell cell) const
{
    const Color color = colorToMatch(cell);
    const auto run = [&](int across, int up) {
        int length = 0;
        for (Cell next{cell.column + across, cell.row + up};
             usedArea().contains(next) && colorToMatch(next) == color;
             next = {next.column + across, next.row + up}) {
            ++length;
        }
        return length;
    };
    return color != Color::None && (run(-1, 0) + run(1, 0) >= 2 || run(0, -1) + run(0, 1) >= 2);
}

bool Diagram::touchesSlab(Cell cell) const
{
    for (const Cell next : cell.neighbors()) {
        if (usedArea().contains(next) && at(next).role == Role::Slab) {
            return true;
        }
    }
    return false;
}

void Diagram::match()
{
    const CellSet lines =
        stack::linesUpTo(height_, [this](Cell cell) { return colorToMatch(cell); });
    if (!lines.empty()) {
        startClearing(lines);
    }
}

void Diagram::startClearing(const CellSet& lines)
{
    bool isLink = false;
    bool hitsSlab = false;
    for (const Cell cell : usedArea()) {
        if (lines.contains(cell)) {
            isLink = isLink || at(cell).fell;
            hitsSlab = hitsSlab || touchesSlab(cell);
            spot(cell).role = Role::Clearing;
        }
    }
    isClearing_ = true;
    forecast_.chain = std::max(forecast_.chain, 1) + (isLink ? 1 : 0);
    forecast_.comboBlocks += lines.size() - shortestLine;
    forecast_.hitsSlab = forecast_.hitsSlab || hitsSlab;
}

/// A slab takes longer to break than the blocks that hit it take to clear.
void Diagram::collapse()
{
    const bool releases = !isClearing_;
    isBreaking_ = isBreaking_ && !releases;
    isClearing_ = false;
    for (const Cell cell : usedArea()) {
        Spot& here = spot(cell);
        here.fell = false;
        if (here.role == Role::Clearing) {
            here = {};
        } else if (here.role == Role::Breaking && releases) {
            here.fell = here.color != Color::None;
            here.role = here.fell ? Role::Block : Role::Slab;
        }
    }
}

/// Each row of a slab falls as one piece, and comes to rest on the highest thing under it.
void Diagram::fall()
{
    std::array<int, columns> floors{};
    for (int row = 0; row < height_; ++row) {
        for (int first = 0, end = 1; first < columns; first = end++) {
            const Spot piece = at({first, row});
            if (piece.role == Role::Empty) {
                continue;
            }
            while (piece.role == Role::Slab && end < columns && at({end, row}).role == Role::Slab
                   && at({end, row}).slab == piece.slab) {
                ++end;
            }
            const bool isHeld = piece.role == Role::Clearing || piece.role == Role::Breaking;
            const int to =
                isHeld ? row : *std::max_element(floors.begin() + first, floors.begin() + end);
            std::fill(floors.begin() + first, floors.begin() + end, to + 1);
            if (to < row) {
                lower({{first, row}, end - first, 1}, to);
            }
        }
    }
    height_ = std::ranges::max(floors);
}

void Diagram::lower(Area piece, int toRow)
{
    for (const Cell cell : piece) {
        Spot& landed = spot({cell.column, toRow});
        landed = std::exchange(spot(cell), {});
        landed.fell = true;
    }
}

Shape Diagram::shape() const
{
    Shape shape{.height = height_};
    int sumOfSquares = 0;
    for (int column = 0; column < columns; ++column) {
        int blocks = 0;
        Cell cell{column, 0};
        for (; cell.row < height_ && at(cell).role != Role::Slab; cell = cell.above()) {
            blocks += at(cell).role == Role::Block ? 1 : 0;
        }
        shape.hasSlab = shape.hasSlab || cell.row < height_;
        shape.blocks += blocks;
        sumOfSquares += blocks * blocks;
    }
    shape.roughness = sumOfSquares - shape.blocks * shape.blocks / columns;
    return shape;
}

} // namespace chainfall::computer
