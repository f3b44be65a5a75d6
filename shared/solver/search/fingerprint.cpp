#include "solver/search/fingerprint.h"

namespace chainfall::solver {
namespace {

void addAll(Fingerprint& print, std::initializer_list<int> values)
{
    for (const int value : values) {
        print.add(value);
    }
}

/// Progress past a target is of no use, and neither is a chain or combo that fell short.
void addGoalProgress(Fingerprint& print, const Game& game)
{
    for (const GoalPart& part : game.goalParts()) {
        using enum GoalPart::Kind;
        if (part.kind == Score || part.kind == Collect) {
            print.add(std::min(part.reached, part.target));
        } else if (part.kind == Chain || part.kind == Combo) {
            print.add(part.holds() ? 1 : 0);
        }
    }
}

void addStackClocks(Fingerprint& print, const Game& game)
{
    const stack::Rules& rules = game.stack();
    const stack::Riser& riser = rules.riser();
    addAll(print, {game.tick(), game.tally().rows, rules.drops().pending(game.level()),
                   rules.latelyBusy() ? 1 : 0, riser.sixteenths(), riser.clearTime(),
                   riser.stopTime(), riser.shakeTime(), riser.peakShakeTime(), riser.counter(),
                   riser.health(), riser.raising() ? 1 : 0});
}

/// Blocks below `firstRow` are left out. Slabs never are.
Fingerprint stackFingerprint(const Game& game, int firstRow)
{
    Fingerprint print;
    const stack::Well& well = game.stack().well();
    for (const Cell cell : well.usedArea()) {
        const stack::Square& square = well.at(cell);
        if (square.isSlab() || (square.isBlock() && cell.row >= firstRow)) {
            print.add((cell.row * stack::columns + cell.column) * colorCount
                      + indexOf(square.color));
        }
        if (square.isSlab() && well.slabOf(square).area().at == cell) {
            const stack::Slab& slab = well.slabOf(square);
            addAll(print, {-slab.width, slab.height, static_cast<int>(slab.kind), slab.firstArea,
                           slab.fewestRowsAbove, slab.wasHit ? 1 : 0});
        }
    }
    print.add(game.stack().supply().revealsUsed());
    addGoalProgress(print, game);
    if (runsOnClock(game.level())) {
        addStackClocks(print, game);
    }
    return print;
}

Fingerprint cascadeFingerprint(const Game& game)
{
    Fingerprint print;
    const cascade::Board& board = game.cascade().board();
    const cascade::TileSupply& supply = game.cascade().supply();
    for (int column = 0; column < board.area().width; ++column) {
        std::uint64_t colors = 0;
        std::uint64_t extras = supply.fed(column);
        for (int row = 0; row < board.area().height; ++row) {
            const cascade::Tile& tile = board.at({column, row});
            colors = colors << 4 | indexOf(tile.color);
            extras = extras << 4 | tile.pattern << 1 | (tile.shiny ? 1 : 0);
        }
        print.add(colors);
        print.add(extras);
    }
    print.add(Random(supply.random()).next());
    addGoalProgress(print, game);
    if (runsOnClock(game.level())) {
        addAll(print, {game.tick(), game.tally().centisecondsWon});
    }
    return print;
}

} // namespace

Fingerprint fingerprintOf(const Game& game)
{
    return game.level().rules == RuleSet::Stack ? stackFingerprint(game, 0)
                                                : cascadeFingerprint(game);
}

Fingerprint fingerprintOfScenery(const Game& game)
{
    return stackFingerprint(game, stack::visibleRows);
}

} // namespace chainfall::solver
