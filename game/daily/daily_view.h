#pragma once

#include "game/daily/daily_history.h"
#include "game/play/fresh_puzzle_view.h"

namespace chainfall::game {

/// Plays a day's puzzle, and until its first win keeps the record of its time and tries.
class DailyView : public FreshPuzzleView {
    Q_OBJECT

public:
    explicit DailyView(const Needs& needs);

    QDate day() const { return day_; }
    void playDaily(QDate day) override;
    void restart() override;
    void finish() override;

protected:
    QString pauseText() const override;
    Message resultMessage() const override;
    bool event(QEvent* event) override;

private:
    DailyHistory history() const;
    void begin();
    void followPosition();
    void followEnd();
    void noteFailure();
    /// Time counts while the puzzle is in view, in the active window, and not paused.
    void followAttention();
    /// Adds a stint to the record, with the time since the last.
    void note(DayRecord stint);
    void takeReadings();
    void showReadings();

    QDate day_;
    Action* copy_;
    std::optional<std::chrono::steady_clock::time_point> watchedSince_;
    QList<Reading> readings_;
    int moves_ = 0;
    bool isRecording_ = false;
    bool isTryOpen_ = false; ///< A move has been made since the last failure.
    bool isRepeat_ = false; ///< The day was solved before the last win.
    bool isInView_ = false;
    bool isAway_ = false;
};

} // namespace chainfall::game
