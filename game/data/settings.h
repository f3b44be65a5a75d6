#pragma once

#include "game/data/progress.h"
#include "game/data/save_slot.h"
#include "game/data/setup.h"
#include "store/shared_settings.h"
#include "view/options.h"

namespace chainfall::game {

/// What was last chosen for online play.
struct OnlineChoices {
    QString name;
    QString relay;
    bool isVisible = false;
    int tempo = 3;
};

/// What the player has chosen. Each setter saves at once.
class Settings : public SharedSettings {
    Q_OBJECT

public:
    explicit Settings(const QString& dataFolder) : SharedSettings(dataFolder) { }

    bool fullScreen() const { return content()[u"fullScreen"].toBool(); }
    void setFullScreen(bool full) { set(QStringLiteral("fullScreen"), full); }

    /// The window's size and place, as `QWidget::saveGeometry` gives them.
    QByteArray window() const
    {
        return QByteArray::fromBase64(content()[u"window"].toString().toLatin1());
    }
    void setWindow(const QByteArray& geometry)
    {
        set(QStringLiteral("window"), QString::fromLatin1(geometry.toBase64()));
    }

    /// Notes that the player has been told of a gamepad without a mapping. False if they had been.
    bool noteUnmappedPad(const QString& name);

    /// Whether Cascade's score modes show a move after some idle seconds.
    bool nudges() const { return content()[u"nudge"].toBool(true); }
    void setNudges(bool nudges) { set(QStringLiteral("nudge"), nudges); }

    /// The tempo last chosen for Endless and Time Attack.
    int tempo() const { return std::clamp(content()[u"tempo"].toInt(3), 1, ranges::tempo.high); }
    void setTempo(int tempo) { set(QStringLiteral("tempo"), tempo); }

    /// The sides of the last match.
    Setup versus() const { return setupFrom(content()[u"versus"].toArray()); }
    void setVersus(const Setup& setup) { set(QStringLiteral("versus"), jsonOf(setup)); }

    OnlineChoices online() const;
    void setOnline(const OnlineChoices& choices);

    /// The level of a pack that was played last.
    std::optional<LevelKey> lastLevel() const;
    void setLastLevel(const LevelKey& key, const QString& path);
    void setLastLevel(const LevelKey& key) { setLastLevel(key, {}); }
    /// The file in which that level was then. It spares a search through every pack.
    QString lastPackPath() const { return content()[u"lastLevel"][u"path"].toString(); }
    /// What was played last, if that was no level of a pack.
    std::optional<SaveSlot> lastGame() const
    {
        return SaveSlot::named(content()[u"lastGame"].toString());
    }
    void setLastGame(const SaveSlot& slot) { set(QStringLiteral("lastGame"), slot.name()); }

    /// The packs that were opened from elsewhere, the latest last.
    QStringList openedPacks() const;
    void addOpenedPack(const QString& path);
};

} // namespace chainfall::game
