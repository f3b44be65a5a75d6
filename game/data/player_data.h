#pragma once

#include "game/data/high_scores.h"
#include "game/data/progress.h"
#include "game/data/replay_store.h"
#include "game/versus/setup.h"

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

    /// The tempo last chosen for Endless and Time Attack.
    int tempo() const { return std::clamp(content()[u"tempo"].toInt(3), 1, highestTempo); }
    void setTempo(int tempo)
    {
        change([tempo](QJsonObject& root) { root[u"tempo"] = tempo; });
    }

    /// The sides of the last match.
    Setup versus() const { return setupFrom(content()[u"versus"].toArray()); }
    void setVersus(const Setup& setup)
    {
        change([setup](QJsonObject& root) { root[u"versus"] = jsonOf(setup); });
    }
};

/// All that the game stores in the user's data folder.
struct PlayerData {
    explicit PlayerData(const QString& folder)
        : progress(folder)
        , scores(folder)
        , settings(folder)
        , replays(folder, scores)
    {
    }

    std::array<StoredFile*, 3> files() { return {&progress, &scores, &settings}; }

    Progress progress;
    HighScores scores;
    Settings settings;
    ReplayStore replays;
};

} // namespace chainfall::game
