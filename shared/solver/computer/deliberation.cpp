#include "solver/computer/deliberation.h"

#include "model/stack/matching.h"

#include <algorithm>
#include <functional>

namespace chainfall::computer {
namespace {

constexpr int mostStepsAhead = 120;
constexpr int mostStepsInRehearsal = 600;
constexpr int mostRehearsals = 5;
constexpr int foreseenInTick = 6;
constexpr int whim = 8; ///< Ideas whose worths are this close may change places.

/// Nothing moves, although blocks may be clearing and slabs breaking.
bool isCalm(const Game& game)
{
    const stack::Well& well = game.stack().well();
    const auto isStill = [](const stack::Square& square) {
        return square.is(stack::Motion::Resting) || square.is(stack::Motion::Clearing);
    };
    if (game.stack().riser().raising()) {
        return false;
    }
    return game.settled()
           || (std::ranges::all_of(well.usedSquares(), isStill) && !well.hasFallingSlab()
               && game.stack().latelyBusy() && stack::findMatch(well).empty());
}

int ticksUntilCollapse(const stack::Well& well)
{
    int ticks = latestTick;
    for (const stack::Square& square : well.usedSquares()) {
        ticks = square.is(stack::Motion::Clearing) ? std::min<int>(ticks, square.timer) : ticks;
    }
    for (const stack::Slab& slab : well.slabs()) {
        ticks = slab.motion == stack::Motion::Breaking ? std::min<int>(ticks, slab.timer) : ticks;
    }
    return ticks;
}

void noteMatch(Forecast& forecast, const Match& match)
{
    forecast.chain = std::max(forecast.chain, match.chain);
    forecast.comboBlocks += match.size - shortestLine;
    forecast.hitsSlab = forecast.hitsSlab || match.slabCells > 0;
}

void sortByPromise(std::vector<Idea>& ideas)
{
    std::ranges::stable_sort(ideas, std::greater(), &Idea::promise);
}

void keepFirst(std::vector<Idea>& ideas, int count)
{
    ideas.resize(std::min(ideas.size(), static_cast<std::size_t>(count)));
}

} // namespace

Deliberation::Deliberation(Game seen, const Hand& hand, const Skill& skill)
    : start_(std::move(seen))
    , hand_(hand)
    , skill_(skill)
{
}

void Deliberation::proceed(Random& random)
{
    switch (stage_) {
    case Stage::LookAhead:
        stage_ = lookAhead();
        break;
    case Stage::Sift:
        stage_ = sift(random);
        break;
    case Stage::Foresee:
        stage_ = foresee();
        break;
    case Stage::Rehearse:
        stage_ = rehearseNext();
        break;
    case Stage::Done:
        break;
    }
}

/// Plans are for the first calm board after the reaction time.
Deliberation::Stage Deliberation::lookAhead()
{
    const int earliest = start_.tick() + skill_.reaction;
    for (int steps = 0; steps < mostStepsAhead && !start_.isOver(); ++steps) {
        if (start_.tick() >= earliest && isCalm(start_)) {
            break;
        }
        start_.skipIdleTicks(earliest - start_.tick() - 1);
        start_.step();
    }
    hand_.watch(start_);
    wantsRaise_ =
        start_.level().rise && start_.settled() && needsRaise(situation().board.shape(), skill_);
    return wantsRaise_ ? Stage::Done : Stage::Sift;
}

Situation Deliberation::situation() const
{
    const stack::Rules& rules = start_.stack();
    return {Diagram(rules.well(), rules.chainCounter()), hand_.cursor(),
            ticksUntilCollapse(rules.well())};
}

Deliberation::Stage Deliberation::sift(Random& random)
{
    ideas_ = ideasFor(situation(), skill_);
    for (Idea& idea : ideas_) {
        idea.worth += random.below(whim);
    }
    sortByPromise(ideas_);
    if (skill_.foresight == 0 || !start_.settled()) {
        return shortlist();
    }
    keepFirst(ideas_, skill_.foresight);
    return Stage::Foresee;
}

/// A plan that gains nothing may clear the way for one that does.
Deliberation::Stage Deliberation::foresee()
{
    for (int count = 0; count < foreseenInTick && foreseen_ < std::ssize(ideas_); ++count) {
        Idea& idea = ideas_[foreseen_++];
        idea.prospect = prospectOf(idea.plan);
    }
    return foreseen_ < std::ssize(ideas_) ? Stage::Foresee : shortlist();
}

/// A bird in the hand is worth more, or else it would prepare for ever.
int Deliberation::prospectOf(const Plan& plan) const
{
    Situation after = situation();
    for (const Cell left : plan.swaps()) {
        after.board.swap(left);
        after.cursor = left;
    }
    if (after.board.isClearing()) {
        after.ticksLeft = stack::tempoOf(start_.level()).clearTicks(shortestLine) - skill_.reaction;
    }
    int best = 0;
    for (const Idea& idea : ideasFor(after, skill_)) {
        best = std::max(best, idea.worth);
    }
    return best * 2 / 3;
}

Deliberation::Stage Deliberation::shortlist()
{
    std::erase_if(ideas_, [](const Idea& idea) { return idea.promise() < whim; });
    sortByPromise(ideas_);
    keepFirst(ideas_, mostRehearsals);
    if (ideas_.empty()) {
        return Stage::Done;
    }
    worthOfNothing_ = worthInRehearsal({});
    return Stage::Rehearse;
}

/// It stops as soon as a plan has done as well as the next one promises.
Deliberation::Stage Deliberation::rehearseNext()
{
    Idea& idea = ideas_[rehearsed_++];
    idea.worth = worthInRehearsal(idea.plan) - worthOfNothing_;
    if (idea.promise() > best_.promise()) {
        best_ = idea;
    }
    const bool goesOn =
        rehearsed_ < std::ssize(ideas_) && ideas_[rehearsed_].promise() - whim > best_.promise();
    return goesOn ? Stage::Rehearse : Stage::Done;
}

int Deliberation::worthInRehearsal(const Plan& plan) const
{
    Game game = start_;
    Hand hand = hand_;
    hand.take(plan, game);
    Forecast forecast{.chain = std::max(game.stack().chainCounter(), game.settled() ? 0 : 1)};
    for (int steps = 0; steps < mostStepsInRehearsal && !game.isOver(); ++steps) {
        if (hand.isIdle() && game.settled()) {
            break;
        }
        game.skipIdleTicks(hand.isIdle() ? latestTick : hand.restingTicks(game));
        if (const Events events = game.step(hand.act(game)); events.match) {
            noteMatch(forecast, *events.match);
        }
    }
    forecast.shape = Diagram(game.stack().well(), 0).shape();
    return worthOf(forecast, plan.actionsFrom(hand_.cursor()), skill_);
}

} // namespace chainfall::computer
