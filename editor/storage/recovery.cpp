#include "editor/storage/recovery.h"

#include "editor/document/templates.h"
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
        if (Draft draft(folder + u'/' + file.completeBaseName()); draft.lock_->tryLock()) {
            drafts.push_back(std::move(draft));
        }
    }
    return drafts;
}

QString Draft::originalPath() const
{
    return QSettings(notePath(), QSettings::IniFormat).value("original").toString();
}

QDateTime Draft::savedAt() const
{
    return QFileInfo(packPath()).lastModified();
}

std::optional<QString> Draft::write(const QByteArray& pack, const QString& originalPath)
{
    QDir().mkpath(QFileInfo(stem_).path());
    if (!lock_->isLocked()) {
        lock_->tryLock();
    }
    QSettings note(notePath(), QSettings::IniFormat);
    note.setValue("version", 1);
    note.setValue("original", originalPath);
    note.sync();
    return writeFile(packPath(), pack);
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
    worker_.run([info = document_.info(), entries = document_.entries()](
                    const Worker::Cancelled&) { return writePack(packOf(info, entries)); },
                [this](const QByteArray& pack) {
                    if (const auto cause = draft_.write(pack, originalPath_)) {
                        emit failed(*cause);
                    }
                });
}

} // namespace chainfall::editor
