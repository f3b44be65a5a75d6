#include "game/play/autosave.h"

namespace chainfall::game {

Autosave::Autosave(PlayView& view, SavedGames& saves, Snapshot snapshot)
    : view_(view)
    , saves_(saves)
    , snapshot_(std::move(snapshot))
{
    connect(&view, &PlayView::positionChanged, this, &Autosave::followPosition);
    connect(&view, &PlayView::pausedOrResumed, this, [this] {
        if (view_.isPaused()) {
            save();
        }
    });
    connect(&view, &PlayView::ticked, this, [this] {
        const Game& game = view_.game();
        if (runsOnClock(game.level()) && game.tick() >= savedAt_ + ticksBetweenSaves) {
            save();
        }
    });
}

void Autosave::keepIn(std::optional<SaveSlot> slot)
{
    slot_ = std::move(slot);
    savedAt_ = view_.game().tick();
}

void Autosave::save()
{
    savedAt_ = view_.game().tick();
    if (slot_) {
        saves_.keep(*slot_, snapshot_());
    }
}

void Autosave::finish()
{
    save();
    saves_.flush();
}

void Autosave::followPosition()
{
    const Game& game = view_.game();
    // At its last tick a game has yet to be recorded, and its save must stand until then.
    if (!game.isOver() && (!runsOnClock(game.level()) || game.tick() < savedAt_)) {
        save();
    }
}

} // namespace chainfall::game
