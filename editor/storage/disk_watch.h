#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace chainfall::editor {

/// Notices when another program changes, replaces or deletes a file. It waits until that program
/// seems to have finished, since many empty or remove a file before they write it.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    /// Takes what the file holds now as known. With an empty path it watches nothing.
    void watch(const QString& path);
    /// Without `known`, the file counts as changed whatever it holds.
    void watch(const QString& path, std::optional<QByteArray> known);
    const std::optional<QByteArray>& known() const { return known_; }
    bool hasChanged() const;

signals:
    void changed();
    /// The file was touched, and holds what is known again.
    void restored();

private:
    void rewatch();
    void waitForQuiet();
    void check();

    QString path_;
    std::optional<QByteArray> known_ = QByteArray();
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace chainfall::editor
