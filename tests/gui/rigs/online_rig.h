#pragma once

#include "game/online/online_duel_view.h"
#include "game/online/race_view.h"
#include "game/online/room_screen.h"
#include "tests/gui/rigs/game_rig.h"

namespace chainfall::test {

inline void goOnline(GameRig& rig)
{
    click(rig.window, "versus");
    click(rig.window, "online");
}

/// From the title screen to a room that the friend has come to.
inline net::Peer& meetFriend(GameRig& rig, const QString& name = u"Bo"_s, int strength = 3)
{
    goOnline(rig);
    click(rig.window, "host");
    net::Peer& peer = rig.network.friendComes(name, strength);
    rig.clock.advance(ticksPerSecond);
    return peer;
}

/// Both say that they are ready, in the room or under a result. The countdown passes.
template <typename View>
View& startRound(GameRig& rig)
{
    click(rig.window, "ready");
    rig.network.friendsPeer().setReady(true);
    rig.clock.advance(Game::countdownTicks + 2 * ticksPerSecond);
    return rig.screen<View>();
}

inline game::OnlineDuelView& startDuel(GameRig& rig)
{
    meetFriend(rig);
    return startRound<game::OnlineDuelView>(rig);
}

inline game::RaceView& startRace(GameRig& rig, int strength = 1)
{
    meetFriend(rig, u"Bo"_s, strength).chooseGame(true);
    rig.clock.advance(10);
    return startRound<game::RaceView>(rig);
}

inline void loseOnline(GameRig& rig)
{
    auto& view = rig.screen<game::OnlineDuelView>();
    QTest::keyPress(&view, Qt::Key_X);
    rig.runUntil(view.banner());
}

} // namespace chainfall::test
