#include "editor/files/pack_file.h"

#include "editor/dialogs/messages.h"
#include "editor/document/templates.h"
#include "formats/files.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QRegularExpression>

namespace chainfall::editor {
namespace {

QString packFilter()
{
    return PackFile::tr("Packs (*.json);;All files (*)");
}

/// Only letters, digits and dashes, so that no text of a pack can lead out of a folder.
QString fileStemFor(const std::string& text)
{
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    constexpr int longest = 40;
    const QString stem = QString::fromStdString(text)
                             .toLower()
                             .split(others, Qt::SkipEmptyParts)
                             .join(u'-')
                             .left(longest);
    return stem.isEmpty() ? QStringLiteral("pack") : stem;
}

} // namespace

bool isBundled(const QString& path)
{
    return path.startsWith(bundledPacksFolder());
}

PackFile::PackFile(Document& document, Clock& clock, Preferences& preferences, QString dataFolder,
                   QWidget* window)
    : document_(document)
    , preferences_(preferences)
    , dataFolder_(std::move(dataFolder))
    , window_(window)
    , recovery_(document, clock, dataFolder_ + QLatin1String("/recovery"))
{
    // A file that is replaced or deleted drops out of the watcher, so its folder is watched too.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &PackFile::checkDisk);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && QFileInfo::exists(path_)) {
            checkDisk();
        }
    });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        emit reported(tr("The recovery copy could not be written: %1").arg(cause));
    });
}

QString PackFile::displayName() const
{
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return document_.info().title.empty() ? tr("Untitled")
                                          : QString::fromStdString(document_.info().title);
}

void PackFile::startNew()
{
    if (confirmLeaving()) {
        document_.reset(newPack());
        setPath({});
    }
}

void PackFile::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open Pack"), QFileInfo(preferences_.recentFiles().value(0)).path(),
        packFilter());
    if (!path.isEmpty()) {
        open(path);
    }
}

void PackFile::open(const QString& path)
{
    if (!confirmLeaving()) {
        return;
    }
    LoadedPack loaded = loadPack(path);
    if (!loaded.pack) {
        return showError(window_, tr("This file cannot be opened."),
                         summaryOf(messagesOf(loaded, path)));
    }
    if (isBundled(path)) {
        loaded.pack->info.id = newPack().info.id;
        loaded.pack->info.title =
            tr("%1 (copy)").arg(QString::fromStdString(loaded.pack->info.title)).toStdString();
    }
    document_.reset(*loaded.pack);
    setPath(isBundled(path) ? QString() : QFileInfo(path).absoluteFilePath());
    if (!loaded.diagnostics.empty()) {
        showError(window_, tr("The pack was opened, with warnings."),
                  summaryOf(messagesOf({{}, loaded.diagnostics}, path)));
    }
}

bool PackFile::save()
{
    if (path_.isEmpty()) {
        return saveAs();
    }
    const QString question =
        tr("%1 has been changed by another program. Save over it?").arg(displayName());
    if (QFileInfo::exists(path_) && hasChangedOnDisk()
        && ask(window_, question, tr("The other version is kept as a backup."),
               {{QMessageBox::Save}, {QMessageBox::Cancel}})
               != QMessageBox::Save) {
        return false;
    }
    return saveTo(path_);
}

bool PackFile::saveAs()
{
    const QString folder = QFileInfo(preferences_.recentFiles().value(0)).path();
    const QString suggestion =
        QDir(folder).filePath(fileStemFor(document_.info().title) + QLatin1String(".json"));
    QFileDialog dialog(window_, tr("Save Pack As"), path_.isEmpty() ? suggestion : path_,
                       packFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("json"));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool PackFile::saveTo(const QString& path)
{
    if (const auto cause = replaceWithBackup(path)) {
        showError(window_, tr("The pack was not saved."),
                  tr("%1: %2\n\nYour work is still here. Try Save As, to another place.")
                      .arg(path, *cause));
        return false;
    }
    document_.history().setClean();
    setPath(path);
    emit reported(tr("Saved %1").arg(path));
    return true;
}

/// The backup is made first: if it cannot be, the file is not replaced either.
std::optional<QString> PackFile::replaceWithBackup(const QString& path)
{
    const Pack pack = document_.pack();
    const FileContent before = readFile(path);
    if (!before.error && before.bytes != writePack(pack)) {
        if (const auto cause = writeFile(path + QLatin1String(".bak"), before.bytes)) {
            return tr("its backup cannot be written (%1)").arg(*cause);
        }
    }
    return savePack(pack, path);
}

bool PackFile::confirmLeaving()
{
    if (!document_.isModified()) {
        return true;
    }
    const auto answer = ask(
        window_, tr("Save the changes to %1?").arg(displayName()), {},
        {{QMessageBox::Save}, {QMessageBox::Discard, tr("Do&n't Save")}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool PackFile::confirmClosing()
{
    if (!confirmLeaving()) {
        return false;
    }
    recovery_.discard();
    return true;
}

bool PackFile::offerRecovery()
{
    for (Draft& draft : Draft::abandonedIn(dataFolder_ + QLatin1String("/recovery"))) {
        const LoadedPack loaded = loadPack(draft.packPath());
        if (!loaded.pack) {
            continue;
        }
        const QString original = draft.originalPath();
        const QString name = original.isEmpty() ? tr("a pack that was never saved") : original;
        const QString details =
            tr("There are unsaved changes to %1, from %2.")
                .arg(name, QLocale().toString(draft.savedAt(), QLocale::ShortFormat));
        const auto answer =
            ask(window_, tr("The editor was not closed properly. Recover your work?"), details,
                {{QMessageBox::Yes, tr("&Recover")},
                 {QMessageBox::Discard, tr("&Discard")},
                 {QMessageBox::Cancel, tr("Ask &Later")}});
        if (answer == QMessageBox::Discard) {
            draft.discard();
        } else if (answer == QMessageBox::Yes) {
            document_.reset(*loaded.pack, true);
            setPath(original);
            recovery_.adopt(std::move(draft));
            return true;
        }
    }
    return false;
}

void PackFile::reload()
{
    const LoadedPack loaded = loadPack(path_);
    if (!loaded.pack) {
        emit conflictChanged(tr("The file was changed outside, and cannot be read now. %1")
                                 .arg(messagesOf(loaded, displayName()).value(0)));
        return;
    }
    document_.replaceAll(tr("Reload"), loaded.pack->info, entriesOf(*loaded.pack),
                         document_.current());
    document_.history().setClean();
    setPath(path_);
    emit reported(
        tr("%1 was changed outside, and has been reloaded. Undo brings back your version.")
            .arg(displayName()));
}

void PackFile::acceptOutsideChange()
{
    document_.history().resetClean();
    setPath(path_);
}

void PackFile::checkDisk()
{
    if (QFileInfo::exists(path_) && watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    if (path_.isEmpty() || !hasChangedOnDisk()) {
        return;
    }
    if (document_.isModified()) {
        emit conflictChanged(tr("%1 has been changed by another program.").arg(displayName()));
    } else {
        reload();
    }
    if (hasChangedOnDisk()) {
        document_.history().resetClean();
    }
}

bool PackFile::hasChangedOnDisk() const
{
    return readFile(path_).bytes != bytesOnDisk_;
}

void PackFile::setPath(const QString& path)
{
    path_ = path;
    bytesOnDisk_ = readFile(path_).bytes;
    recovery_.setOriginalPath(path_);
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (QFileInfo::exists(path_)) {
        watcher_.addPaths({path_, QFileInfo(path_).path()});
        preferences_.addRecentFile(path_);
    }
    emit pathChanged();
    emit conflictChanged({});
}

/// Installing again replaces the earlier copy, since the file is named after the pack's id.
void PackFile::install()
{
    const std::string identity =
        document_.info().id.empty() ? displayName().toStdString() : document_.info().id;
    const QByteArray mark =
        QCryptographicHash::hash(QByteArray::fromStdString(identity), QCryptographicHash::Sha1)
            .toHex()
            .left(6);
    const QString folder = packsFolderIn(dataFolder_);
    const bool isThereAlready = !path_.isEmpty() && QFileInfo(path_).dir() == QDir(folder);
    const QString target =
        folder + u'/' + fileStemFor(identity) + u'-' + QLatin1String(mark) + QLatin1String(".json");
    QDir().mkpath(folder);
    if (isThereAlready) {
        save();
    } else if (const auto cause = replaceWithBackup(target)) {
        showError(window_, tr("The pack was not installed."),
                  target + QLatin1String(": ") + *cause);
    } else {
        emit reported(tr("Installed. The game now lists this pack under Puzzles."));
    }
}

/// Unsaved work is played from a scratch copy.
void PackFile::openInGame(const Launcher& launcher)
{
    const bool isSaved = !path_.isEmpty() && !document_.isModified();
    const QString played = isSaved ? path_ : dataFolder_ + QLatin1String("/editor-preview.json");
    QDir().mkpath(dataFolder_);
    if (const auto cause = isSaved ? std::nullopt : savePack(document_.pack(), played)) {
        return showError(window_, tr("The game was not started."),
                         played + QLatin1String(": ") + *cause);
    }
    if (!launcher(QStringLiteral("chainfall"), {played, QStringLiteral("--level"),
                                                QString::fromStdString(document_.level().id)})) {
        showError(window_, tr("The game was not started."),
                  tr("chainfall is neither beside the editor nor on the search path."));
    }
}

} // namespace chainfall::editor
