#include "solver/review/moments.h"

#include "model/position.h"

#include <algorithm>

namespace chainfall::solver::review {
namespace {

Level stillLevelOf(const Game& game)
{
    const Level position = levelFromPosition(game.asSeen());
    Level level;
    level.swaps = Swaps::Settled;
    level.fill = Fill::Stone;
    level.garbageBreak = position.garbageBreak;
    level.board = Grid();
    for (const Cell cell : stack::visibleArea) {
        level.board->set(cell, position.board->at(cell));
    }
    for (Garbage slab : position.garbage) {
        slab.area.height = std::min(slab.area.height, stack::visibleRows - slab.area.at.row);
        if (slab.area.height < slab.hides.height() || slab.hides.count(Color::Stone) > 0) {
            slab.hides = {};
        }
        if (slab.area.height > 0) {
            level.garbage.push_back(slab);
        }
    }
    return level;
}

} // namespace

void Yield::add(const Match& match)
{
    chain = std::max(chain, match.chain);
    combo = std::max(combo, match.size);
    slabCells = std::max(slabCells, match.slabCells);
}

std::vector<Moment> momentsOf(const Replay& replay, int player)
{
    constexpr int ticksToAct = 5 * ticksPerSecond;
    constexpr int ticksApart = ticksPerSecond / 4;
    constexpr int ticksForSwaps = 3 * ticksPerSecond / 2;
    std::vector<Moment> moments;
    std::size_t firstOpen = 0; // From here on, moments are still credited with what clears.
    Playback playback(replay);
    while (!playback.atEnd()) {
        const std::optional<Match> match = playback.step()[player].match;
        for (std::size_t index = firstOpen; match && index < moments.size(); ++index) {
            moments[index].made.add(*match);
        }
        const Game& game = playback.game(player);
        if (!game.settled() || game.isOver()) {
            continue;
        }
        while (firstOpen < moments.size() && moments[firstOpen].tick + ticksToAct <= game.tick()) {
            ++firstOpen;
        }
        if (moments.empty() || game.tick() >= moments.back().tick + ticksApart) {
            Level seen = stillLevelOf(game);
            if (moments.empty() || seen != moments.back().seen) {
                moments.push_back({game.tick(), std::move(seen), {}});
            }
        }
    }
    // Unless they lost by it, the game ended before the player could show what they had in mind.
    if (playback.game(player).loss() != Loss::ToppedOut) {
        moments.resize(firstOpen);
    }
    std::erase_if(moments, [&](const Moment& moment) {
        return moment.tick + ticksForSwaps > playback.tick();
    });
    return moments;
}

} // namespace chainfall::solver::review
