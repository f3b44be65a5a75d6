#include "model/stack/rules.h"

#include "model/stack/breaking.h"
#include "model/stack/matching.h"
#include "model/stack/motion.h"

#include <algorithm>
#include <utility>

namespace chainfall::stack {

Rules::Rules(const Level& level, Seed seed)
    : well_(level.board ? authoredWell(level) : randomWell(level, seed))
    , supply_(level, seed, well_)
    , riser_(level)
{
    takeSurvey(tempoOf(level));
}

void Rules::step(const Tick& tick, std::optional<Swap> swap, bool raise)
{
    const bool topped = well_.isTopped();
    const bool isFull = well_.height() == allRows;
    if (raise) {
        riser_.askForRaise();
    }
    if (riser_.step(tick, {swap || latelyBusy() || isFull, topped, well_.hasFallingSlab()})) {
        enterRow(tick);
    }
    if (swap) {
        startSwap(well_, *swap);
    }

    // Most ticks find the well still, or with nothing to do but wait for a timer.
    const bool disturbed = swap || tick.events.rowEntered;
    int shake = 0;
    if (!disturbed && onlyTimersRun_ && survey_.ticksToNextTimer > 1) {
        runTimers(1);
    } else if (disturbed || !survey_.settled) {
        shake = matchAndMove(tick, topped);
    }
    riser_.shake(shake);

    busyBefore_ = std::exchange(busy_, survey_.busy);
    if (drops_.drop(well_, tick, latelyBusy())) {
        onlyTimersRun_ = false;
        takeSurvey(tempoOf(tick.level));
    }
    CHAINFALL_EXPECT(well_.isConsistent());
}

int Rules::idleTicks(const Level& level, int tick) const
{
    if (!onlyTimersRun_ || !busy_ || riser_.raising() || drops_.hasOffer()) {
        return 0;
    }
    const int untilTimer = survey_.ticksToNextTimer - 1;
    const Attack* attack = drops_.next(level);
    const int untilAttack = attack ? attack->tick + drops_.delay() - tick - 1 : untilTimer;
    return std::max(0, std::min(untilTimer, untilAttack));
}

void Rules::idle(int ticks)
{
    runTimers(ticks);
    riser_.idle(ticks);
    busyBefore_ = true;
}

BoardFacts Rules::facts(const Level& level) const
{
    const int pending = drops_.pending(level);
    return {survey_.coloredBlocks, static_cast<int>(well_.slabs().size()) + pending,
            survey_.unhitSlabs + pending};
}

void Rules::forgetUnseen(const Level& level)
{
    const Tempo& tempo = tempoOf(level);
    for (const Cell cell : well_.usedArea()) {
        Square& square = well_.at(cell);
        const bool isCovered = square.isSlab() && well_.slabOf(square).motion == Motion::Breaking
                               && !isUncovered(well_, cell, tempo);
        if (square.color != Color::None && (isCovered || cell.row >= visibleRows)) {
            square.color = Color::Stone;
        }
    }
    supply_.forgetUnseen();
    drops_.cancel(level);
    takeSurvey(tempo);
}

void Rules::enterRow(const Tick& tick)
{
    well_.shiftUp();
    for (const Cell cell : wholeArea.rowAt(0)) {
        well_.put(cell, supply_.waitingRow()[cell.column]);
    }
    supply_.advanceWaitingRow(tick.level);
    ++tick.tally.rows;
    tick.events.rowEntered = true;
}

/// Returns the shake time that landing slabs ask for.
int Rules::matchAndMove(const Tick& tick, bool topped)
{
    match(tick, topped);
    if (survey_.chainGoesOn) {
        dropChainMarks(well_);
    }
    const SweepResult swept = sweep(well_, tick);
    onlyTimersRun_ = !swept.changed && !tick.events.rowEntered;
    takeSurvey(tempoOf(tick.level));
    if (!survey_.chainGoesOn) {
        chainCounter_ = 0;
    }
    return swept.shake;
}

void Rules::match(const Tick& tick, bool topped)
{
    const CellSet cells = findMatch(well_);
    if (cells.empty()) {
        return;
    }
    const Tempo& tempo = tempoOf(tick.level);
    const int size = cells.size();
    const bool isLink = startClearing(well_, cells, tempo);
    if (isLink) {
        chainCounter_ = std::max(2, chainCounter_ + 1);
    }
    const int chain = isLink ? chainCounter_ : 1;
    const Hit hit = breakSlabs(well_, cells, isLink, supply_, tick);
    riser_.noteMatch(tempo.clearTicks(size + hit.visibleCells),
                     stopTimeFor(tempo, size, chain, topped));

    const int bonus = chainBonus(chainCounter_) + comboBonus(size);
    tick.tally.score += bonus;
    tick.report(
        {.cells = cells, .size = size, .chain = chain, .slabCells = hit.cells, .points = bonus});
}

void Rules::runTimers(int ticks)
{
    const auto runDown = [ticks](std::int16_t& timer) {
        timer = static_cast<std::int16_t>(timer > 0 ? timer - ticks : 0);
    };
    for (Square& square : well_.usedSquares()) {
        runDown(square.timer);
    }
    for (Slab& slab : well_.slabs()) {
        runDown(slab.timer);
    }
    survey_.ticksToNextTimer -= ticks;
}

void Rules::takeSurvey(const Tempo& tempo)
{
    well_.trimHeight();
    survey_ = survey(well_, tempo);
}

} // namespace chainfall::stack
