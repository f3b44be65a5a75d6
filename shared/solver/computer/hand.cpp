#include "solver/computer/hand.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace chainfall::computer {
namespace {

/// How long it waits for a swap to become possible, as when blocks still hover there.
constexpr int patience = 16;

} // namespace

int Plan::actionsFrom(Cell cursor) const
{
    int actions = size();
    for (const Cell cell : swaps()) {
        actions += std::abs(cell.column - cursor.column) + std::abs(cell.row - cursor.row);
        cursor = cell;
    }
    return actions;
}

void Hand::watch(const Game& game)
{
    const int rows = game.tally().rows;
    cursor_.row = std::min(cursor_.row + rows - rowsSeen_.value_or(rows), stack::visibleRows - 1);
    rowsSeen_ = rows;
}

void Hand::take(const Plan& plan, const Game& start)
{
    plan_ = plan;
    done_ = 0;
    rowsAtPlan_ = start.tally().rows;
    readyAt_ = std::max(readyAt_, start.tick());
}

void Hand::raiseAt(int tick)
{
    wantsRaise_ = true;
    readyAt_ = std::max(readyAt_, tick);
}

Input Hand::act(const Game& game)
{
    watch(game);
    if (isIdle() || game.tick() < readyAt_) {
        return {};
    }
    if (std::exchange(wantsRaise_, false)) {
        readyAt_ = game.tick() + pace_;
        return {.raise = true};
    }
    Cell target = plan_.swaps()[done_];
    target.row += game.tally().rows - rowsAtPlan_;
    if (!stack::visibleArea.contains(target)) {
        done_ = plan_.size();
        return {};
    }
    if (target == cursor_) {
        return swapHere(game);
    }
    stepTowards(target);
    readyAt_ = game.tick() + pace_;
    return {.stirred = true};
}

Input Hand::wake(const Game& game)
{
    if (game.level().start != Start::FirstSwap) {
        return {.stirred = true};
    }
    const std::vector<Swap> swaps = game.acceptedSwaps();
    if (swaps.empty() || ++stepsWaited_ % pace_ != 0) {
        return {};
    }
    if (swaps.front().first != cursor_) {
        stepTowards(swaps.front().first);
        return {.stirred = true};
    }
    readyAt_ = pace_;
    return {.swap = swaps.front()};
}

Input Hand::swapHere(const Game& game)
{
    const Swap swap = Swap::rightOf(cursor_);
    if (game.accepts(swap)) {
        ++done_;
        readyAt_ = game.tick() + pace_;
        return {.swap = swap};
    }
    if (game.tick() >= readyAt_ + patience) {
        done_ = plan_.size();
    }
    return {};
}

void Hand::stepTowards(Cell target)
{
    if (target.row != cursor_.row) {
        cursor_ = target.row > cursor_.row ? cursor_.above() : cursor_.below();
    } else {
        cursor_ = target.column > cursor_.column ? cursor_.right() : cursor_.left();
    }
}

} // namespace chainfall::computer
