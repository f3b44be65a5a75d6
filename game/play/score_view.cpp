#include "game/play/score_view.h"

#include "game/data/time_source.h"
#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {

ScoreView::ScoreView(Clock& clock, PlayerData& player, Contest contest)
    : PlayView(clock)
    , player_(player)
    , run_(contest)
    , autosave_(*this, player.saves, [this] { return run_.saved(session()); })
    , menu_(makeLeaveAction(this, tr("Menu")))
{
    setUndoAllowed(false);
    playActions().restart->setText(tr("New game"));
    setButtons({playActions().pause, playActions().restart, menu_});
    setWayOut(menu_);
    connect(menu_, &QAction::triggered, this, &ScoreView::askToLeave);
    connect(this, &PlayView::ended, this, &ScoreView::noteEnd);
}

void ScoreView::resumeOrStart()
{
    player_.settings.setLastGame(slot());
    if (const std::optional<SavedGame> saved = player_.saves.load(slot())) {
        const ScoreRun run(contest(), saved->run);
        if (auto session =
                player_.saves.restore(slot(), *saved, run.level(), Session::Undo::None)) {
            return begin(run, std::move(session));
        }
    }
    begin(ScoreRun(contest()));
}

void ScoreView::restart()
{
    if (standing().score > 0 && !isRecorded_ && !isPaused()) {
        return setPaused(true);
    }
    recordScore();
    begin(ScoreRun(contest()));
    autosave_.save();
}

void ScoreView::startNextLevel()
{
    begin(run_.after(game()));
}

void ScoreView::begin(ScoreRun run, std::optional<Session> session)
{
    autosave_.keepIn(std::nullopt);
    run_ = std::move(run);
    isRecorded_ = false;
    best_ = player_.scores.table(contest()).value(0).score;
    startGame();
    if (session) {
        resume(std::move(*session));
    }
    autosave_.keepIn(slot());
}

void ScoreView::noteEnd()
{
    recordLevel();
    if (game().outcome() == Outcome::Lost) {
        recordScore();
    }
    autosave_.save();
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
    return standing().score > 0
               ? tr("If you leave, this game is kept. A new game ends it, and its score counts.")
               : QString();
}

void ScoreView::recordLevel()
{
    run_.addReplay(player_.replays.record(replayOf(game(), session().moves()), replayTitle()));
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
    entry.date = timeSource().today();
    place_ = player_.scores.add(contest(), entry);
}

} // namespace chainfall::game
