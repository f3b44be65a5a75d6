#include "solver/computer/deliberation.h"

#include "model/stack/matching.h"

#include <algorithm>
#include <functional>

namespace chainfall::computer {
namespace {

constexpr int mostStepsAhead = 120;
constexpr int mostStepsInRehearsal = 600;
constexpr int mostRehearsals = 5;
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
    forecast.comboBlocks += match.size - 3;
    forecast.hitsSlab = forecast.hitsSlab || match.slabCells > 0;
}

void sortByWorth(std::vector<Idea>& ideas)
{
    std::ranges::stable_sort(ideas, std::greater(), &Idea::worth);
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
        start_.level().rise && start_.settled() && start_.stack().well().height() < skill_.raisesTo;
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
    sortByWorth(ideas_);
    ideas_.resize(std::min<std::size_t>(ideas_.size(), mostRehearsals));
    if (ideas_.empty()) {
        return Stage::Done;
    }
    worthOfNothing_ = worthInRehearsal({}).value_or(0);
    return Stage::Rehearse;
}

/// It stops as soon as a plan has done as well as the next one promises.
Deliberation::Stage Deliberation::rehearseNext()
{
    const Plan& plan = ideas_[rehearsed_++].plan;
    if (const auto worth = worthInRehearsal(plan);
        worth && *worth - worthOfNothing_ > best_.worth) {
        best_ = {plan, *worth - worthOfNothing_};
    }
    const bool goesOn =
        rehearsed_ < std::ssize(ideas_) && ideas_[rehearsed_].worth - whim > best_.worth;
    return goesOn ? Stage::Rehearse : Stage::Done;
}

std::optional<int> Deliberation::worthInRehearsal(const Plan& plan) const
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
    const Forecast shape = Diagram(game.stack().well(), 0).playOut();
    forecast.height = shape.height;
    forecast.roughness = shape.roughness;
    return worthOf(forecast, plan.actionsFrom(hand_.cursor()) * skill_.pace, skill_);
}

} // namespace chainfall::computer
