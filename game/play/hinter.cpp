#include "game/play/hinter.h"

#include "play/pace.h"
#include "solver/bots/choice.h"

namespace chainfall::game {

Hinter::Hinter(PlayView& view)
    : view_(view)
    , hint_(makeAction(&view, "hint", {}, Command::Hint))
    , goBack_(makeAction(&view, "goBack", {}))
    , carryOn_(makeAction(&view, "carryOn", tr("Stay here")))
{
    setNext(Step::Row);
    hint_->setSound(Sound::Hint);
    connect(hint_, &QAction::triggered, this, &Hinter::ask);
    connect(goBack_, &QAction::triggered, this, &Hinter::goBack);
    connect(carryOn_, &QAction::triggered, &view, &PlayView::hideBanner);
    connect(&view, &PlayView::positionChanged, this, &Hinter::startOver);
    connect(&view, &PlayView::ended, this, &Hinter::startOver);
    connect(&view, &PlayView::pausedOrResumed, this, [this] {
        if (view_.isPaused() && (worker_.isBusy() || waitsForRest_)) {
            startOver();
        }
    });
    connect(&view, &PlayView::ticked, this, [this] {
        if (waitsForRest_ && view_.game().ready()) {
            search();
        }
    });
}

void Hinter::forget()
{
    hasHelped_ = false;
    hasGivenClue_ = false;
    plan_.clear();
}

void Hinter::noteHelp()
{
    hasHelped_ = true;
    emit helped();
}

bool Hinter::hasClueToGive() const
{
    return !hasGivenClue_ && !view_.game().level().clue.empty();
}

void Hinter::ask()
{
    if (worker_.isBusy() || view_.session().isDemonstrating()) {
        return;
    }
    if (view_.isPaused()) {
        view_.setPaused(false);
    }
    if (hasClueToGive()) {
        hasGivenClue_ = true;
        holdTheClock();
        return startOver();
    }
    view_.goalPanel().setNote(tr("Thinking…"));
    const Game& game = view_.game();
    waitsForRest_ = !game.ready() && !game.isOver()
                    && (!timeCounts(game.level()) || refillsAtRandom(game.level()));
    if (!waitsForRest_) {
        search();
    }
}

void Hinter::search()
{
    constexpr std::chrono::seconds patience{8};
    waitsForRest_ = false;
    holdTheClock();
    if (refillsAtRandom(view_.game().level())) {
        return pointAtLikelySwap(); // A search would know the tiles to come.
    }
    worker_.run(
        [history = view_.session().history(), patience](const Worker::Cancelled& cancelled) {
            return solver::advise(history, {.time = patience, .cancelled = &cancelled});
        },
        [this, askedAt = view_.game().tick()](const solver::Advice& advice) {
            // Timed moves are only good for the tick that they were found for.
            const bool isTimed = !advice.moves.empty() && advice.moves.front().tick;
            if (isTimed && view_.game().tick() != askedAt) {
                ask();
            } else {
                give(advice);
            }
        },
        [this](const QString& cause) {
            view_.goalPanel().setNote(tr("No hint could be looked for: %1.").arg(cause));
        });
}

void Hinter::holdTheClock()
{
    if (timeCounts(view_.game().level()) && !view_.game().isOver() && view_.session().isMoving()) {
        view_.holdUntilInput();
    }
}

void Hinter::give(const solver::Advice& advice)
{
    holdTheClock();
    if (advice.kind != solver::Advice::Kind::Winnable) {
        return offerWayBack(advice);
    }
    plan_ = view_.session().moves();
    plan_.insert(plan_.end(), advice.moves.begin(), advice.moves.end());
    if (next_ == Step::Solution) {
        view_.goalPanel().setNote(tr("Watch the solution."));
        view_.demonstrate(advice.moves);
    } else {
        point(advice.moves);
    }
    noteHelp();
}

void Hinter::point(const Moves& moves)
{
    if (moves.empty()) {
        return view_.goalPanel().setNote(tr("No swap is needed. Just wait."));
    }
    const Move* first = &moves.front();
    const Game& game = view_.game();
    // By the time of a later swap, the stack will stand elsewhere.
    const bool isFarOff = game.level().rise && first->tick > game.tick() + ticksPerSecond;
    if (!first->swap || isFarOff) {
        setNext(Step::Solution);
        return view_.goalPanel().setNote(isFarOff ? tr("There is no hurry. Wait for more blocks.")
                                                  : tr("Raise the stack."));
    }
    QString note;
    if (next_ == Step::Row) {
        view_.setHighlight({.row = first->swap->first.row});
        note = game.level().rise
                   ? tr("Look at this row.")
                   : tr("Look at this row. You can win in %n move(s).", nullptr, swapCount(moves));
        setNext(Step::Swap);
    } else {
        view_.setHighlight({.swap = first->swap});
        note = tr("Swap these two.");
        setNext(Step::Solution);
    }
    if (hasTicks(moves)) {
        note += u' ' + tr("Timing matters here.");
    }
    view_.goalPanel().setNote(note);
}

void Hinter::pointAtLikelySwap()
{
    const Game& game = view_.game();
    if (game.isOver()) {
        return view_.goalPanel().setNote(tr("No hint was found for this position."));
    }
    Random random(game.tally().moves);
    noteHelp();
    view_.setHighlight({.swap = solver::swapChosenBy(solver::Bot::Planner, game, random)});
    view_.goalPanel().setNote(tr("Chance has a say, so no win is certain. This swap looks best."));
}

void Hinter::offerWayBack(const solver::Advice& advice)
{
    const bool isLost = advice.kind == solver::Advice::Kind::Lost;
    const Game& game = view_.game();
    if (!isLost && dependsOnChance(game.level()) && game.level().rules == RuleSet::Cascade
        && game.ready() && !game.isOver()) {
        return pointAtLikelySwap();
    }
    if (!advice.goBackTo) {
        view_.goalPanel().setNote(isLost ? tr("This level cannot be won.")
                                         : tr("No hint was found for this position."));
        return;
    }
    noteHelp();
    view_.goalPanel().setNote({});
    movesToUndo_ = view_.game().tally().moves - *advice.goBackTo;
    goBack_->setText(movesToUndo_ > 0 ? tr("Undo %n move(s)", nullptr, movesToUndo_)
                                      : tr("Start again"));
    view_.showBanner({
        .title = isLost ? tr("No way to win") : tr("No win found"),
        .text = isLost ? tr("This position is lost, but an earlier one can be won.")
                       : tr("But an earlier position can be won."),
        .choices = {goBack_, view_.game().isOver() ? view_.playActions().restart : carryOn_},
    });
}

void Hinter::goBack()
{
    if (movesToUndo_ <= 0) {
        view_.restart();
    }
    for (int move = 0; move < movesToUndo_; ++move) {
        view_.undo();
    }
    view_.goalPanel().setNote(tr("From here it can be won."));
}

void Hinter::startOver()
{
    worker_.cancel();
    waitsForRest_ = false;
    setNext(Step::Row);
    hint_->setEnabled(view_.game().outcome() != Outcome::Won);
    if (!view_.session().isDemonstrating()) {
        view_.goalPanel().setNote(hasGivenClue_ ? QString::fromStdString(view_.game().level().clue)
                                                : QString());
    }
}

void Hinter::setNext(Step step)
{
    next_ = step;
    const QStringList texts{tr("Hint"), tr("Show the swap"), tr("Show the solution")};
    hint_->setText(hasClueToGive() ? tr("Clue") : texts[static_cast<int>(step)]);
}

} // namespace chainfall::game
