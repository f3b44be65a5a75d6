#include "editor/files/preferences.h"

#include "formats/translation.h"
#include "store/shared_settings.h"

namespace chainfall::editor {

Preferences::Preferences(const QString& dataFolder)
    : settings_(dataFolder + QLatin1String("/editor.ini"), QSettings::IniFormat)
    , dataFolder_(dataFolder)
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

QString Preferences::language() const
{
    const QString code = settings_.value("language").toString();
    return availableLanguages().contains(code) ? code : QString();
}

void Preferences::setLanguage(const QString& code)
{
    store("language", code);
}

QString Preferences::startingLanguage() const
{
    SharedSettings game(dataFolder_);
    game.peek();
    return language().isEmpty() ? game.language() : language();
}

Options Preferences::playOptions() const
{
    SharedSettings game(dataFolder_);
    game.peek();
    const Options players = game.options();
    Options own;
    own.volumes = players.volumes;
    own.reducedMotion = players.reducedMotion;
    own.largeText = players.largeText;
    own.animation = players.animation;
    for (const Command direction : {Command::Left, Command::Right, Command::Up, Command::Down}) {
        own.bindings.bind({Slot::Device::Keys, 0, direction}, std::nullopt);
    }
    return own;
}

QString Preferences::setLargeText(bool large)
{
    QString trouble;
    SharedSettings game(dataFolder_);
    QObject::connect(&game, &StoredFile::troubled, &game,
                     [&trouble](const QString& message) { trouble = message; });
    game.load();
    Options players = game.options();
    players.largeText = large;
    game.setOptions(players);
    return trouble;
}

void Preferences::saveLayout(const QMainWindow& window)
{
    store("geometry", window.saveGeometry());
    store("layout", window.saveState(version));
    store("layoutHasSuggestions", true);
}

bool Preferences::hasEarlyLayout() const
{
    return settings_.contains("layout") && !settings_.value("layoutHasSuggestions").toBool();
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
