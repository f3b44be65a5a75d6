#include "game/play/puzzle_view.h"

#include "game/play/results.h"

#include <QPointer>

namespace chainfall::game {

PuzzleView::PuzzleView(const Needs& needs)
    : PlayView(needs.clock)
    , needs_(needs)
    , hinter_(*this)
    , autosave_(*this, needs.player.saves, [this] { return snapshot(); })
    , next_(makeAction(this, "next", tr("Next level"), Command::Next))
    , menu_(makeLeaveAction(this, tr("Menu")))
{
    const Actions& play = playActions();
    setButtons({play.undo, play.redo, play.restart, hinter_.action(), play.pause, next_, menu_});
    setWayOut(menu_);
    connect(menu_, &QAction::triggered, this, &PuzzleView::askToLeave);
    connect(this, &PlayView::ended, this, &PuzzleView::noteEnd);
    connect(this, &PlayView::resultShown, this, &PuzzleView::soundStar);
}

void PuzzleView::restart()
{
    finishWin();
    PlayView::restart();
}

void PuzzleView::finish()
{
    finishWin();
    autosave_.finish();
}

void PuzzleView::playPuzzle(const Level& level, const Heading& heading,
                            const std::optional<LevelKey>& key)
{
    finish();
    autosave_.keepIn(std::nullopt);
    ++attempt_;
    key_ = key;
    hinter_.forget();
    play(level, heading);
}

void PuzzleView::keepIn(const SaveSlot& slot, const std::optional<SavedGame>& saved, int number)
{
    number_ = number;
    if (auto session =
            saved ? player().saves.restore(slot, *saved, game().level(), Session::Undo::Kept)
                  : std::nullopt) {
        resume(std::move(*session));
        goalPanel().setNote(tr("You are back where you left off. Restart begins afresh."));
        if (saved->hadHint) {
            hinter_.rememberHelp();
        }
    }
    autosave_.keepIn(slot);
}

std::optional<SavedGame> PuzzleView::snapshot() const
{
    if (!session().isInProgress()) {
        return std::nullopt;
    }
    SavedGame saved = savedGameOf(session());
    saved.hadHint = hinter_.hasHelped();
    saved.run.number = number_;
    return saved;
}

void PuzzleView::noteEnd()
{
    player().replays.record(replayOf(game(), session().moves()), goalPanel().heading().title);
    if (game().outcome() == Outcome::Won) {
        win_ = {game().tally().moves, hinter_.hasHelped()};
        ++attempt_;
        if (key_) {
            player().progress.record(*key_, win_.mark(), win_.moves);
        }
        if (win_.mayEarnStar()) {
            judge(win_);
        }
    }
    autosave_.save();
}

void PuzzleView::judge(const Win& win)
{
    needs_.starJudge.enqueue(
        [level = game().level(), win](const Worker::Cancelled& cancelled) {
            constexpr std::chrono::seconds patience{8};
            return Win{
                win.moves, win.hadHint,
                solver::shortnessOf(level, win.moves, {.time = patience, .cancelled = &cancelled})};
        },
        [view = QPointer(this), attempt = attempt_, &progress = player().progress,
         key = key_](const Win& judged) {
            if (judged.hasStar() && key) {
                progress.record(*key, judged.mark(), judged.moves);
            }
            if (view && view->attempt_ == attempt) {
                view->noteJudged(judged);
            }
        });
}

void PuzzleView::noteJudged(const Win& win)
{
    win_ = win;
    if (game().outcome() == Outcome::Won && !banner().isHidden()) {
        showBanner(resultMessage());
        soundStar();
    }
}

void PuzzleView::soundStar() const
{
    if (game().outcome() == Outcome::Won && win_.hasStar()) {
        speaker().play({Sound::Star});
    }
}

Message PuzzleView::resultMessage() const
{
    Message message = PlayView::resultMessage();
    if (game().level().rise) {
        message.figures = figuresOf(game());
    }
    if (game().outcome() != Outcome::Won) {
        return message;
    }
    message.starred = win_.hasStar();
    message.text = win_.text();
    message.choices = {next_->isEnabled() && next_->isVisible() ? next_ : menu_,
                       playActions().restart};
    return message;
}

} // namespace chainfall::game
