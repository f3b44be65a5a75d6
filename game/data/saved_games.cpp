#include "game/data/saved_games.h"

#include "formats/files.h"
#include "formats/pack.h"

#include <QScopeGuard>

namespace chainfall::game {

SavedGame savedGameOf(const Session& session)
{
    return {.replay = replayOf(session.game(), session.moves()),
            .undone = session.undone(),
            .shownFrom = session.shownFrom()};
}

SavedGames::SavedGames(const QString& dataFolder)
    : folder_(dataFolder + QLatin1String("/saves")) { }

SavedGames::~SavedGames()
{
    blockSignals(true);
    flush();
}

QString SavedGames::pathOf(const SaveSlot& slot) const
{
    return folder_.filePath(slot.name() + QLatin1String(".json"));
}

bool SavedGames::has(const SaveSlot& slot)
{
    awaitWriting();
    for (const Changes* changes : {&waiting_, &failed_}) {
        if (const auto change = changes->find(pathOf(slot)); change != changes->end()) {
            return change->second.has_value();
        }
    }
    return QFileInfo::exists(pathOf(slot));
}

QSet<QString> SavedGames::filledSlots()
{
    flush();
    QSet<QString> names;
    for (const QFileInfo& file :
         QDir(folder_.path()).entryInfoList({QStringLiteral("*.json")}, QDir::Files)) {
        names << file.completeBaseName();
    }
    return names;
}

LoadedSave SavedGames::read(const SaveSlot& slot)
{
    flush();
    if (const auto unwritten = failed_.find(pathOf(slot)); unwritten != failed_.end()) {
        return {unwritten->second, {}};
    }
    if (!has(slot)) {
        return {};
    }
    const FileContent file = readFile(pathOf(slot));
    return file.error ? LoadedSave{std::nullopt, {Diagnostic::error({}, *file.error)}}
                      : readSavedGame(file.bytes);
}

std::optional<SavedGame> SavedGames::peek(const SaveSlot& slot)
{
    return read(slot).game;
}

std::optional<SavedGame> SavedGames::load(const SaveSlot& slot)
{
    LoadedSave loaded = read(slot);
    if (hasError(loaded.diagnostics)) {
        return setAside(slot,
                        std::ranges::find_if(loaded.diagnostics, &Diagnostic::isError)->text());
    }
    return std::move(loaded.game);
}

std::optional<Session> SavedGames::restore(const SaveSlot& slot, const SavedGame& game,
                                           const Level& level, Session::Undo undo)
{
    const SoloPlay& play = game.play();
    const Game start(level, level.seed.value_or(play.seed));
    if (idFromContent(start.level()) != idFromContent(play.level)) {
        return setAside(slot, tr("the level has been changed since"));
    }
    std::optional<Session> session =
        Session::restored(start, {play.moves, game.replay.result.ticks}, game.undone, undo);
    if (!session || session->game().isOver() || resultOf(session->game()) != game.replay.result) {
        return setAside(slot, tr("its moves do not lead to the position that was saved"));
    }
    session->setShownFrom(game.shownFrom);
    return session;
}

std::nullopt_t SavedGames::setAside(const SaveSlot& slot, const QString& cause)
{
    failed_.erase(pathOf(slot));
    QString message =
        tr("Your saved game cannot be resumed: %1. This one begins afresh.").arg(cause);
    if (const auto aside = setFileAside(pathOf(slot), QStringLiteral("unused"))) {
        message += u'\n' + tr("It has been kept as %1.").arg(folder_.filePath(*aside));
    }
    emit troubled(message);
    return std::nullopt;
}

void SavedGames::keep(const SaveSlot& slot, std::optional<SavedGame> game)
{
    failed_.erase(pathOf(slot));
    waiting_[pathOf(slot)] = std::move(game);
    if (!writing_.valid()) {
        writeBehind();
    }
}

void SavedGames::flush()
{
    awaitWriting();
    waiting_.merge(std::exchange(failed_, {}));
    note(write(std::exchange(waiting_, {})));
}

QStringList SavedGames::heldReplays()
{
    QStringList names;
    if (const auto rush =
            readSavedGame(readFile(pathOf(SaveSlot::ofContest(Mode::Rush))).bytes).game) {
        std::ranges::transform(rush->run.replays, std::back_inserter(names),
                               QString::fromStdString);
    }
    return names;
}

SavedGames::Failures SavedGames::write(const Changes& changes)
{
    Failures failures;
    for (const auto& [path, game] : changes) {
        std::optional<QString> cause;
        if (game) {
            QDir().mkpath(QFileInfo(path).path());
            cause = writeFile(path, writeSavedGame(*game));
        } else if (QFile file(path); file.exists() && !file.remove()) {
            cause = file.errorString();
        }
        if (cause) {
            failures.changes[path] = game;
            failures.message =
                tr("Your game could not be saved in %1: %2.").arg(QFileInfo(path).path(), *cause);
        }
    }
    return failures;
}

void SavedGames::writeBehind()
{
    const auto goOn = [this] {
        awaitWriting();
        if (!waiting_.empty()) {
            writeBehind();
        }
    };
    const auto job = [this, goOn, changes = std::exchange(waiting_, {})] {
        const auto tell =
            qScopeGuard([&] { QMetaObject::invokeMethod(this, goOn, Qt::QueuedConnection); });
        return write(changes);
    };
    writing_ = std::async(std::launch::async | std::launch::deferred, job);
    if (writing_.wait_for(std::chrono::seconds(0)) == std::future_status::deferred) {
        awaitWriting(); // There was no thread to be had.
    }
}

void SavedGames::awaitWriting()
{
    if (writing_.valid()) {
        note(writing_.get());
    }
}

/// A disk that stays full is reported once, and not after every move.
void SavedGames::note(Failures failures)
{
    std::erase_if(failures.changes,
                  [this](const auto& old) { return waiting_.contains(old.first); });
    failed_.merge(failures.changes);
    if (!failures.message.isEmpty() && failures.message != lastMessage_) {
        lastMessage_ = failures.message;
        emit troubled(lastMessage_);
    }
}

} // namespace chainfall::game
