#pragma once

#include "formats/replay/saved_game.h"
#include "game/data/high_scores.h"
#include "play/session.h"

namespace chainfall::game {

/// One game for a place among the high scores. Rush goes through level after level; every other
/// mode has just one.
class ScoreRun {
public:
    ScoreRun(Contest contest, RunState state) : contest_(contest), state_(std::move(state)) { }
    explicit ScoreRun(Contest contest) : ScoreRun(contest, {.id = freshSeed()}) { }

    Contest contest() const { return contest_; }
    int levelNumber() const { return state_.number; }
    Level level() const;

    /// The run so far, with `game` as its present level. It has no date yet.
    HighScore standing(const Game& game) const;
    /// The run once that level has been won.
    ScoreRun after(const Game& game) const;
    void addReplay(const QString& file) { state_.replays.push_back(file.toStdString()); }

    /// What to keep of it. Nothing if it is over, or nothing has happened in it.
    std::optional<SavedGame> saved(const Session& session) const;

private:
    SavedGame savedAt(const Session& session) const;

    Contest contest_;
    RunState state_;
};

/// Such as "Time Attack".
QString nameOfMode(Mode mode);
/// With the tempo, where there is one.
QString nameOfContest(Contest contest);

} // namespace chainfall::game
