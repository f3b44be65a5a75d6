#include "editor/storage/pack_store.h"

#include "editor/document/list_edits.h"
#include "editor/document/templates.h"
#include "editor/storage/backup.h"
#include "editor/storage/file_names.h"
#include "formats/files.h"
#include "formats/pack_texts.h"
#include "formats/sharing/share_code.h"

namespace chainfall::editor {
namespace {

LoadedPack packIn(const FileContent& content, const QString& path = {})
{
    return content.error ? LoadedPack{std::nullopt, {Diagnostic::error({}, *content.error)}}
                         : readPack(content.bytes, path);
}

/// A pipe that has taken the file's place would be waited on for ever.
FileContent readPlainFile(const QString& path)
{
    return isPipeOrDevice(path) ? FileContent{.error = PackStore::tr("this is not a plain file")}
                                : readFile(path);
}

bool isSameFile(const QString& one, const QString& other)
{
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

} // namespace

bool isBundled(const QString& path)
{
    return path.startsWith(bundledPacksFolder());
}

PackStore::PackStore(Document& document, Clock& clock, QString draftsFolder)
    : document_(document)
    , draftsFolder_(std::move(draftsFolder))
    , recovery_(document, clock, draftsFolder_)
{
    connect(&disk_, &DiskWatch::changed, this, &PackStore::diskTouched);
    connect(&disk_, &DiskWatch::restored, this, &PackStore::diskTouched);
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        emit reported(tr("The recovery copy could not be written: %1").arg(cause));
    });
}

QString PackStore::displayName() const
{
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return document_.info().title.empty() ? tr("Untitled")
                                          : QString::fromStdString(document_.info().title);
}

void PackStore::startNew()
{
    importedPath_.clear();
    document_.reset(newPack());
    setFile({}, {});
}

LoadedPack PackStore::open(const QString& path)
{
    if (isShareCode(path)) {
        LoadedPack sent = loadPack(path);
        if (sent.pack) {
            importedPath_.clear();
            sent.pack->info.id = newPack().info.id;
            openCopy(*sent.pack, {});
        }
        return sent;
    }
    const FileContent content = readFile(path);
    LoadedPack loaded = packIn(content, path);
    if (!loaded.pack) {
        return loaded;
    }
    importedPath_ = loaded.isImported() ? QFileInfo(path).absoluteFilePath() : QString();
    if (isBundled(path) || loaded.isImported() || isPipeOrDevice(path)) {
        openCopy(*loaded.pack, path);
    } else {
        document_.reset(*loaded.pack);
        setFile(QFileInfo(path).absoluteFilePath(), content.bytes);
    }
    if (loaded.isImported()) {
        emit used(importedPath_);
        emit reported(tr("Imported from %1. This is a copy: the original stays as it is.")
                          .arg(gameOf(loaded.format)));
    }
    return loaded;
}

void PackStore::openCopy(Pack pack, const QString& source)
{
    if (isBundled(source)) {
        translateBundled(pack);
    }
    if (isBundled(source) || !importedPath_.isEmpty()) {
        const QString title = isBundled(source)
                                  ? tr("%1 (copy)").arg(QString::fromStdString(pack.info.title))
                                  : QFileInfo(source).completeBaseName();
        pack.info.id = newPack().info.id;
        pack.info.title = title.toStdString();
    }
    document_.reset(pack);
    setFile({}, {});
}

void PackStore::recover(Draft draft, const Pack& pack)
{
    const QString path = draft.originalPath();
    const QByteArray onDisk = readPlainFile(path).bytes;
    const bool isUnchanged = digestOf(onDisk) == draft.originalDigest();
    importedPath_.clear();
    document_.reset(pack, true);
    recovery_.adopt(std::move(draft));
    setFile(path, isUnchanged ? std::optional(onDisk) : std::nullopt);
    emit conflictChanged(conflict());
}

QString PackStore::conflict() const
{
    return QFileInfo::exists(path_) && disk_.hasChanged() ? changeText() : QString();
}

QString PackStore::changeText() const
{
    return (disk_.known() ? tr("%1 has been changed by another program.")
                          : tr("%1 may be newer than the work that was recovered."))
        .arg(displayName());
}

PackStore::Failure PackStore::saveTo(const QString& path)
{
    const Pack pack = document_.pack();
    const QByteArray bytes = writePack(pack);
    if (Failure cause = writeTo(path, pack, bytes)) {
        return cause;
    }
    document_.history().setClean();
    setFile(path, bytes);
    emit reported(tr("Saved %1").arg(path));
    return std::nullopt;
}

PackStore::Failure PackStore::saveCopyTo(const QString& path) const
{
    const Pack pack = document_.pack();
    return writeTo(path, pack, writePack(pack));
}

PackStore::Failure PackStore::writeTo(const QString& path, const Pack& pack,
                                      const QByteArray& bytes) const
{
    const Failure refusal = refusalToReplace(path);
    return refusal ? refusal : writeWithBackup(path, bytes, [&] { return savePack(pack, path); });
}

PackStore::Failure PackStore::exportTo(const QString& path, const QByteArray& bytes) const
{
    if (isSameFile(path, path_)) {
        return tr("this is the pack itself, which an export never replaces");
    }
    const Failure refusal = refusalToReplace(path);
    return refusal ? refusal
                   : writeWithBackup(path, bytes, [&] { return saveOverPack(path, bytes); });
}

QString PackStore::suggestedPath(const QDir& folder, const QString& suffix) const
{
    // On every system, since the file may be sent to somebody who has Windows.
    const QString name = fileStemFor(document_.info().title);
    const QString stem =
        folder.filePath(isReservedFileName(name + suffix) ? name + QLatin1String("-pack") : name);
    return refusalToReplace(stem + suffix) ? stem + QLatin1String("-copy") + suffix : stem + suffix;
}

PackStore::Failure PackStore::refusalToReplace(const QString& path) const
{
    if (isSameFile(path, importedPath_)) {
        return tr("this is the file that was imported, which is never written to");
    }
    return std::nullopt;
}

void PackStore::followDisk()
{
    if (path_.isEmpty()) {
        return;
    }
    const bool isEdited = hasOwnEdits();
    if (!disk_.hasChanged()) {
        if (!isEdited) {
            document_.history().setClean();
        }
        emit conflictChanged({});
        return;
    }
    if (isEdited) {
        document_.history().resetClean();
        emit conflictChanged(changeText());
    } else {
        reload();
    }
}

bool PackStore::hasOwnEdits() const
{
    return document_.isModified()
           && !(unedited_ && unedited_->info == document_.info()
                && unedited_->entries == document_.entries());
}

void PackStore::reload()
{
    const FileContent content = readPlainFile(path_);
    const LoadedPack loaded = packIn(content);
    if (loaded.pack && !loaded.isImported()) {
        replacePack(document_, tr("Reload"), *loaded.pack);
        document_.history().setClean();
        setFile(path_, content.bytes);
        emit reported(
            tr("%1 was changed outside, and has been reloaded. Undo brings back your version.")
                .arg(displayName()));
        return;
    }
    // The document is now the only copy, and must not be closed without a question.
    if (!document_.isModified()) {
        unedited_ = {document_.info(), document_.entries()};
    }
    document_.history().resetClean();
    emit conflictChanged(loaded.isImported()
                             ? tr("The file was changed outside, and is now in the format of %1.")
                                   .arg(gameOf(loaded.format))
                             : tr("The file was changed outside, and cannot be read now. %1")
                                   .arg(messagesOf(loaded, displayName()).value(0)));
}

void PackStore::acceptOutsideChange()
{
    document_.history().resetClean();
    setFile(path_, readPlainFile(path_).bytes);
}

/// `content` is the version of the file that the document builds on, if that is known.
void PackStore::setFile(const QString& path, std::optional<QByteArray> content)
{
    path_ = path;
    unedited_.reset();
    disk_.watch(path_, content);
    recovery_.setOriginal(path_, std::move(content));
    if (QFileInfo::exists(path_)) {
        emit used(path_);
    }
    emit pathChanged();
    emit conflictChanged({});
}

} // namespace chainfall::editor
