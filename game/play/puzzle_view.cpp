#include "game/play/puzzle_view.h"

#include "game/play/results.h"
#include "view/wording.h"

#include <QPointer>

namespace chainfall::game {

PuzzleView::PuzzleView(const Needs& needs)
    : PlayView(needs.clock)
    , needs_(needs)
    , hinter_(*this)
    , next_(makeAction(this, "next", tr("Next level"), Command::Next))
    , menu_(makeLeaveAction(this, tr("Menu")))
{
    const Actions& play = playActions();
    setButtons({play.undo, play.redo, play.restart, hinter_.action(), play.pause, next_, menu_});
    setWayOut(menu_);
    connect(menu_, &QAction::triggered, this, &PuzzleView::left);
    connect(this, &PlayView::ended, this, [this] {
        player().replays.record(replayOf(game(), session().moves()), goalPanel().heading().title);
        if (game().outcome() == Outcome::Won) {
            noteWin();
        }
    });
    connect(this, &PlayView::resultShown, this, &PuzzleView::soundStar);
}

void PuzzleView::playPuzzle(const Level& level, const Heading& heading,
                            const std::optional<LevelKey>& key)
{
    ++attempt_;
    key_ = key;
    hinter_.forget();
    play(level, heading);
}

void PuzzleView::noteWin()
{
    const int moves = game().tally().moves;
    if (key_) {
        player().progress.record(*key_, Mark::Solved, moves);
    }
    starred_.reset();
    ++attempt_;
    if (hinter_.hasHelped()) {
        return;
    }
    needs_.starJudge.enqueue(
        [level = game().level(), moves](const Worker::Cancelled& cancelled) {
            constexpr std::chrono::seconds patience{8};
            return solver::isFewestMoves(level, moves, {.time = patience, .cancelled = &cancelled});
        },
        [view = QPointer(this), attempt = attempt_, &progress = player().progress, key = key_,
         moves](std::optional<bool> earned) {
            if (earned.value_or(false) && key) {
                progress.record(*key, Mark::Starred, moves);
            }
            if (view && view->attempt_ == attempt) {
                view->noteStar(earned);
            }
        });
}

void PuzzleView::noteStar(std::optional<bool> earned)
{
    starred_ = earned;
    if (game().outcome() == Outcome::Won && !banner().isHidden()) {
        showBanner(resultMessage());
        soundStar();
    }
}

void PuzzleView::soundStar() const
{
    if (game().outcome() == Outcome::Won && starred_.value_or(false)) {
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
    message.starred = starred_.value_or(false);
    if (game().tally().moves == 0) {
        message.text = tr("Without a single swap.");
    } else if (message.starred && game().level().rise) {
        message.text = tr("In %1: no shorter win is known.").arg(message.text);
    } else if (message.starred) {
        message.text = tr("In %1: the fewest, and with no hint.").arg(message.text);
    } else if (hinter_.hasHelped()) {
        message.text = tr("In %1, with a hint.").arg(message.text);
    } else {
        message.text = (starred_.has_value() ? tr("In %1. It can be done in fewer.") : tr("In %1."))
                           .arg(message.text);
    }
    message.choices = {next_->isEnabled() && next_->isVisible() ? next_ : menu_,
                       playActions().restart};
    return message;
}

} // namespace chainfall::game
