#include "solver/walk.h"

#include "solver/search/game_space.h"

namespace chainfall::solver {
namespace {

Clear clearOf(const Game& game, const Match& match)
{
    Clear clear{.match = match, .flat = {}, .upright = {}};
    const auto addIfLine = [&](CellSet& cells, Area line) {
        for (const Cell cell : line) {
            if (!match.cells.contains(cell) || game.blockAt(cell) != game.blockAt(line.at)) {
                return;
            }
        }
        cells.insertAll(line);
    };
    for (const Cell cell : playAreaOf(game.level())) {
        addIfLine(clear.flat, {cell, shortestLine, 1});
        addIfLine(clear.upright, {cell, 1, shortestLine});
    }
    return clear;
}

int slabCellsIn(const Game& game)
{
    int cells = 0;
    if (game.level().rules == RuleSet::Stack) {
        for (const stack::Slab& slab : game.stack().well().slabs()) {
            cells += slab.area().size();
        }
    }
    return cells;
}

std::vector<Clear> clearsOfSwap(Game& game, Swap swap)
{
    constexpr int longestMove = 60 * ticksPerSecond;
    const int slabCells = slabCellsIn(game);
    const int lastTick = game.tick() + longestMove;
    std::vector<Clear> clears;
    Events events = game.step({.swap = swap});
    for (int tick = game.tick(); tick < lastTick; ++tick) {
        if (events.match) {
            clears.push_back(clearOf(game, *events.match));
            clears.back().followsRelease = slabCellsIn(game) < slabCells;
        }
        if (game.isOver() ? game.settled() : game.ready()) {
            break;
        }
        events = game.isOver() ? game.windDown() : game.step();
    }
    return clears;
}

} // namespace

std::vector<WalkedMove> walkThrough(const Game& game, const Moves& solution)
{
    std::vector<WalkedMove> walk;
    Game position = readyToMove(game);
    for (const Move& move : solution) {
        if (move.swap) {
            walk.push_back({position, *move.swap, {}});
            walk.back().clears = clearsOfSwap(position, *move.swap);
        }
    }
    return walk;
}

} // namespace chainfall::solver
