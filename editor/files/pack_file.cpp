#include "editor/files/pack_file.h"

#include "editor/dialogs/messages.h"
#include "editor/dialogs/recovery_dialog.h"
#include "editor/document/templates.h"
#include "editor/storage/file_names.h"
#include "formats/files.h"

#include <QFileDialog>

namespace chainfall::editor {
namespace {

QString draftsFolderIn(const QString& dataFolder)
{
    return dataFolder + QLatin1String("/recovery");
}

QString packFilter()
{
    return PackFile::tr("Packs (*.json);;All files (*)");
}

/// Other games' files have any extension, or none.
QString openingFilter()
{
    return PackFile::tr("All files (*);;Packs (*.json)");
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
    , recovery_(document, clock, draftsFolderIn(dataFolder_))
{
    connect(&disk_, &DiskWatch::changed, this, &PackFile::followOutsideChange);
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
        importedPath_.clear();
        document_.reset(newPack());
        setPath({});
    }
}

void PackFile::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open Pack"), QFileInfo(preferences_.recentFiles().value(0)).path(),
        openingFilter());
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
    importedPath_ = loaded.isImported() ? QFileInfo(path).absoluteFilePath() : QString();
    if (isBundled(path) || loaded.isImported()) {
        openCopy(std::move(*loaded.pack), path);
    } else {
        document_.reset(*loaded.pack);
        setPath(QFileInfo(path).absoluteFilePath());
    }
    if (loaded.isImported()) {
        preferences_.addRecentFile(importedPath_);
        emit reported(tr("Imported from %1. This is a copy: the original stays as it is.")
                          .arg(gameOf(loaded.format)));
    }
    if (!loaded.diagnostics.empty()) {
        showError(window_, tr("The pack was opened, with warnings."),
                  summaryOf(messagesOf({{}, loaded.diagnostics}, path)));
    }
}

void PackFile::openCopy(Pack pack, const QString& source)
{
    const QString title = isBundled(source)
                              ? tr("%1 (copy)").arg(QString::fromStdString(pack.info.title))
                              : QFileInfo(source).completeBaseName();
    pack.info.id = newPack().info.id;
    pack.info.title = title.toStdString();
    document_.reset(pack);
    setPath({});
}

bool PackFile::save()
{
    if (path_.isEmpty()) {
        return saveAs();
    }
    const QString question =
        tr("%1 has been changed by another program. Save over it?").arg(displayName());
    if (QFileInfo::exists(path_) && disk_.hasChanged()
        && ask(window_, question, tr("The other version is kept as a backup."),
               {{QMessageBox::Save}, {QMessageBox::Cancel}})
               != QMessageBox::Save) {
        return false;
    }
    return saveTo(path_);
}

bool PackFile::saveAs()
{
    QFileDialog dialog(window_, tr("Save Pack As"),
                       path_.isEmpty() ? suggestedPath(QStringLiteral(".json")) : path_,
                       packFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("json"));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

/// Beside the latest file, and never the one that was imported.
QString PackFile::suggestedPath(const QString& suffix) const
{
    const QDir folder = QFileInfo(preferences_.recentFiles().value(0)).dir();
    const QString stem = folder.filePath(fileStemFor(document_.info().title));
    return refusalToReplace(stem + suffix) ? stem + QLatin1String("-copy") + suffix : stem + suffix;
}

std::optional<QString> PackFile::refusalToReplace(const QString& path) const
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(importedPath_)) {
        return tr("this is the file that was imported, which is never written to");
    }
    return std::nullopt;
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

std::optional<QString> PackFile::replaceWithBackup(const QString& path)
{
    const Pack pack = document_.pack();
    const std::optional<QString> cause = prepareToReplace(path, writePack(pack));
    return cause ? cause : savePack(pack, path);
}

/// The backup is made first: if it cannot be, the file is not replaced either.
std::optional<QString> PackFile::prepareToReplace(const QString& path, const QByteArray& bytes)
{
    if (auto refusal = refusalToReplace(path)) {
        return refusal;
    }
    const FileContent before = readFile(path);
    if (!before.error && before.bytes != bytes) {
        if (const auto cause = writeFile(path + QLatin1String(".bak"), before.bytes)) {
            return tr("its backup cannot be written (%1)").arg(*cause);
        }
    }
    return std::nullopt;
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
    std::optional<RecoveredWork> work = offerDrafts(window_, draftsFolderIn(dataFolder_));
    if (work) {
        document_.reset(work->pack, true);
        setPath(work->draft.originalPath());
        recovery_.adopt(std::move(work->draft));
    }
    return work.has_value();
}

void PackFile::reload()
{
    const LoadedPack loaded = loadPack(path_);
    if (loaded.isImported()) {
        emit conflictChanged(tr("The file was changed outside, and is now in the format of %1.")
                                 .arg(gameOf(loaded.format)));
        return;
    }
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

void PackFile::followOutsideChange()
{
    if (document_.isModified()) {
        emit conflictChanged(tr("%1 has been changed by another program.").arg(displayName()));
    } else {
        reload();
    }
    if (disk_.hasChanged()) {
        document_.history().resetClean();
    }
}

void PackFile::setPath(const QString& path)
{
    path_ = path;
    disk_.watch(path_);
    recovery_.setOriginalPath(path_);
    if (QFileInfo::exists(path_)) {
        preferences_.addRecentFile(path_);
    }
    emit pathChanged();
    emit conflictChanged({});
}

} // namespace chainfall::editor
