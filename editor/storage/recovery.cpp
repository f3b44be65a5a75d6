#include "editor/storage/recovery.h"

#include "editor/document/templates.h"
#include "editor/storage/file_names.h"
#include "formats/files.h"

#include <QDir>
#include <QSettings>

namespace chainfall::editor {

Draft::Draft(QString stem)
    : stem_(std::move(stem))
    , lock_(std::make_unique<QLockFile>(stem_ + QLatin1String(".lock")))
{
    lock_->setStaleLockTime(0); // Only the death of its owner frees a lock, however old it is.
}

Draft Draft::fresh(const QString& folder)
{
    return Draft(folder + u'/' + QString::fromStdString(newId()));
}

std::vector<Draft> Draft::abandonedIn(const QString& folder)
{
    std::vector<Draft> drafts;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        if (Draft draft(folder + u'/' + file.completeBaseName()); draft.takeOver()) {
            drafts.push_back(std::move(draft));
        }
    }
    return drafts;
}

/// A lock file that is empty, or from another machine, names no owner whose death could be seen.
/// But a running editor also holds the system's lock on that file, and then it cannot be removed.
/// A lock that cannot be made at all, as on a full disk, must not hide the work.
bool Draft::takeOver()
{
    return lock_->tryLock() || lock_->error() != QLockFile::LockFailedError
           || (lock_->removeStaleLockFile() && takeOver());
}

QString Draft::originalPath() const
{
    return QSettings(notePath(), QSettings::IniFormat).value("original").toString();
}

QString Draft::originalDigest() const
{
    return QSettings(notePath(), QSettings::IniFormat).value("originalSha256").toString();
}

QDateTime Draft::savedAt() const
{
    return QFileInfo(packPath()).lastModified();
}

std::optional<QString> Draft::write(const QByteArray& pack, const QString& originalPath,
                                    const QString& originalDigest)
{
    QDir().mkpath(QFileInfo(stem_).path());
    if (!lock_->isLocked()) {
        lock_->tryLock();
    }
    // The pack goes first: with an older note, the worst that follows is a needless question.
    if (auto cause = writeFile(packPath(), pack)) {
        return cause;
    }
    QSettings note(notePath(), QSettings::IniFormat);
    note.setValue("version", 2);
    note.setValue("original", originalPath);
    note.setValue("originalSha256", originalDigest);
    note.sync();
    return std::nullopt;
}

void Draft::discard()
{
    QFile::remove(packPath());
    QFile::remove(notePath());
    lock_->unlock();
}

Recovery::Recovery(Document& document, Clock& clock, const QString& folder)
    : document_(document)
    , clock_(clock)
    , draft_(Draft::fresh(folder))
{
    connect(&document.history(), &QUndoStack::indexChanged, this, &Recovery::noteChange);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::noteChange);
    connect(&clock, &Clock::ticked, this, &Recovery::onTick);
}

void Recovery::setOriginal(const QString& path, std::optional<QByteArray> content)
{
    originalPath_ = path;
    original_ = std::move(content);
    noteChange();
}

void Recovery::writeNow()
{
    worker_.stop();
    ticksUntilWrite_.reset();
    try {
        if (document_.isModified()) {
            store(contentMaker()());
        }
    } catch (const std::bad_alloc&) {
        emit failed(causeOfFailure(std::current_exception()));
    }
}

void Recovery::adopt(Draft draft)
{
    draft_.discard();
    draft_ = std::move(draft);
}

void Recovery::discard()
{
    ticksUntilWrite_.reset();
    worker_.cancel();
    draft_.discard();
}

void Recovery::noteChange()
{
    if (!document_.isModified()) {
        return discard();
    }
    ticksUntilWrite_ = ticksUntilWrite_.value_or(ticksPerSecond);
    clock_.wake();
}

void Recovery::onTick()
{
    if (!ticksUntilWrite_) {
        return;
    }
    if (--*ticksUntilWrite_ > 0 || worker_.isBusy()) {
        return clock_.wake();
    }
    ticksUntilWrite_.reset();
    worker_.run([make = contentMaker()](const Worker::Cancelled&) { return make(); },
                [this](const Content& content) { store(content); },
                [this](const QString& /*cause*/) { writeNow(); });
}

std::function<Recovery::Content()> Recovery::contentMaker() const
{
    return [info = document_.info(), entries = document_.entries(), original = original_] {
        return Content{writePack(packOf(info, entries)),
                       original ? digestOf(*original) : QString()};
    };
}

void Recovery::store(const Content& content)
{
    if (const auto cause = draft_.write(content.pack, originalPath_, content.originalDigest)) {
        emit failed(*cause);
    }
}

} // namespace chainfall::editor
