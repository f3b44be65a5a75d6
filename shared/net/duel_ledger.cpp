#include "net/duel_ledger.h"

#include "model/input_source.h"
#include "net/checksum.h"
#include "net/parting.h"

namespace chainfall::net {

DuelLedger::DuelLedger(const DuelSetup& setup, int side, Send send)
    : side_(side)
    , send_(std::move(send))
    , duel_(setup)
{
}

void DuelLedger::add(const Deed& own)
{
    constexpr int bytesInBatch = 3 * 2; // Twenty notes a second are light on a relay.
    open_[side_].push_back(own);
    if (!duel_.isOver()) {
        unsent_ += bytesOf(own);
    }
    enterPairs();
    if (unsent_.size() >= bytesInBatch) {
        flush();
    }
}

void DuelLedger::flush()
{
    if (!unsent_.isEmpty()) {
        send_(Inputs{std::exchange(unsent_, {}), lead()});
    }
}

void DuelLedger::take(const Inputs& inputs)
{
    const int transit = duel_.setup().transit;
    const std::vector<Deed> deeds = deedsIn(inputs.ticks);
    std::ranges::copy(deeds, std::back_inserter(open_[1 - side_]));
    insist(std::ssize(open_[1 - side_]) <= std::ssize(ahead()) + transit);
    rivalLead_ = std::clamp(inputs.lead, -transit, transit);
    enterPairs();
}

void DuelLedger::take(const Check& check)
{
    insist(!unanswered_.empty() && unanswered_.front() == check.checksum,
           Parting::Cause::OutOfStep);
    unanswered_.pop_front();
}

void DuelLedger::enterPairs()
{
    while (!open_[0].empty() && !open_[1].empty() && !duel_.isOver()) {
        const Deeds deeds{open_[0].front(), open_[1].front()};
        open_[0].pop_front();
        open_[1].pop_front();
        enter(deeds);
    }
}

/// A player sends only the swaps that their own well took, so the rules must take each.
void DuelLedger::enter(const Deeds& deeds)
{
    constexpr int mostUnanswered = 10;
    const DuelStep step = stepDuel(duel_, {deeds[0].input, deeds[1].input});
    insist(step.events[1 - side_].swapped == deeds[1 - side_].input.swap);
    record(step, moves_);
    entered_.push_back(deeds);
    if (step.tick && (*step.tick % ticksPerSecond == 0 || duel_.isOver())) {
        flush(); // The rival needs the inputs to get the sum.
        unanswered_.push_back(checksumOf(duel_));
        send_(Check{unanswered_.back()});
        insist(std::ssize(unanswered_) <= mostUnanswered);
    }
}

} // namespace chainfall::net
