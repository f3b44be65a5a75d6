#pragma once

#include <QMainWindow>
#include <QSettings>

namespace chainfall::editor {

/// What the editor remembers between runs: its layout and the recent files.
class Preferences {
public:
    static constexpr int version = 1;

    explicit Preferences(const QString& dataFolder);

    /// The latest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    void saveLayout(const QMainWindow& window);
    void restoreLayout(QMainWindow& window) const;

private:
    void store(const char* key, const QVariant& value);

    QSettings settings_;
};

} // namespace chainfall::editor
