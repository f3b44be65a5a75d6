#include "editor/storage/disk_watch.h"

#include "formats/files.h"

#include <QFileInfo>

namespace chainfall::editor {

DiskWatch::DiskWatch()
{
    // A file that is replaced or deleted drops out of the watcher, so its folder is watched too.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DiskWatch::check);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && QFileInfo::exists(path_)) {
            check();
        }
    });
}

void DiskWatch::watch(const QString& path)
{
    path_ = path;
    knownBytes_ = readFile(path_).bytes;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (QFileInfo::exists(path_)) {
        watcher_.addPaths({path_, QFileInfo(path_).path()});
    }
}

bool DiskWatch::hasChanged() const
{
    return readFile(path_).bytes != knownBytes_;
}

void DiskWatch::check()
{
    if (QFileInfo::exists(path_) && watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    if (!path_.isEmpty() && hasChanged()) {
        emit changed();
    }
}

} // namespace chainfall::editor
