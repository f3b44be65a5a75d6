#include "game/play/puzzle_view.h"

#include "game/play/results.h"
#include "view/wording.h"

#include <QPointer>

namespace chainfall::game {
namespace {

/// A shorter win is looked for with the solver. Where that cannot answer, the stored solution is
/// the measure.
std::optional<bool> isFewestMoves(const Level& level, int moves, const Worker::Cancelled& cancelled)
{
    constexpr std::chrono::seconds patience{20};
    const bool hasSolution = !level.solution.empty() && wins(level, level.solution);
    if (moves == 0 || (hasSolution && swapCount(level.solution) < moves)) {
        return moves == 0;
    }
    const solver::Options shorter{.maxMoves = moves - 1,
                                  .budget = {.time = patience, .cancelled = &cancelled}};
    const solver::Status status = solver::solve(Game(level), shorter).status;
    if (status == solver::Status::Unknown && !hasSolution) {
        return std::nullopt;
    }
    return status != solver::Status::Solved;
}

} // namespace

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
    needs_.starJudge.run(
        [level = game().level(), moves](const Worker::Cancelled& cancelled) {
            return isFewestMoves(level, moves, cancelled);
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
    }
}

Message PuzzleView::resultMessage()
{
    Message message = PlayView::resultMessage();
    if (game().level().rise) {
        message.figures = figuresOf(game());
    }
    if (game().outcome() != Outcome::Won) {
        return message;
    }
    message.starred = starred_.value_or(false);
    if (message.starred) {
        speaker().play({Sound::Star});
    }
    if (message.starred && game().level().rise) {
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
