#pragma once

#include "game/data/saved_games.h"
#include "view/play/play_view.h"

namespace chainfall::game {

/// Decides when a view's game is saved: after every move where time does not count, every few
/// seconds where it does, and at each pause and jump back. The view calls `save` at the end,
/// once the result is recorded.
class Autosave : public QObject {
public:
    /// What to keep of the game as it stands, if anything.
    using Snapshot = std::function<std::optional<SavedGame>()>;
    static constexpr int ticksBetweenSaves = 3 * ticksPerSecond;

    Autosave(PlayView& view, SavedGames& saves, Snapshot snapshot);

    /// From now on the game is kept in this slot or, without one, nowhere.
    void keepIn(std::optional<SaveSlot> slot);
    void save();
    /// Saves, and waits until that is on disk.
    void finish();

private:
    void followPosition();

    PlayView& view_;
    SavedGames& saves_;
    Snapshot snapshot_;
    std::optional<SaveSlot> slot_;
    int savedAt_ = 0; ///< The game's tick.
};

} // namespace chainfall::game
