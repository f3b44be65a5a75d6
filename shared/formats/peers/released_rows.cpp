#include "formats/peers/released_rows.h"

#include "model/script.h"

#include <bitset>

namespace chainfall::peers {
namespace {

using WellCells = std::bitset<stack::wholeArea.size()>;

std::size_t placeInWell(Cell cell)
{
    return cell.row * stack::columns + cell.column;
}

/// The cells that are about to turn into blocks. They stay where they are until they do.
WellCells releasingCells(const stack::Well& well)
{
    WellCells cells;
    for (const stack::Slab& slab : well.slabs()) {
        for (const Cell cell : slab.releasingArea()) {
            cells.set(placeInWell(cell));
        }
    }
    return cells;
}

/// Adds a row for each row of the well in which a slab hides something in one of the cells.
void addRowsOf(Grid& rows, const stack::Well& well, const WellCells& cells)
{
    const auto isWanted = [&](Cell cell) {
        return cells[placeInWell(cell)] && well.at(cell).isSlab()
               && well.at(cell).color != Color::None;
    };
    for (int row = 0; row < well.height(); ++row) {
        const int next = rows.height();
        bool hasAny = false;
        for (const Cell cell : stack::wholeArea.rowAt(row)) {
            hasAny = hasAny || isWanted(cell);
        }
        for (int column = 0; hasAny && column < stack::columns; ++column) {
            rows.set({column, next},
                     isWanted({column, row}) ? well.at({column, row}).color : Color::Stone);
        }
    }
}

} // namespace

Grid releasedRowsOf(const Level& level)
{
    constexpr int longestPlay = 10 * 60 * ticksPerSecond;
    Grid rows;
    Game game = repeatableGame(level);
    Script script(level.solution);
    while (!game.isOver() && !(script.finished() && game.ready()) && game.tick() < longestPlay) {
        const WellCells before = releasingCells(game.stack().well());
        if (game.step(script.next(game)).match) {
            addRowsOf(rows, game.stack().well(), releasingCells(game.stack().well()) & ~before);
        }
    }
    addRowsOf(rows, game.stack().well(), ~releasingCells(game.stack().well()));
    const int shift = rows.height() - game.stack().supply().revealsUsed();
    for (const Cell cell : level.reveals.area()) {
        if (cell.row >= game.stack().supply().revealsUsed()) {
            rows.set({cell.column, cell.row + shift}, level.reveals.at(cell));
        }
    }
    return rows;
}

} // namespace chainfall::peers
