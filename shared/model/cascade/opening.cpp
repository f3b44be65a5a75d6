#include "model/cascade/opening.h"

#include "model/cascade/moves.h"
#include "model/cascade/pieces.h"
#include "model/cascade/runs.h"

#include <limits>

namespace chainfall::cascade {
namespace {

/// 0 for a board that comes to rest with no run and a move. A run is worse than having no move.
int flawsOf(Board board, TileSupply supply, const Level& level)
{
    while (true) {
        supply.dropAndRefillCalmly(board, level);
        if (const int inRuns = findRuns(board).all.size(); inRuns > 0) {
            return inRuns;
        }
        const CellSet leaving = acornsOnFloor(board);
        for (const Cell cell : board.area()) {
            board.at(cell) = leaving.contains(cell) ? Tile() : board.at(cell).atRest();
        }
        if (leaving.empty()) {
            return hasMove(board, supply, level) ? 0 : 1;
        }
    }
}

Board drawnBoard(const Board& authored, TileSupply& supply, const Level& level)
{
    constexpr int mostDraws = 1000;
    // A run that the author painted is there whatever is drawn.
    const int unavoidable = findRuns(authored).all.size();
    std::pair best(authored, supply);
    int fewestFlaws = std::numeric_limits<int>::max();
    for (int draw = 0; draw < mostDraws && fewestFlaws > unavoidable; ++draw) {
        Board board = authored;
        supply.drawRandomTiles(board, level);
        if (const int flaws = flawsOf(board, supply, level); flaws < fewestFlaws) {
            fewestFlaws = flaws;
            best = {board, supply};
        }
    }
    supply = best.second;
    return best.first;
}

} // namespace

Board openingBoard(const Level& level, TileSupply& supply)
{
    Board board = authoredBoard(level);
    if (!level.board && level.cascade.locks.empty()) {
        while (!hasMove(board, supply, level)) {
            board = supply.randomBoard(level);
        }
        return board;
    }
    if (!level.board) {
        for (const Cell cell : board.area()) {
            board.at(cell) = {.color = Color::Random, .locked = level.cascade.locks.contains(cell)};
        }
    }
    return startsAtRandom(level) ? drawnBoard(board, supply, level) : board;
}

} // namespace chainfall::cascade
