#include "game/modes/attempt.h"

#include "game/data/saved_games.h"

namespace chainfall::game {

void Attempt::follow(const Session& session, bool isSlow)
{
    const Game& game = session.game();
    if (!game.isOver()) {
        win_.wasSlowed = isSlow || (win_.wasSlowed && session.isInProgress());
    } else {
        if (std::exchange(win_.moves, game.tally().moves) != game.tally().moves) {
            win_.length = solver::Shortness::Unknown;
        }
        win_.wasShown = session.shownFrom().has_value();
    }
}

void Attempt::noteHint(const Session& session)
{
    win_.hadHint = win_.hadHint || session.game().outcome() != Outcome::Won;
}

void Attempt::resume(const SavedGame& saved)
{
    win_.hadHint = win_.hadHint || saved.hadHint;
    win_.wasSlowed = saved.wasSlowed;
    win_.hadUndo = saved.hadUndo;
}

std::optional<SavedGame> Attempt::saved(const Session& session) const
{
    const Game& game = session.game();
    if (game.outcome() == Outcome::Lost && session.canUndo() && !runsOnClock(game.level())) {
        Session earlier = session;
        earlier.undo();
        return saved(earlier);
    }
    if (!session.isInProgress()) {
        return std::nullopt;
    }
    SavedGame kept = savedGameOf(session);
    kept.hadHint = win_.hadHint;
    kept.wasSlowed = win_.wasSlowed;
    kept.hadUndo = win_.hadUndo || session.canRedo();
    return kept;
}

} // namespace chainfall::game
