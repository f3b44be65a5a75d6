#pragma once

#include "game/data/player_data.h"
#include "game/modes/score_run.h"
#include "game/play/autosave.h"

namespace chainfall::game {

/// Shows a `ScoreRun`, which has no undo. A run that is left is kept, and goes on the next time.
/// One that is given up for a new game counts, and a key that would do that pauses it first.
class ScoreView : public PlayView {
    Q_OBJECT

public:
    void restart() final;
    void finish() final { autosave_.finish(); }

protected:
    ScoreView(Clock& clock, PlayerData& player, Contest contest);

    /// Plays the run's present level from its start.
    virtual void startGame() = 0;
    virtual HighScore standing() const { return run_.standing(game()); }
    virtual QString replayTitle() const = 0;
    QString pauseText() const override;

    /// Goes on with the run that was left, or else begins one.
    void resumeOrStart();
    /// After a level that was won.
    void startNextLevel();

    const PlayerData& player() const { return player_; }
    const ScoreRun& run() const { return run_; }
    Contest contest() const { return run_.contest(); }
    /// The best score so far, this game's included.
    Reading bestReading() const;
    /// For a game that is over: why, and its place among the high scores.
    Message gameOverMessage() const;

private:
    SaveSlot slot() const { return SaveSlot::ofContest(contest()); }
    void begin(ScoreRun run, std::optional<Session> session = {});
    void noteEnd();
    void recordLevel();
    void recordScore();

    PlayerData& player_;
    ScoreRun run_;
    Autosave autosave_;
    QAction* menu_;
    qint64 best_ = 0;
    bool isRecorded_ = true;
    std::optional<int> place_;
};

} // namespace chainfall::game
