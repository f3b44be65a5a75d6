#pragma once

#include "game/data/daily_log.h"
#include "game/data/high_scores.h"
#include "game/data/progress.h"
#include "game/data/replay_store.h"
#include "game/data/saved_games.h"
#include "game/data/settings.h"
#include "game/data/training_log.h"

namespace chainfall::game {

/// All that the game stores in the user's data folder.
struct PlayerData {
    explicit PlayerData(QString dataFolder)
        : folder(std::move(dataFolder))
        , progress(folder)
        , scores(folder)
        , settings(folder)
        , replays(folder, scores)
        , saves(folder)
        , daily(folder)
        , training(folder)
    {
        replays.setHolder([this] { return saves.heldReplays(); });
    }

    /// For quitting: one more try for whatever could not be saved.
    void flush()
    {
        replays.retry();
        for (StoredFile* file : files()) {
            file->retry();
        }
        saves.flush();
    }

    std::array<StoredFile*, 5> files()
    {
        return {&progress, &scores, &settings, &daily, &training};
    }

    QString folder;
    Progress progress;
    HighScores scores;
    Settings settings;
    ReplayStore replays;
    SavedGames saves;
    DailyLog daily;
    TrainingLog training;
};

} // namespace chainfall::game
