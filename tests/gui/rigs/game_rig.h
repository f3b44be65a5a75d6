#pragma once

#include "game/game_window.h"
#include "tests/gui/rigs/driving.h"

namespace chainfall::test {

/// The game's real window, with a clock that the test drives and a data folder of its own.
class GameRig {
public:
    explicit GameRig(const Sandbox& sandbox);

    /// Writes the levels to a pack, and plays the first.
    Player play(const QByteArray& levels);
    Player player();
    /// Empty if none is shown.
    QString notice() const;
    template <typename ScreenType>
    bool shows() const
    {
        return qobject_cast<ScreenType*>(window.currentScreen()) != nullptr;
    }
    /// What a screen reader would say of each card of the screen's list.
    QStringList cards() const;
    void clickCard(int index) const;
    game::Mark storedMark(const char* level, const char* pack = "test") const;

    const Sandbox& files;
    Clock clock{Clock::Drive::Manual};
    QStringList launched;
    game::GameWindow window;
};

} // namespace chainfall::test
