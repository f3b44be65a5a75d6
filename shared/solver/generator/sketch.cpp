#include "solver/generator/sketch.h"

#include "model/stack/lines.h"

#include <algorithm>
#include <utility>

namespace chainfall::solver::generator {

int Sketch::height() const
{
    return std::max(std::ranges::max(heights_), lid_ ? lidArea().at.row + 1 : 0);
}

Color Sketch::at(Cell cell) const
{
    return stack::visibleArea.contains(cell) ? columns_[cell.column][cell.row] : Color::None;
}

bool Sketch::hasRoomAt(Cell cell) const
{
    return stack::visibleArea.contains(cell) && cell.row <= heightAt(cell.column)
           && heightAt(cell.column) < tallest;
}

void Sketch::insert(Cell cell, Color color)
{
    CHAINFALL_EXPECT(hasRoomAt(cell));
    auto& blocks = columns_[cell.column];
    std::shift_right(blocks.begin() + cell.row, blocks.end(), 1);
    blocks[cell.row] = color;
    ++heights_[cell.column];
}

Color Sketch::takeTop(int column)
{
    CHAINFALL_EXPECT(heightAt(column) > 0);
    return std::exchange(columns_[column][--heights_[column]], Color::None);
}

void Sketch::swap(Swap cells)
{
    CHAINFALL_EXPECT(at(cells.first) != Color::None && at(cells.second) != Color::None);
    std::swap(columns_[cells.first.column][cells.first.row],
              columns_[cells.second.column][cells.second.row]);
}

Area Sketch::lidArea() const
{
    if (!lid_) {
        return {{}, 0, 0};
    }
    const int row = std::ranges::max(std::span(heights_).subspan(lid_->column, lid_->width));
    return {{lid_->column, row}, lid_->width, 1};
}

CellSet Sketch::runs() const
{
    return stack::linesUpTo(std::ranges::max(heights_), [this](Cell cell) {
        const Color color = columns_[cell.column][cell.row];
        return canMatch(color) ? color : Color::None;
    });
}

int Sketch::gaps() const
{
    int gaps = 0;
    std::optional<int> lastUsed;
    for (int column = 0; column < width; ++column) {
        if (heightAt(column) > 0) {
            gaps += lastUsed ? column - *lastUsed - 1 : 0;
            lastUsed = column;
        }
    }
    return gaps;
}

void Sketch::drawOn(Level& level) const
{
    Grid board(width);
    for (int column = 0; column < width; ++column) {
        for (const Cell cell : Area{{column, 0}, 1, heightAt(column)}) {
            board.set(cell, at(cell));
        }
    }
    level.board = board;
    level.garbage.clear();
    if (lid_) {
        Garbage slab{.area = lidArea(), .hides = Grid(lid_->width)};
        for (int column = 0; column < lid_->width; ++column) {
            slab.hides.set({column, 0}, lid_->hides[column]);
        }
        level.garbage.push_back(slab);
    }
}

} // namespace chainfall::solver::generator
