#pragma once

#include "game/data/player_data.h"
#include "view/play/play_view.h"

namespace chainfall::game {

/// Plays a game of one or more levels for a place among the high scores. It has no undo. A game
/// that is given up counts too, and a key that would end one with a score in it pauses it first.
class ScoreView : public PlayView {
    Q_OBJECT

public:
    void restart() final;
    void finish() final { recordScore(); }

protected:
    ScoreView(Clock& clock, PlayerData& player, Contest contest);

    virtual void startGame() = 0;
    /// The game so far, without its date and replays.
    virtual HighScore standing() const = 0;
    virtual QString replayTitle() const = 0;

    QString pauseText() const override;

    const PlayerData& player() const { return player_; }
    Contest contest() const { return contest_; }
    /// The best score so far, this game's included.
    Reading bestReading() const;
    /// For a game that is over: why, and its place among the high scores.
    Message gameOverMessage() const;

private:
    bool pausesInstead();
    void recordLevel();
    void recordScore();

    PlayerData& player_;
    Contest contest_;
    QAction* menu_;
    qint64 best_ = 0;
    bool isRecorded_ = true;
    std::optional<int> place_;
    QStringList replays_; ///< Of this game's levels.
};

} // namespace chainfall::game
