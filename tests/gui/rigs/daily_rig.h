#pragma once

#include "game/daily/daily_view.h"
#include "game/data/time_source.h"
#include "tests/gui/rigs/game_rig.h"

namespace chainfall::test {

/// For as long as it lives, the date and the passing of time are the test's to set.
struct PretendedTime {
    explicit PretendedTime(QDate day) : today(day)
    {
        game::timeSource() = {[this] { return today; }, [this] { return now; }};
    }
    ~PretendedTime() { game::timeSource() = {}; }
    Q_DISABLE_COPY_MOVE(PretendedTime)

    QDate today;
    std::chrono::steady_clock::time_point now;
};

inline Player awaitDaily(GameRig& rig)
{
    require(eventually([&] { return !rig.screen<game::DailyView>().isPreparing(); }),
            u"no puzzle came"_s);
    return rig.player();
}

inline void solveDaily(GameRig& rig)
{
    const Player player = awaitDaily(rig);
    for (const Move& move : Moves(player.game().level().solution)) {
        player.swapByKeys(move.swap.value());
    }
}

/// As a gamepad's driver reports it.
inline void tapPad(GameRig& rig, std::initializer_list<PadButton> buttons)
{
    for (const PadButton button : buttons) {
        QCoreApplication::processEvents();
        emit rig.window.gamepads().changed(0, button, true);
        emit rig.window.gamepads().changed(0, button, false);
    }
}

} // namespace chainfall::test
