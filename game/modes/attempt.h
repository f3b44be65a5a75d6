#pragma once

#include "formats/replay/saved_game.h"
#include "game/modes/win.h"
#include "play/session.h"

namespace chainfall::game {

/// One attempt at a puzzle: the help that the player has had in it, and what a win then counts as.
class Attempt {
public:
    Attempt() = default;
    Attempt(StarRule rule, bool hadHint) : win_{.hadHint = hadHint, .rule = rule} { }

    /// Call it when the position changes, and when slow motion is switched.
    void follow(const Session& session, bool isSlow);
    /// A hint after the win takes nothing from it.
    void noteHint(const Session& session);
    void noteUndo() { win_.hadUndo = true; }
    /// How the moves of the last win compare with the fewest.
    void setLength(solver::Shortness length) { win_.length = length; }

    /// As it counts, or would if it won.
    const Win& win() const { return win_; }

    /// Adds the help that was had before the game was saved.
    void resume(const SavedGame& saved);
    /// What to keep of it, if starting again would lose anything. A puzzle that is lost comes back
    /// one move earlier.
    std::optional<SavedGame> saved(const Session& session) const;

private:
    Win win_;
};

} // namespace chainfall::game
