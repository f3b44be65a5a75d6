#include "editor/storage/disk_watch.h"

#include "formats/files.h"

#include <QFileInfo>

namespace chainfall::editor {

DiskWatch::DiskWatch()
{
    quiet_.setSingleShot(true);
    connect(&quiet_, &QTimer::timeout, this, &DiskWatch::check);
    // A file that is replaced or deleted drops out of the watcher, so its folder is watched too.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DiskWatch::waitForQuiet);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && QFileInfo::exists(path_)) {
            rewatch();
            waitForQuiet();
        }
    });
}

void DiskWatch::watch(const QString& path)
{
    watch(path, isPipeOrDevice(path) ? QByteArray() : readFile(path).bytes);
}

void DiskWatch::watch(const QString& path, std::optional<QByteArray> known)
{
    path_ = path;
    known_ = std::move(known);
    quiet_.stop();
    rewatch();
    if (known_ && !path_.isEmpty()) {
        waitForQuiet(); // The file may have changed since the caller read it.
    }
}

bool DiskWatch::hasChanged() const
{
    return isPipeOrDevice(path_) || readFile(path_).bytes != known_;
}

void DiskWatch::rewatch()
{
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!path_.isEmpty()) {
        watcher_.addPaths({path_, QFileInfo(path_).path()});
    }
}

/// A file that is empty or gone is most likely about to be written.
void DiskWatch::waitForQuiet()
{
    using namespace std::chrono_literals;
    quiet_.start(QFileInfo(path_).size() == 0 ? 2000ms : 150ms);
}

void DiskWatch::check()
{
    if (path_.isEmpty()) {
        return;
    }
    rewatch();
    if (hasChanged()) {
        emit changed();
    } else {
        emit restored();
    }
}

} // namespace chainfall::editor
