// What the Stack rules tell a search about a position.

#include "model/stack/rules.h"

namespace chainfall::stack {
namespace {

void addRowsToCome(Stock& stock, const Grid& rows, int firstRow)
{
    for (const Cell cell : rows.area()) {
        stock.toCome[rows.at(cell)] += cell.row >= firstRow ? 1 : 0;
    }
}

} // namespace

Stock Rules::stock(const Level& level) const
{
    Stock stock;
    stock.onlyLinesClear = true;
    bool takesReveals = drops_.pending(level) > 0;
    for (const Square& square : well_.usedSquares()) {
        ColorCounts& counts = square.isSlab() ? stock.toCome : stock.onBoard;
        ++counts[square.color];
        takesReveals = takesReveals || (square.isSlab() && square.color == Color::None);
    }
    if (takesReveals) {
        addRowsToCome(stock, level.reveals, supply_.revealsUsed());
    }
    if (level.rise) {
        addRowsToCome(stock, level.rise->rows, supply_.rowsRisen());
    }
    stock.isEndless = level.fill == Fill::Random && (takesReveals || level.rise);
    for (const Slab& slab : well_.slabs()) {
        stock.slabIsUnderWay = stock.slabIsUnderWay || slab.motion != Motion::Resting;
    }
    return stock;
}

std::vector<Cell> Rules::cellsWith(Color color) const
{
    std::vector<Cell> cells;
    for (const Cell cell : well_.usedArea()) {
        if (well_.at(cell).color == color) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void Rules::identify(PositionKey& key, int firstRow) const
{
    for (const Cell cell : well_.usedArea()) {
        const Square& square = well_.at(cell);
        if (square.isSlab() || (square.isBlock() && cell.row >= firstRow)) {
            key.add((cell.row * columns + cell.column) * colorCount + indexOf(square.color));
        }
        if (square.isSlab() && well_.slabOf(square).area().at == cell) {
            const Slab& slab = well_.slabOf(square);
            key.addAll({-slab.width, slab.height, static_cast<int>(slab.kind), slab.firstArea,
                        slab.fewestRowsAbove, slab.wasHit ? 1 : 0});
        }
    }
    key.add(supply_.revealsUsed());
}

void Rules::identifyClocks(PositionKey& key, const Level& level, const Tally& tally) const
{
    key.addAll({tally.rows, drops_.pending(level), latelyBusy() ? 1 : 0, riser_.sixteenths(),
                riser_.clearTime(), riser_.stopTime(), riser_.shakeTime(), riser_.peakShakeTime(),
                riser_.counter(), riser_.health(), riser_.raising() ? 1 : 0});
    if (level.attacksRepeat) {
        key.add(drops_.delay());
    }
}

} // namespace chainfall::stack
