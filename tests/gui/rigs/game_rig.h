#pragma once

#include "game/game_window.h"
#include "game/versus/versus_view.h"
#include "tests/gui/rigs/driving.h"
#include "tests/gui/rigs/pretend_network.h"

namespace chainfall::test {

/// The game's real window, with a clock that the test drives, and a data folder and a network of
/// its own.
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
    template <typename ScreenType>
    ScreenType& screen() const
    {
        QCoreApplication::processEvents();
        require(shows<ScreenType>(), u"another screen is shown"_s);
        return *qobject_cast<ScreenType*>(window.currentScreen());
    }
    /// Steps a chooser on by clicks until it shows an option that begins so.
    void choose(const char* chooser, const QString& option) const;
    /// From the settings or the bindings, clicks the slot with this accessible name and presses
    /// a key.
    void rebind(const QString& slot, Qt::Key key) const;
    /// From the title screen to the first round's first tick.
    game::VersusView& startMatch(const QString& left, const QString& right);
    /// Lets the clock run until the banner is shown.
    void runUntil(const Banner& banner);
    /// The files of the replays folder.
    QStringList replayFiles() const;
    /// What a screen reader would say of each card of the screen's list.
    QStringList cards() const;
    void clickCard(int index) const;
    game::Mark storedMark(const char* level, const char* pack = "test") const;

    const Sandbox& files;
    Clock clock{Clock::Drive::Manual};
    PretendNetwork network{clock};
    QStringList launched;
    game::GameWindow window;
};

} // namespace chainfall::test
