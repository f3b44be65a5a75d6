#include "model/cascade/clearing.h"

namespace chainfall::cascade {
namespace {

Color withLayerLess(Color blocker)
{
    return layersOf(blocker) > 1 ? static_cast<Color>(indexOf(blocker) - 1) : Color::None;
}

void noteCaught(Clearing& clearing, const Board& board, Cell cell)
{
    const Tile& tile = board.at(cell);
    if (tile.isFixed()) {
        (tile.locked ? clearing.unlocked : clearing.cracked).insert(cell);
        return;
    }
    clearing.wiped.insert(cell);
    if (tile.isLoose() && tile.color != Color::Acorn) {
        clearing.removed.insert(cell);
    }
}

} // namespace

Tile Clearing::tileAfter(const Board& board, Cell cell) const
{
    Tile tile = board.at(cell);
    if (!removed.contains(cell)) {
        tile.locked = tile.locked && !unlocked.contains(cell);
        return cracked.contains(cell) ? Tile{withLayerLess(tile.color)} : tile;
    }
    if (!made.gathered.contains(cell)) {
        return {};
    }
    for (const auto& [cells, power] :
         {std::pair(made.cells.rows, Power::Row), std::pair(made.cells.columns, Power::Column),
          std::pair(made.cells.bombs, Power::Bomb)}) {
        if (cells.contains(cell)) {
            return {.color = tile.color, .power = power};
        }
    }
    return {made.cells.prisms.contains(cell) ? Color::Prism : Color::None};
}

void Clearing::applyTo(Board& board) const
{
    (removed | cracked | unlocked).forEach([&](Cell cell) {
        board.at(cell) = tileAfter(board, cell);
    });
    wiped.forEach([&](Cell cell) { board.jelly().set(cell, board.jelly().at(cell) - 1); });
}

Clearing clearingOf(const Board& board, const Runs& runs, const CascadeOptions& options,
                    std::optional<Swap> swap, bool isPair)
{
    Clearing clearing;
    clearing.isPair = isPair;
    clearing.caught =
        catchOf(board, runsWithExtras(board, runs, options), isPair ? swap : std::nullopt);
    clearing.caught.cells.forEach([&](Cell cell) { noteCaught(clearing, board, cell); });
    clearing.wiped = clearing.wiped & board.jelly().cells();
    runs.all.forEach([&](Cell cell) {
        for (const Cell neighbor : cell.neighbors()) {
            if (isBlocker(board.colorAt(neighbor))) {
                clearing.cracked.insert(neighbor);
            }
        }
    });
    if (options.makePowers) {
        CellSet swapped;
        if (swap) {
            swapped.insertAll(Area::spanning(swap->first, swap->second));
        }
        clearing.made = powersLeftBy(board, runs, swapped);
    }
    return clearing;
}

CellSet tilesToRemove(const Board& board, const Runs& runs, const CascadeOptions& options)
{
    return clearingOf(board, runs, options).removed;
}

} // namespace chainfall::cascade
