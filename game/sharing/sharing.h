#pragma once

// The ways by which puzzles leave the game and come into it.

#include "game/sharing/received_pack.h"
#include "game/window/screen_stack.h"
#include "view/play/play_view.h"

namespace chainfall::game {

/// Makes the action that covers a view with the card of its level, and offers it in the pause.
QAction* offerSharing(PlayView& view, ScreenStack& screens, const QString& dataFolder,
                      std::function<std::string(const Level&)> authorOfLevel = {});

/// Keeps the levels that were sent, and says in a notice whatever is wrong. The receipt has no
/// level if there is none to play.
Receipt receiveLevels(const LoadedPack& sent, const QString& dataFolder, Notice& notice);

} // namespace chainfall::game
