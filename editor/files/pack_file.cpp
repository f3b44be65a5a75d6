#include "editor/files/pack_file.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/install_dialog.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/recovery_dialog.h"
#include "editor/storage/backup.h"
#include "editor/storage/installation.h"

#include <QApplication>

namespace chainfall::editor {

PackFile::PackFile(Document& document, Clock& clock, Preferences& preferences, QString dataFolder,
                   QWidget* window)
    : document_(document)
    , preferences_(preferences)
    , dataFolder_(std::move(dataFolder))
    , window_(window)
    , store_(document, clock, dataFolder_ + QLatin1String("/recovery"))
    , exporter_(document, store_, preferences, window)
{
    connect(&exporter_, &Exporter::reported, this, &PackFile::reported);
    connect(&store_, &PackStore::pathChanged, this, &PackFile::pathChanged);
    connect(&store_, &PackStore::reported, this, &PackFile::reported);
    connect(&store_, &PackStore::conflictChanged, this, &PackFile::conflictChanged);
    connect(&store_, &PackStore::used, this,
            [this](const QString& path) { preferences_.addRecentFile(path); });
    connect(&store_, &PackStore::diskTouched, this, &PackFile::followDiskWhenFree);
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::milliseconds(50));
    connect(&retry_, &QTimer::timeout, this, &PackFile::followDiskWhenFree);
}

/// A dialog or a menu is about the levels as they were when it opened, so they hold still under it.
void PackFile::followDiskWhenFree()
{
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        retry_.start();
    } else {
        store_.followDisk();
    }
}

void PackFile::startNew()
{
    if (confirmLeaving()) {
        store_.startNew();
    }
}

void PackFile::chooseAndOpen()
{
    if (const QString path = choosePackToOpen(window_, preferences_.latestFolder().path());
        !path.isEmpty()) {
        open(path);
    }
}

void PackFile::open(const QString& path)
{
    if (!confirmLeaving()) {
        return;
    }
    const LoadedPack loaded = store_.open(path);
    if (!loaded.pack) {
        showError(window_, tr("This file cannot be opened."), summaryOf(messagesOf(loaded, path)));
    } else if (!loaded.diagnostics.empty()) {
        showError(window_, tr("The pack was opened, with warnings."),
                  summaryOf(messagesOf({{}, loaded.diagnostics}, path)));
    }
}

bool PackFile::save()
{
    if (path().isEmpty()) {
        return saveAs();
    }
    const QString conflict = store_.conflict();
    return (conflict.isEmpty() || confirmSavingOver(window_, conflict)) && saveTo(path());
}

bool PackFile::saveAs()
{
    const QString chosen = choosePackToSave(
        window_, path().isEmpty()
                     ? store_.suggestedPath(preferences_.latestFolder(), QStringLiteral(".json"))
                     : path());
    return !chosen.isEmpty() && saveTo(chosen);
}

bool PackFile::saveTo(const QString& path)
{
    const auto cause = store_.saveTo(path);
    if (cause) {
        showError(window_, tr("The pack was not saved."),
                  tr("%1: %2\n\nYour work is still here. Try Save As, to another place.")
                      .arg(path, *cause));
    }
    return !cause;
}

bool PackFile::confirmLeaving()
{
    if (!document_.isModified()) {
        return true;
    }
    const UnsavedWork answer = askAboutUnsavedWork(window_, displayName());
    return answer == UnsavedWork::Discard || (answer == UnsavedWork::Save && save());
}

bool PackFile::confirmClosing()
{
    if (!confirmLeaving()) {
        return false;
    }
    store_.discardDraft();
    return true;
}

bool PackFile::offerRecovery()
{
    std::optional<RecoveredWork> work = offerDrafts(window_, store_.draftsFolder());
    if (work) {
        store_.recover(std::move(work->draft), work->pack);
    }
    return work.has_value();
}

void PackFile::install()
{
    if (prover_ && !confirmLevelsToInstall(window_, document_, *prover_)) {
        return;
    }
    const Installation copy(dataFolder_, store_, document_);
    if (copy.wouldLoseEdits() && !confirmReplacingInstalled(window_, backupPathOf(copy.path()))) {
        return;
    }
    if (copy.isTheOpenFile()) {
        save();
    } else if (const auto cause = copy.install()) {
        showError(window_, tr("The pack was not installed."),
                  copy.path() + QLatin1String(": ") + *cause);
    } else {
        emit reported(tr("Installed. The game now lists this pack under Puzzles."));
    }
}

/// Unsaved work is played from a scratch copy.
void PackFile::openInGame(const Launcher& launcher)
{
    const bool isSaved = !path().isEmpty() && !document_.isModified();
    const QString played = isSaved ? path() : dataFolder_ + QLatin1String("/editor-preview.json");
    QDir().mkpath(dataFolder_);
    if (const auto cause = isSaved ? std::nullopt : savePack(document_.pack(), played)) {
        return showError(window_, tr("The game was not started."),
                         played + QLatin1String(": ") + *cause);
    }
    if (!launcher(QStringLiteral("chainfall"),
                  {played, QStringLiteral("--level"), QString::fromStdString(document_.level().id),
                   QStringLiteral("--restart")})) {
        showError(window_, tr("The game was not started."),
                  tr("chainfall is neither beside the editor nor on the search path."));
    }
}

} // namespace chainfall::editor
