#pragma once

#include "game/data/progress.h"
#include "game/data/setup.h"
#include "store/shared_settings.h"
#include "view/options.h"

namespace chainfall::game {

/// What the player has chosen. Each setter saves at once.
class Settings : public SharedSettings {
    Q_OBJECT

public:
    explicit Settings(const QString& dataFolder) : SharedSettings(dataFolder) { }

    bool fullScreen() const { return content()[u"fullScreen"].toBool(); }
    void setFullScreen(bool full) { set(QStringLiteral("fullScreen"), full); }

    /// Whether Rush and Classic show a move after some idle seconds.
    bool nudges() const { return content()[u"nudge"].toBool(true); }
    void setNudges(bool nudges) { set(QStringLiteral("nudge"), nudges); }

    /// The tempo last chosen for Endless and Time Attack.
    int tempo() const { return std::clamp(content()[u"tempo"].toInt(3), 1, ranges::tempo.high); }
    void setTempo(int tempo) { set(QStringLiteral("tempo"), tempo); }

    /// The sides of the last match.
    Setup versus() const { return setupFrom(content()[u"versus"].toArray()); }
    void setVersus(const Setup& setup) { set(QStringLiteral("versus"), jsonOf(setup)); }

    /// The level of a pack that was played last.
    std::optional<LevelKey> lastLevel() const;
    void setLastLevel(const LevelKey& key);

    /// The packs that were opened from elsewhere, the latest last.
    QStringList openedPacks() const;
    void addOpenedPack(const QString& path);
};

} // namespace chainfall::game
