#include "game/play/score_view.h"

#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {

ScoreView::ScoreView(Clock& clock, PlayerData& player, Contest contest)
    : PlayView(clock)
    , player_(player)
    , contest_(contest)
    , menu_(makeLeaveAction(this, tr("Menu")))
{
    setUndoAllowed(false);
    playActions().restart->setText(tr("New game"));
    setButtons({playActions().pause, playActions().restart, menu_});
    setWayOut(menu_);
    connect(menu_, &QAction::triggered, this, [this] {
        if (!pausesInstead()) {
            recordScore(); // Before the next screen reads the table.
            emit left();
        }
    });
    connect(this, &PlayView::ended, this, [this] {
        recordLevel();
        if (game().outcome() == Outcome::Lost) {
            recordScore();
        }
    });
}

void ScoreView::restart()
{
    if (pausesInstead()) {
        return;
    }
    recordScore();
    isRecorded_ = false;
    replays_.clear();
    best_ = player_.scores.table(contest_).value(0).score;
    startGame();
}

Reading ScoreView::bestReading() const
{
    return {tr("Best"), QLocale().toString(std::max(best_, standing().score))};
}

Message ScoreView::gameOverMessage() const
{
    Message message{.title = textOf(game().loss()),
                    .choices = {playActions().restart, menu_},
                    .starred = place_ == 1};
    if (place_) {
        message.text = place_ == 1 ? tr("That is your best yet!")
                                   : tr("That is number %1 of your high scores.").arg(*place_);
    }
    return message;
}

QString ScoreView::pauseText() const
{
    return standing().score > 0 ? tr("If you leave, this game ends and its score counts.")
                                : QString();
}

bool ScoreView::pausesInstead()
{
    const bool isAtStake = standing().score > 0 && !isRecorded_ && !isPaused();
    if (isAtStake) {
        setPaused(true);
    }
    return isAtStake;
}

void ScoreView::recordLevel()
{
    replays_ << player_.replays.record(replayOf(game(), session().moves()), replayTitle());
}

void ScoreView::recordScore()
{
    if (std::exchange(isRecorded_, true)) {
        return;
    }
    if (!game().isOver() && game().tally().score > 0) {
        recordLevel();
    }
    HighScore entry = standing();
    entry.date = QDate::currentDate();
    entry.replays = replays_;
    place_ = player_.scores.add(contest_, entry);
}

} // namespace chainfall::game
