#include "play/duel_match.h"

#include "model/contract.h"

namespace chainfall {

DuelMatch::DuelMatch(const DuelSetup& setup) : standing_(setup), round_(Duel(standing_.nextRound()))
{
}

DuelMatch DuelMatch::practiceFrom(const Duel& position)
{
    DuelMatch match(position.setup());
    match.round_ = DuelSession(position);
    match.isPractice_ = true;
    return match;
}

bool DuelMatch::isOver() const
{
    return isPractice_ ? round_.duel().isOver() : standing_.isOver();
}

PerPlayer<Events> DuelMatch::tick(InputSource& first, InputSource& second)
{
    const bool wasOver = round_.duel().isOver();
    const PerPlayer<Events> events = round_.tick(first, second);
    if (!wasOver && round_.duel().isOver() && !isPractice_) {
        standing_.record(round_.duel().result());
    }
    return events;
}

void DuelMatch::startNextRound()
{
    CHAINFALL_EXPECT(round_.duel().isOver() && !isOver());
    round_ = DuelSession(Duel(standing_.nextRound()));
    ++roundNumber_;
}

} // namespace chainfall
