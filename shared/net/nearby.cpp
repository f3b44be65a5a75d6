#include "net/nearby.h"

#include "model/level.h"
#include "net/plain_name.h"

namespace chainfall::net {

void NearbyGames::hear(const QByteArray& datagram, const QString& sender)
{
    const auto read = decode<std::variant<Announcement>>(datagram);
    const Announcement said = read ? std::get<Announcement>(*read) : Announcement{};
    if (said.program != Announcement{}.program || said.port < 1 || said.port > UINT16_MAX
        || !isToken(said.room)) {
        return;
    }
    const NearbyGame game{plainName(said.name), Invitation::at(sender, said.port, said.room)};
    // A host with two addresses is heard twice.
    const auto known = std::ranges::find(heard_, said.room,
                                         [](const Heard& one) { return one.game.invitation.room; });
    const auto fromSender =
        std::ranges::count(heard_, game.invitation.place.host(),
                           [](const Heard& one) { return one.game.invitation.place.host(); });
    if (known != heard_.end()) {
        known->ticksAgo = known->game == game ? 0 : known->ticksAgo;
    } else if (std::ssize(heard_) < most && fromSender < mostFromOneSender) {
        heard_.push_back({game});
    }
}

void NearbyGames::tick()
{
    for (Heard& one : heard_) {
        ++one.ticksAgo;
    }
    std::erase_if(heard_, [](const Heard& one) { return one.ticksAgo > 4 * ticksPerSecond; });
}

std::vector<NearbyGame> NearbyGames::list() const
{
    std::vector<NearbyGame> games;
    std::ranges::transform(heard_, std::back_inserter(games), &Heard::game);
    return games;
}

} // namespace chainfall::net
