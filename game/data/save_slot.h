#pragma once

#include "game/coach/training_mode.h"
#include "game/data/high_scores.h"
#include "game/data/progress.h"
#include "model/validate.h"

namespace chainfall::game {

/// Where a game in progress is kept. Each level, each contest, each day's puzzle, each way
/// to train and each difficulty of endless puzzles has one.
class SaveSlot {
public:
    static constexpr Range difficultyRange{1, 10};

    static SaveSlot ofLevel(const LevelKey& key);
    static SaveSlot ofContest(Contest contest) { return SaveSlot(keyOf(contest)); }
    static SaveSlot ofDaily(QDate day);
    static SaveSlot ofPuzzles(int difficulty);
    static SaveSlot ofTraining(const TrainingMode& mode);
    /// The other way round, for all but levels.
    static std::optional<SaveSlot> named(const QString& name);

    /// It is safe as a file's name.
    const QString& name() const { return name_; }
    std::optional<Contest> contest() const { return contestWithKey(name_); }
    std::optional<QDate> day() const;
    std::optional<int> difficulty() const;
    std::optional<TrainingMode> training() const;

private:
    explicit SaveSlot(QString name) : name_(std::move(name)) { }

    QString name_;
};

} // namespace chainfall::game
