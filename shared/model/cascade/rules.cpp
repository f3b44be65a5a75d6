#include "model/cascade/rules.h"

#include "model/cascade/moves.h"
#include "model/cascade/opening.h"
#include "model/cascade/pieces.h"
#include "model/validate.h"

#include <cmath>

namespace chainfall::cascade {
namespace {

constexpr int swapTicks = 9;
constexpr int blinkTicks = 20;
constexpr int powerTicks = 32;
constexpr int pairTicks = 56;
constexpr int leaveTicks = 20;
constexpr int growTicks = 22;
constexpr int shuffleTicks = 45;

/// Three colours on a large board can chain for very long, and a tally must not wrap around.
void addUpToLimit(int& total, int amount, int limit)
{
    total = std::min(total + amount, limit);
}

int ticksFor(const Clearing& clearing)
{
    if (clearing.isPair) {
        return pairTicks;
    }
    return clearing.caught.fired.all().empty() ? blinkTicks : powerTicks;
}

} // namespace

Rules::Rules(const Level& level, Seed seed)
    : supply_(seed)
    , board_(openingBoard(level, supply_))
    , atStart_(remainsOn(board_))
{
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
        turn_ = {.swap = swap, .isPair = isPair(board_.at(swap->first), board_.at(swap->second))};
        board_.swap(*swap);
        enter(Phase::Swapping, swapTicks, cells);
    } else if (!settled() && ++age_ == length_) {
        finishPhase(tick);
    }
}

BoardFacts Rules::facts(const Level& level) const
{
    BoardFacts facts{.atStart = atStart_};
    if (level.goal.remove != Removal()) {
        facts.left = remainsOn(board_);
    }
    for (const Cell cell : board_.area()) {
        facts.coloredBlocks += canMatch(board_.colorAt(cell)) ? 1 : 0;
    }
    return facts;
}

int Rules::fallTicks(int rows)
{
    constexpr int forOneRow = 10;
    return static_cast<int>(std::lround(forOneRow * std::sqrt(rows))); // It accelerates evenly.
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
    case Phase::Leaving:
        removeAcorns(tick);
        return dropTiles(tick);
    case Phase::Growing:
        board_.at(*involved_.first()) = {Color::Ivy};
        return endMove(tick);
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
    });
    clearing_.cracked.forEach([&](Cell cell) {
        turn_.removedIvy = turn_.removedIvy || board_.colorAt(cell) == Color::Ivy;
    });
    tick.events.popped = involved_;
    tick.events.pieces = {.cracked = clearing_.cracked,
                          .unlocked = clearing_.unlocked,
                          .wiped = clearing_.wiped,
                          .made = clearing_.made.cells.all()};
    std::exchange(clearing_, {}).applyTo(board_);
}

void Rules::removeAcorns(const Tick& tick)
{
    tick.tally.cleared[Color::Acorn] += involved_.size();
    involved_.forEach([&](Cell cell) { board_.at(cell) = {}; });
}

void Rules::dropTiles(const Tick& tick)
{
    // With few colours and wide extras, chance alone would keep one move going for hours.
    constexpr int longestLuckyChain = 50;
    const bool isRandomOpening = !turn_.swap && startsAtRandom(tick.level);
    const int longestFall = turn_.chain >= longestLuckyChain || isRandomOpening
                                ? supply_.dropAndRefillCalmly(board_, tick.level)
                                : supply_.dropAndRefill(board_, tick.level);
    if (longestFall > 0) {
        enter(Phase::Falling, fallTicks(longestFall));
    } else {
        lookForRuns(tick);
    }
}

void Rules::landTiles(const Tick& tick)
{
    for (const Cell cell : board_.area()) {
        if (Tile& tile = board_.at(cell); tile.fell > 0) {
            tile = tile.atRest();
            tick.events.landed.insert(cell);
        }
    }
}

void Rules::lookForRuns(const Tick& tick)
{
    if (const Runs runs = findRuns(board_); !runs.all.empty() || turn_.isPair) {
        beginClearing(tick, runs);
    } else if (const CellSet acorns = acornsOnFloor(board_); !acorns.empty()) {
        tick.events.pieces.acornsLeave = true;
        enter(Phase::Leaving, leaveTicks, acorns);
    } else {
        growIvy(tick);
    }
}

void Rules::beginClearing(const Tick& tick, const Runs& runs)
{
    ++turn_.chain;
    clearing_ =
        clearingOf(board_, runs, tick.level.cascade, turn_.chain == 1 ? turn_.swap : std::nullopt,
                   std::exchange(turn_.isPair, false));
    enter(Phase::Blinking, ticksFor(clearing_), clearing_.removed);
    Match match{.cells = involved_, .size = runs.all.size(), .chain = turn_.chain};
    involved_.forEach([&](Cell cell) { match.points += pointsFor(cell); });
    tick.report(match);
}

void Rules::growIvy(const Tick& tick)
{
    const bool mayGrow = atStart_.ivy > 0 && turn_.swap && !turn_.removedIvy;
    const std::optional<Cell> cell = mayGrow ? nextIvyCell(board_) : std::nullopt;
    if (!cell) {
        return endMove(tick);
    }
    CellSet overgrown;
    overgrown.insert(*cell);
    tick.events.pieces.ivyGrows = true;
    enter(Phase::Growing, growTicks, overgrown);
}

void Rules::endMove(const Tick& tick)
{
    turn_ = {};
    const bool mayShuffle = tick.level.cascade.stuck == Stuck::Shuffle && !supply_.isBlind();
    if (hasMove(board_, supply_, tick.level)) {
        enter(Phase::Settled, 0);
    } else if (mayShuffle && shuffle(board_, supply_, tick.level)) {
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
    return (flatTile + perPattern * board_.at(cell).pattern)
           * std::min(turn_.chain, ranges::chain.high);
}

bool Rules::isAtRest(const Level& level) const
{
    Board board = board_;
    const bool nothingFalls = TileSupply(supply_).dropAndRefill(board, level) == 0;
    return nothingFalls && findRuns(board_).all.empty() && acornsOnFloor(board_).empty()
           && hasMove(board_, supply_, level);
}

} // namespace chainfall::cascade
