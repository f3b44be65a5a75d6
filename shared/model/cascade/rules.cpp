#include "model/cascade/rules.h"

#include "model/cascade/moves.h"
#include "model/cascade/runs.h"
#include "model/validate.h"

namespace chainfall::cascade {
namespace {

constexpr int swapTicks = 9;
constexpr int blinkTicks = 20;
constexpr int shuffleTicks = 45;

/// Three colours on a large board can chain for very long, and a tally must not wrap around.
void addUpToLimit(int& total, int amount, int limit)
{
    total = std::min(total + amount, limit);
}

} // namespace

Rules::Rules(const Level& level, Seed seed) : supply_(seed), board_(authoredBoard(level))
{
    while (!level.board && !hasMove(board_, supply_, level)) {
        board_ = supply_.randomBoard(level);
    }
    if (!isAtRest(level)) {
        enter(Phase::Starting, 1);
    }
}

bool Rules::accepts(const Level& level, Swap swap) const
{
    return phase_ == Phase::Settled && stands(board_, supply_, level, swap);
}

void Rules::step(const Tick& tick, std::optional<Swap> swap, bool /*raise*/)
{
    if (swap) {
        CellSet cells;
        cells.insert(swap->first);
        cells.insert(swap->second);
        board_.swap(*swap);
        enter(Phase::Swapping, swapTicks, cells);
    } else if (!settled() && ++age_ == length_) {
        finishPhase(tick);
    }
}

BoardFacts Rules::facts(const Level& /*level*/) const
{
    BoardFacts facts;
    for (const Cell cell : board_.area()) {
        facts.coloredBlocks += canMatch(board_.colorAt(cell)) ? 1 : 0;
    }
    return facts;
}

int Rules::fallTicks(int rows)
{
    // Under constant acceleration: 10 times the square root.
    static constexpr std::array ticks{0, 10, 14, 17, 20, 22, 24, 26, 28, 30, 32};
    return ticks[rows];
}

void Rules::enter(Phase phase, int ticks, const CellSet& involved)
{
    phase_ = phase;
    age_ = 0;
    length_ = ticks;
    involved_ = involved;
}

void Rules::finishPhase(const Tick& tick)
{
    switch (phase_) {
    case Phase::Blinking:
        removeTiles(tick);
        return dropTiles(tick);
    case Phase::Falling:
        landTiles(tick);
        return lookForRuns(tick);
    case Phase::Shuffling:
        return enter(Phase::Settled, 0);
    default:
        return dropTiles(tick);
    }
}

void Rules::removeTiles(const Tick& tick)
{
    involved_.forEach([&](Cell cell) {
        addUpToLimit(tick.tally.score, pointsFor(cell), ranges::amount.high);
        addUpToLimit(tick.tally.centisecondsWon, tick.level.cascade.centisecondsPerTile,
                     ranges::amount.high);
        ++tick.tally.cleared[board_.colorAt(cell)];
        board_.at(cell) = {};
    });
    tick.events.popped = involved_;
}

void Rules::dropTiles(const Tick& tick)
{
    // With few colours and wide extras, chance alone would keep one move going for hours.
    constexpr int longestLuckyChain = 50;
    const int longestFall = chain_ < longestLuckyChain
                                ? supply_.dropAndRefill(board_, tick.level)
                                : supply_.dropAndRefillCalmly(board_, tick.level);
    if (longestFall > 0) {
        enter(Phase::Falling, fallTicks(longestFall));
    } else {
        lookForRuns(tick);
    }
}

void Rules::landTiles(const Tick& tick)
{
    // Whatever is above a tile that fell has fallen too.
    for (Cell cell : board_.area().rowAt(board_.area().height - 1)) {
        for (; cell.row >= 0 && (board_.at(cell).fell > 0 || board_.at(cell).isEmpty());
             cell = cell.below()) {
            if (std::exchange(board_.at(cell).fell, 0) > 0) {
                tick.events.landed.insert(cell);
            }
        }
    }
}

void Rules::lookForRuns(const Tick& tick)
{
    const Runs runs = findRuns(board_);
    if (runs.all.empty()) {
        return endMove(tick);
    }
    ++chain_;
    enter(Phase::Blinking, blinkTicks, tilesToRemove(board_, runs, tick.level.cascade));
    Match match{.cells = involved_, .size = runs.all.size(), .chain = chain_};
    involved_.forEach([&](Cell cell) { match.points += pointsFor(cell); });
    tick.report(match);
}

void Rules::endMove(const Tick& tick)
{
    chain_ = 0;
    if (hasMove(board_, supply_, tick.level)) {
        enter(Phase::Settled, 0);
    } else if (tick.level.cascade.stuck == Stuck::Shuffle && shuffle(board_, supply_, tick.level)) {
        tick.events.shuffled = true;
        enter(Phase::Shuffling, shuffleTicks);
    } else {
        enter(Phase::Stuck, 0);
    }
}

int Rules::pointsFor(Cell cell) const
{
    constexpr int flatTile = 50;
    constexpr int perPattern = 25;
    return (flatTile + perPattern * board_.at(cell).pattern) * std::min(chain_, ranges::chain.high);
}

bool Rules::isAtRest(const Level& level) const
{
    Board board = board_;
    const bool nothingFalls = TileSupply(supply_).dropAndRefill(board, level) == 0;
    return nothingFalls && findRuns(board_).all.empty() && hasMove(board_, supply_, level);
}

} // namespace chainfall::cascade
