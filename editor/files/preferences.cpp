#include "editor/files/preferences.h"

namespace chainfall::editor {

Preferences::Preferences(const QString& dataFolder)
    : settings_(dataFolder + QLatin1String("/editor.ini"), QSettings::IniFormat)
{
}

QStringList Preferences::recentFiles() const
{
    return settings_.value("recentFiles").toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int most = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store("recentFiles", paths.mid(0, most));
}

void Preferences::saveLayout(const QMainWindow& window)
{
    store("geometry", window.saveGeometry());
    store("layout", window.saveState(version));
}

void Preferences::restoreLayout(QMainWindow& window) const
{
    window.restoreGeometry(settings_.value("geometry").toByteArray());
    window.restoreState(settings_.value("layout").toByteArray(), version);
}

/// A file from a newer version is left as it is.
void Preferences::store(const char* key, const QVariant& value)
{
    if (settings_.value("version").toInt() <= version) {
        settings_.setValue("version", version);
        settings_.setValue(key, value);
        settings_.sync();
    }
}

} // namespace chainfall::editor
