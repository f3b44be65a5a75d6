#pragma once

#include <QFileSystemWatcher>

namespace chainfall::editor {

/// Notices when another program changes, replaces or deletes a file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    /// Takes what the file holds now as known. With an empty path it watches nothing.
    void watch(const QString& path);
    bool hasChanged() const;

signals:
    void changed();

private:
    void check();

    QString path_;
    QByteArray knownBytes_;
    QFileSystemWatcher watcher_;
};

} // namespace chainfall::editor
