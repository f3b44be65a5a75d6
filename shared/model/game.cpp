#include "model/game.h"

#include "model/contract.h"
#include "model/validate.h"

#include <algorithm>
#include <utility>

namespace chainfall {
namespace {

constexpr int centisecondsInSecond = 100;

} // namespace

Game::AnyRules Game::rulesFor(const Level& level, Seed seed)
{
    CHAINFALL_EXPECT(validate(level).empty());
    if (level.rules == RuleSet::Cascade) {
        return cascade::Rules(level, seed);
    }
    return stack::Rules(level, seed);
}

Game::Game(SharedLevel level, Seed seed)
    : level_(std::move(level))
    , seed_(seed)
    , rules_(rulesFor(*level_, seed))
    , countdown_(level_->start == Start::Countdown ? countdownTicks : 0)
    , waiting_(level_->start == Start::FirstInput || level_->start == Start::FirstSwap)
{
}

Events Game::step(const Input& input)
{
    Events events;
    if (isOver()) {
        return events;
    }
    if (countdown_ > 0) {
        --countdown_;
        return events;
    }
    if (waiting_ && !wakesOn(input)) {
        events.refused = input.swap;
        return events;
    }

    if (const auto swap = dueSwap(input.swap)) {
        if (accepts(*swap)) {
            events.swapped = swap;
        } else {
            events.refused = swap;
        }
    }
    waiting_ = false;
    ++tick_;
    tally_.moves += events.swapped ? 1 : 0;
    const Tick tick{*level_, tick_, tally_, events};
    std::visit([&](auto& rules) { rules.step(tick, events.swapped, input.raise); }, rules_);
    if (held_ && events.rowEntered) {
        held_ = Swap{held_->first.above(), held_->second.above()};
    }
    judge();
    return events;
}

Events Game::windDown()
{
    Events events;
    if (!settled()) {
        const Tick tick{*level_, tick_, tally_, events};
        std::visit([&](auto& rules) { rules.step(tick, std::nullopt, false); }, rules_);
    }
    return events;
}

bool Game::isInDanger() const
{
    return level_->rise && !isOver() && stack().well().height() > stack::dangerRow;
}

void Game::begin()
{
    countdown_ = 0;
    waiting_ = false;
}

void Game::skipIdleTicks(int most)
{
    if (isOver() || tick_ == 0) {
        return;
    }
    int ticks = std::min(
        most, std::visit([&](auto& rules) { return rules.idleTicks(*level_, tick_); }, rules_));
    const int untilSurvived = level_->goal.survive.value_or(0) * ticksPerSecond - tick_;
    for (const int untilJudged : {ticksLeft().value_or(0), untilSurvived}) {
        if (untilJudged > 0) {
            ticks = std::min(ticks, untilJudged - 1);
        }
    }
    if (ticks > 0) {
        tick_ += ticks;
        std::visit([&](auto& rules) { rules.idle(ticks); }, rules_);
    }
}

Game Game::asSeen() const
{
    Game seen = *this;
    seen.seed_ = 0;
    std::visit([&](auto& rules) { rules.forgetUnseen(*level_); }, seen.rules_);
    return seen;
}

bool Game::settled() const
{
    return waiting_ || std::visit([](const auto& rules) { return rules.settled(); }, rules_);
}

bool Game::accepts(Swap swap) const
{
    return movesLeft() != 0
           && std::visit([&](const auto& rules) { return rules.accepts(*level_, swap); }, rules_);
}

std::vector<std::string> Game::picture() const
{
    return std::visit([](const auto& rules) { return rules.picture(); }, rules_);
}

Color Game::blockAt(Cell cell) const
{
    return std::visit([&](const auto& rules) { return rules.blockAt(cell); }, rules_);
}

std::vector<Swap> Game::acceptedSwaps() const
{
    std::vector<Swap> swaps;
    for (const Cell cell : playAreaOf(*level_)) {
        for (const Swap swap : {Swap{cell, cell.right()}, Swap{cell, cell.above()}}) {
            if (accepts(swap)) {
                swaps.push_back(swap);
            }
        }
    }
    return swaps;
}

BoardFacts Game::facts() const
{
    return std::visit([&](const auto& rules) { return rules.facts(*level_); }, rules_);
}

Stock Game::stock() const
{
    return std::visit([&](const auto& rules) { return rules.stock(*level_); }, rules_);
}

std::vector<Cell> Game::cellsWith(Color color) const
{
    return std::visit([&](const auto& rules) { return rules.cellsWith(color); }, rules_);
}

bool Game::areAlike(Swap swap) const
{
    return std::visit([&](const auto& rules) { return rules.areAlike(swap); }, rules_);
}

PositionKey Game::positionKey() const
{
    PositionKey key;
    std::visit([&](const auto& rules) { rules.identify(key); }, rules_);
    identifyProgress(key);
    return key;
}

void Game::identifyProgress(PositionKey& key) const
{
    addProgress(key, level_->goal, standing());
    if (runsOnClock(*level_)) {
        key.add(tick_);
        std::visit([&](const auto& rules) { rules.identifyClocks(key, *level_, tally_); }, rules_);
    }
}

std::optional<int> Game::movesLeft() const
{
    const std::optional<int>& limit = level_->limits.moves;
    return limit ? std::optional(*limit - tally_.moves) : std::nullopt;
}

std::optional<int> Game::ticksLeft() const
{
    if (!level_->limits.seconds) {
        return std::nullopt;
    }
    const auto won = static_cast<int>(std::int64_t{tally_.centisecondsWon} * ticksPerSecond
                                      / centisecondsInSecond);
    return std::max(0, *level_->limits.seconds * ticksPerSecond + won - tick_);
}

bool Game::wakesOn(const Input& input) const
{
    if (level_->start == Start::FirstSwap) {
        return input.swap && accepts(*input.swap);
    }
    return input != Input{};
}

/// Where swaps need a settled board, an early request is held until there is one.
std::optional<Swap> Game::dueSwap(std::optional<Swap> request)
{
    if (level_->swaps == Swaps::Live) {
        return request;
    }
    if (settled()) {
        return held_ ? std::exchange(held_, request) : request;
    }
    if (request) {
        held_ = request;
    }
    return std::nullopt;
}

void Game::judge()
{
    if (!std::visit([](const auto& rules) { return rules.canBeJudged(); }, rules_)) {
        return;
    }
    if (isMet(level_->goal, standing())) {
        outcome_ = Outcome::Won;
        return;
    }
    loss_ = spentLimit();
    if (loss_ != Loss::None) {
        outcome_ = Outcome::Lost;
    }
}

Loss Game::spentLimit() const
{
    if (ticksLeft() == 0) {
        return Loss::OutOfTime;
    }
    if (settled() && movesLeft() == 0) {
        return Loss::OutOfMoves;
    }
    if (settled() && level_->limits.oneChain && tally_.matches > 0) {
        return Loss::ChainEnded;
    }
    return std::visit([](const auto& rules) { return rules.loss(); }, rules_);
}

} // namespace chainfall
