#include "model/position.h"

#include "model/script.h"
#include "model/validate.h"

#include <algorithm>

namespace chainfall {
namespace {

Grid withoutFirstRows(const Grid& rows, int count)
{
    Grid rest(rows.width());
    for (const Cell cell : rows.area()) {
        if (cell.row >= count) {
            rest.set({cell.column, cell.row - count}, rows.at(cell));
        }
    }
    return rest;
}

/// The rows that a breaking slab is about to release are blocks already.
void takeSlab(Level& level, const stack::Well& well, const stack::Slab& slab)
{
    for (const Cell cell : slab.releasingArea()) {
        level.board->set(cell, well.at(cell).color);
    }
    const Area area{
        {slab.column, slab.row + slab.releasing}, slab.width, slab.height - slab.releasing};
    if (area.height == 0) {
        return;
    }
    Garbage garbage{area, slab.kind, Grid(area.width)};
    for (const Cell cell : area) {
        garbage.hides.set(area.offsetOf(cell), well.at(cell).color);
    }
    level.garbage.push_back(std::move(garbage));
}

/// Those that have dropped are gone or, if they repeat, follow the others.
void takeAttacks(Level& level, const Game& game)
{
    const stack::DropQueue& drops = game.stack().drops();
    std::vector<Attack>& attacks = level.attacks;
    const int pending = drops.pending(game.level());
    std::rotate(attacks.begin(), attacks.end() - pending, attacks.end());
    if (!level.attacksRepeat) {
        attacks.resize(pending);
    }
    for (int index = 0; index < std::ssize(attacks); ++index) {
        const int delay = drops.delay() + (index < pending ? 0 : level.attacksRepeat.value_or(0));
        attacks[index].tick = std::clamp(attacks[index].tick + delay - game.tick(), 1, latestTick);
    }
}

void takeStack(Level& level, const Game& game)
{
    const stack::Rules& rules = game.stack();
    const stack::Well& well = rules.well();
    level.garbage.clear();
    for (const Cell cell : authoringAreaOf(level)) {
        if (well.at(cell).isBlock() && !well.at(cell).is(stack::Motion::Clearing)) {
            level.board->set(cell, well.at(cell).color);
        }
    }
    for (const stack::Slab& slab : well.slabs()) {
        if (authoringAreaOf(level).contains(slab.area())) {
            takeSlab(level, well, slab);
        }
    }
    level.reveals = withoutFirstRows(level.reveals, rules.supply().revealsUsed());
    if (level.rise) {
        level.rise->rows = withoutFirstRows(level.rise->rows, game.tally().rows);
        level.rise->stop = rules.riser().stopTime();
        level.rise->shake = rules.riser().shakeTime();
    }
    takeAttacks(level, game);
}

void takeCascade(Level& level, const Game& game)
{
    const cascade::Rules& rules = game.cascade();
    cascade::Board board = rules.board();
    rules.clearing().applyTo(board);
    takeBoard(level, board);
    CascadeOptions& options = level.cascade;
    const int acorns = level.goal.acorns.value_or(0) - game.tally().cleared[Color::Acorn];
    level.goal.acorns = acorns > 0 ? std::optional(acorns) : std::nullopt;
    for (int column = 0; column < options.width; ++column) {
        std::vector<Color>& feed = options.feed[column];
        feed.erase(feed.begin(), feed.begin() + rules.supply().fed(column));
    }
}

} // namespace

Level levelFromPosition(const Game& game)
{
    Level level = game.level();
    level.id.clear();
    level.solution.clear();
    level.limits.moves = game.movesLeft() == 0 ? std::nullopt : game.movesLeft();
    level.board = Grid(playAreaOf(level).width);
    if (level.rules == RuleSet::Stack) {
        takeStack(level, game);
    } else {
        takeCascade(level, game);
    }
    return level;
}

Level levelAfter(Level level, const Moves& moves)
{
    level.limits.moves.reset();
    Game game = repeatableGame(level);
    Script script(moves);
    while (!script.finished() && !game.isOver()) {
        game.step(script.next(game));
    }
    if (moves.empty() || !moves.back().tick) {
        settle(game);
    }
    while (game.isOver() && !game.settled() && !level.rise) {
        game.windDown();
    }
    return levelFromPosition(game);
}

} // namespace chainfall
