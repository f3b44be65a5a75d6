#pragma once

#include "formats/replay/saved_game.h"
#include "game/data/save_slot.h"
#include "play/session.h"

#include <QDir>
#include <QSet>

#include <future>
#include <map>

namespace chainfall::game {

SavedGame savedGameOf(const Session& session);

/// The games in progress, a file for each. They are written in the background, so that saving costs
/// no frame. One that cannot be resumed is set aside, never removed.
class SavedGames : public QObject {
    Q_OBJECT

public:
    explicit SavedGames(const QString& dataFolder);
    ~SavedGames() override;

    bool has(const SaveSlot& slot);
    /// The names of all slots that hold a game, from one look at the folder.
    QSet<QString> filledSlots();
    std::optional<SavedGame> load(const SaveSlot& slot);
    /// The same, but one that cannot be read stays where it is, and nothing is said.
    std::optional<SavedGame> peek(const SaveSlot& slot);
    /// The session of a loaded game, which must have been played on this level as it is now.
    std::optional<Session> restore(const SaveSlot& slot, const SavedGame& game, const Level& level,
                                   Session::Undo undo);

    /// Without a game, the slot is emptied.
    void keep(const SaveSlot& slot, std::optional<SavedGame> game);
    /// Returns when all is on disk, or has failed once more.
    void flush();

    /// The replays of the levels that a saved run has behind it.
    QStringList heldReplays();

signals:
    /// A message for the player.
    void troubled(const QString& message);

private:
    LoadedSave read(const SaveSlot& slot);
    /// By path, the latest state of each slot that is not on disk.
    using Changes = std::map<QString, std::optional<SavedGame>>;
    struct Failures {
        Changes changes;
        QString message;
    };

    static Failures write(const Changes& changes);
    QString pathOf(const SaveSlot& slot) const;
    void writeBehind();
    void awaitWriting();
    void note(Failures failures);
    std::nullopt_t setAside(const SaveSlot& slot, const QString& cause);

    QDir folder_;
    Changes waiting_;
    Changes failed_;
    std::future<Failures> writing_;
    QString lastMessage_;
};

} // namespace chainfall::game
