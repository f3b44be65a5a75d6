#pragma once

#include "game/data/high_scores.h"
#include "game/data/progress.h"

namespace chainfall::game {

class Settings : public StoredFile {
public:
    explicit Settings(const QString& dataFolder)
        : StoredFile(dataFolder + QLatin1String("/settings.json"),
                     QStringLiteral("chainfall-settings"))
    {
    }

    /// Whether Rush and Classic show a move after some idle seconds.
    bool nudges() const { return content()[u"nudge"].toBool(true); }
    void setNudges(bool nudges)
    {
        change([nudges](QJsonObject& root) { root[u"nudge"] = nudges; });
    }
};

/// All that the game stores in the user's data folder.
struct PlayerData {
    explicit PlayerData(const QString& folder) : progress(folder), scores(folder), settings(folder)
    {
    }

    std::array<StoredFile*, 3> files() { return {&progress, &scores, &settings}; }

    Progress progress;
    HighScores scores;
    Settings settings;
};

} // namespace chainfall::game
