#include "play/duel_session.h"

namespace chainfall {

PerPlayer<Events> DuelSession::tick(InputSource& first, InputSource& second)
{
    if (duel_.isOver()) {
        return {aftermaths_[0].tick(duel_.game(0)), aftermaths_[1].tick(duel_.game(1))};
    }
    const DuelStep step = stepDuel(duel_, first, second);
    record(step, moves_);
    return step.events;
}

bool DuelSession::isMoving() const
{
    return !duel_.isOver() || !shown(0).settled() || !shown(1).settled();
}

} // namespace chainfall
