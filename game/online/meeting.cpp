#include "game/online/meeting.h"

namespace chainfall::game {

Meeting::Meeting(Clock& clock, std::unique_ptr<net::Link> link, const net::Wish& wish,
                 const net::Surroundings& surroundings, std::optional<net::Invitation> toShare)
    : pin_(clock)
    , peer_(std::move(link), wish, surroundings)
    , toShare_(std::move(toShare))
{
    connect(&clock, &Clock::ticked, this, &Meeting::tick);
}

void Meeting::tick()
{
    peer_.tick();
    if (std::exchange(starts_, peer_.starts()) != peer_.starts()) {
        emit started();
    }
    emit ticked();
}

PerPlayer<QString> Meeting::names() const
{
    return {peer_.nameOf(peer_.side()), peer_.nameOf(1 - peer_.side())};
}

QString Meeting::pingText() const
{
    const std::optional<int> ping = peer_.channel().ping();
    return ping && outageText().isEmpty() ? tr("%1 ms").arg(*ping) : QStringLiteral("–");
}

QString Meeting::outageText() const
{
    const std::optional<int> left = peer_.channel().ticksLeftToComeBack();
    return left ? tr("The connection is lost. Waiting for it: %1 s").arg(secondsBegun(*left))
                : QString();
}

} // namespace chainfall::game
