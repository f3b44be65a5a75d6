#pragma once

// A flow knows which screen leads to which, for one part of the game.

#include "game/data/player_data.h"
#include "game/pads/gamepads.h"
#include "game/window/screen_stack.h"

namespace chainfall::game {

/// What every flow has to hand.
struct Lobby {
    Clock& clock;
    ScreenStack& screens;
    PlayerData& player;
    Gamepads& pads;
    ScreenStack::Step showTitle;
    /// Over the game that is being played.
    ScreenStack::Step coverWithSettings;
    std::function<void(const QStringList& arguments)> openEditor;

    void say(const QString& title, const QString& text) const { screens.notice().say(title, text); }

    /// Shows a screen on which a game is played. Its pause offers the settings.
    template <typename View, typename... Arguments>
    View* play(const ScreenStack::Step& back, Arguments&&... arguments) const
    {
        auto* view = screens.show<View>(back, std::forward<Arguments>(arguments)...);
        view->addPauseChoice(makeSettingsAction(view));
        return view;
    }

    QAction* makeSettingsAction(QWidget* view) const;
};

} // namespace chainfall::game
