#pragma once

// A flow knows which screen leads to which, for one part of the game.

#include "game/data/player_data.h"
#include "game/pads/gamepads.h"
#include "game/window/screen_stack.h"
#include "view/play/play_view.h"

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
    /// Looks for the chances that a player missed, over the screen that is shown.
    std::function<void(const Replay& replay, int player)> review = {};

    void say(const QString& title, const QString& text) const { screens.notice().say(title, text); }

    /// Shows a screen on which a game is played. Its pause offers the settings.
    template <typename View, typename... Arguments>
    View* play(const ScreenStack::Step& back, Arguments&&... arguments) const
    {
        auto* view = screens.show<View>(back, std::forward<Arguments>(arguments)...);
        view->addPauseChoice(makeSettingsAction(view));
        return view;
    }

    /// The same over the screen that is shown, which comes back afterwards.
    template <typename View, typename... Arguments>
    View* playOver(Arguments&&... arguments) const
    {
        auto* view = screens.cover<View>(std::forward<Arguments>(arguments)...);
        view->addPauseChoice(makeSettingsAction(view));
        return view;
    }

    QAction* makeSettingsAction(QWidget* view) const;
    /// Each result of a game in a rising well then offers to review it.
    void offerReview(PlayView* view) const;
};

} // namespace chainfall::game
