#include "view/sound/board_sounds.h"

#include "model/stack/breaking.h"

#include <algorithm>
#include <utility>

namespace chainfall {

std::vector<Cue> BoardSounds::follow(const Events& events, const Game& game)
{
    followMoves(events);
    if (game.level().rules == RuleSet::Cascade) {
        followCascadePops(events.popped);
        followPieces(events, game.cascade());
    }
    if (events.match) {
        followMatch(*events.match);
    }
    if (game.level().rules == RuleSet::Stack) {
        followStackPops(events, game.stack().well());
        followStopTime(events, game);
        followUncovering(game);
    }
    followClocks(game);
    return std::exchange(cues_, {});
}

void BoardSounds::add(Sound sound, int step, float delay)
{
    cues_.push_back({sound, step, pan_, delay});
}

void BoardSounds::addThoseThatHappened(std::initializer_list<std::pair<bool, Sound>> sounds)
{
    for (const auto& [happened, sound] : sounds) {
        if (happened) {
            add(sound);
        }
    }
}

void BoardSounds::followMoves(const Events& events)
{
    addThoseThatHappened({{events.swapped.has_value(), Sound::Swap},
                          {events.refused.has_value(), Sound::Refuse},
                          {!events.landed.empty(), Sound::Land},
                          {events.slabCellsLanded > 0, Sound::SlabLand},
                          {events.rowEntered, Sound::Row},
                          {events.shuffled, Sound::Shuffle}});
}

void BoardSounds::followPieces(const Events& events, const cascade::Rules& rules)
{
    const PieceEvents& pieces = events.pieces;
    addThoseThatHappened({{!pieces.cracked.empty(), Sound::Splinter},
                          {!pieces.unlocked.empty(), Sound::Snap},
                          {!pieces.wiped.empty(), Sound::Wipe},
                          {!pieces.made.empty(), Sound::NewPower},
                          {pieces.acornsLeave, Sound::AcornOut},
                          {pieces.ivyGrows, Sound::Creep}});
    if (events.match) {
        const cascade::PowerCells& fired = rules.clearing().caught.fired;
        addThoseThatHappened({{!(fired.rows | fired.columns).empty(), Sound::Sweep},
                              {!fired.bombs.empty(), Sound::Burst},
                              {!fired.prisms.empty(), Sound::Prism},
                              {rules.clearing().isPair, Sound::Pair}});
    }
}

void BoardSounds::followMatch(const Match& match)
{
    // Leaves room above for the blocks of a late link to climb one by one.
    constexpr int highestChainStep = 11;
    constexpr int highestComboStep = 8;
    chainStep_ = std::min(match.chain - 1, highestChainStep);
    add(Sound::Match, chainStep_);
    if (match.isCombo()) {
        add(Sound::Combo, std::min(match.size - Match::smallestCombo, highestComboStep));
    }
    if (match.isLink()) {
        add(Sound::Chain, std::min(match.chain - 2, highestChainStep));
    }
    if (match.slabCells > 0) {
        add(Sound::SlabBreak);
    }
}

void BoardSounds::followStackPops(const Events& events, const stack::Well& well)
{
    for (const Cell cell : stack::visibleArea) {
        int& step = popSteps_[cell.row][cell.column];
        if (events.match && events.match->cells.contains(cell)) {
            step = chainStep_ + well.at(cell).popOrder - 1;
        }
        if (events.popped.contains(cell)) {
            add(Sound::Pop, step);
        }
    }
}

/// Stop time means nothing where the stack does not rise, and a level's own is not earned.
void BoardSounds::followStopTime(const Events& events, const Game& game)
{
    const int stopTime = game.stack().riser().stopTime();
    const bool earns = events.match && (events.match->isCombo() || events.match->isLink());
    if (game.level().rise && earns && stopTime > stopTime_) {
        add(Sound::Stop);
    }
    stopTime_ = stopTime;
}

/// Tiles all vanish in one tick, so their pops are spread into a ripple.
void BoardSounds::followCascadePops(const CellSet& popped)
{
    constexpr int mostPops = 6;
    constexpr float secondsApart = 0.04F;
    for (int pop = 0; pop < std::min(popped.size(), mostPops); ++pop) {
        add(Sound::Pop, chainStep_ + pop, secondsApart * static_cast<float>(pop));
    }
}

void BoardSounds::followUncovering(const Game& game)
{
    const stack::Well& well = game.stack().well();
    CellSet uncovered;
    bool grew = false;
    for (const Cell cell : stack::visibleArea) {
        const stack::Square& square = well.at(cell);
        if (square.isSlab() && well.slabOf(square).motion == stack::Motion::Breaking
            && stack::isUncovered(well, cell, stack::tempoOf(game.level()))) {
            uncovered.insert(cell);
            grew = grew || !uncovered_.contains(cell);
        }
    }
    if (grew) {
        // Each six climb from a note above the last six, so that a large slab keeps rising.
        constexpr int rounds = 8;
        const int before = uncovered.size() - 1;
        add(Sound::Uncover, before % stack::columns + before / stack::columns % rounds);
    }
    uncovered_ = uncovered;
}

void BoardSounds::followClocks(const Game& game)
{
    const int countdown = secondsBegun(game.countdown());
    if (std::exchange(countdownSeconds_, countdown) != countdown) {
        add(countdown > 0 ? Sound::Countdown : Sound::Go);
    }

    constexpr int warnedSeconds = 10;
    constexpr int urgentSeconds = 3;
    const int left = secondsBegun(game.ticksLeft().value_or(0));
    if (left < secondsLeft_ && left > 0 && left <= warnedSeconds) {
        add(Sound::LastSeconds, std::max(0, urgentSeconds + 1 - left));
    }
    secondsLeft_ = left;
}

} // namespace chainfall
