#include "net/parting.h"

#include <QCoreApplication>

namespace chainfall::net {
namespace {

struct Online {
    Q_DECLARE_TR_FUNCTIONS(Online)
};

} // namespace

QString Parting::text() const
{
    const QString ours = QStringLiteral(CHAINFALL_VERSION);
    switch (cause) {
    case Cause::Left:
        return Online::tr("You have left.");
    case Cause::RivalLeft:
        return Online::tr("Your rival has left.");
    case Cause::TimedOut:
        return Online::tr("The connection did not come back within 30 seconds.");
    case Cause::OlderRival:
        return Online::tr(
                   "Your rival has an older Chainfall (%1; yours is %2), and must update it.")
            .arg(detail, ours);
    case Cause::NewerRival:
        return Online::tr("Your rival has a newer Chainfall (%1; yours is %2). Update yours.")
            .arg(detail, ours);
    case Cause::Foul:
        return Online::tr("The other side sent something that the rules do not allow.");
    case Cause::OutOfStep:
        return Online::tr("The two programs no longer agree on the game, so it cannot go on.");
    case Cause::Unreachable:
        return Online::tr("Nobody answers at that address: %1.").arg(detail);
    case Cause::NoSuchRoom:
        return Online::tr("No game there has this invitation. Was all of it copied?");
    case Cause::RoomTaken:
        return Online::tr("That game already has two players.");
    case Cause::RelayFull:
        return Online::tr("The relay is full. Try again later.");
    case Cause::RoomExpired:
        break;
    }
    return Online::tr("The relay has closed the room, since nobody came.");
}

} // namespace chainfall::net
