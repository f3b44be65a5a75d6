#pragma once

#include "view/options.h"

#include <QDir>
#include <QMainWindow>
#include <QSettings>

namespace chainfall::editor {

/// What the editor remembers between runs: its layout, its language and the recent files.
class Preferences {
public:
    static constexpr int version = 1;

    explicit Preferences(const QString& dataFolder);

    /// The latest first.
    QStringList recentFiles() const;
    QDir latestFolder() const { return QFileInfo(recentFiles().value(0)).dir(); }
    void addRecentFile(const QString& path);

    /// The code of the editor's own language, or empty if it follows the game.
    QString language() const;
    void setLanguage(const QString& code);
    /// The editor's own language, or else the game's. Empty if neither has chosen one.
    QString startingLanguage() const;

    /// The player's volumes, size of text and reduced motion, with the standard look and the
    /// arrows. Test play has uses of its own for the other letters.
    Options playOptions() const;

    /// In the game's settings. Returns what went wrong, if anything.
    QString setLargeText(bool large);

    void saveLayout(const QMainWindow& window);
    void restoreLayout(QMainWindow& window) const;
    /// Whether the stored layout is from before there were suggestions, and has no room for them.
    bool hasEarlyLayout() const;

private:
    void store(const char* key, const QVariant& value);

    QSettings settings_;
    QString dataFolder_;
};

} // namespace chainfall::editor
