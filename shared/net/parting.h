#pragma once

#include <QString>

namespace chainfall::net {

/// Why two players are not, or no longer, together.
struct Parting {
    enum class Cause {
        Left,
        RivalLeft,
        TimedOut,
        OlderRival,
        NewerRival,
        Foul, ///< The rival sent what no honest program would.
        OutOfStep,
        Unreachable,
        NoSuchRoom,
        RoomTaken,
        RelayFull,
        RoomExpired,
    };

    Cause cause = Cause::Left;
    QString detail = {}; ///< The rival's release, or the system's words. Plain text.

    /// A sentence or two for the player.
    QString text() const;
};

/// Throws a `Parting`, which ends the meeting, unless the rival has kept a rule.
inline void insist(bool isKept, Parting::Cause cause = Parting::Cause::Foul)
{
    if (!isKept) {
        throw Parting{cause};
    }
}

} // namespace chainfall::net
