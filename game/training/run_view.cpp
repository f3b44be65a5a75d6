#include "game/training/run_view.h"

#include "game/data/time_source.h"
#include "view/wording.h"

namespace chainfall::game {

RunView::RunView(const Needs& needs, ExerciseSupply& supply, RunKind kind)
    : ExerciseView(needs)
    , supply_(supply)
    , run_(kind)
    , showSlip_(makeAction(this, "showSlip", tr("Show my mistake")))
{
    const SaveSlot slot = SaveSlot::ofTraining({kind});
    setSlot(slot);
    setUndoAllowed(false);
    hintAction()->setVisible(false);
    nextAction()->setVisible(kind == RunKind::Streak);
    nextAction()->setText(tr("Skip, once"));
    playActions().restart->setText(tr("New run"));
    setButtons({nextAction(), playActions().pause, playActions().restart, menuAction()});
    connect(showSlip_, &QAction::triggered, this, &RunView::showSlip);
    connect(nextAction(), &QAction::triggered, this, &RunView::skip);
    connect(this, &ExerciseView::presented, this, &RunView::begin);
    connect(this, &PlayView::positionChanged, this, &RunView::showReadings);
    connect(&clock(), &Clock::ticked, this, &RunView::onClockTick);
    connect(this, &PlayView::pausedOrResumed, this, [this] {
        if (run_.isOver() && !isPaused()) {
            showResult();
        }
    });
    // A pause while a puzzle is being made must outlast its coming.
    connect(playActions().pause, &QAction::triggered, this,
            [this] { startsPaused_ = isPaused() && !exercise(); });
    connect(this, &PlayView::resultShown, this, [this] {
        if (!run_.isOver() && ticksToLook_ == 0) {
            playNext();
        }
    });

    const std::optional<SavedGame> saved = player().saves.load(slot);
    run_ = saved ? TrainingRun(kind, saved->run) : newRun();
    run_ = run_.isOver() ? newRun() : run_;
    startsPaused_ = run_.isOnClock();
    if (saved && !player().training.record().hasTried(saved->play().level.id)) {
        presentLevel(saved->play().level, saved, [this] { playNext(); });
    } else {
        playNext();
    }
}

Heading RunView::heading() const
{
    return {TrainingMode{run_.kind()}.name(), tr("Puzzle %1").arg(run_.number())};
}

TrainingRun RunView::newRun() const
{
    return TrainingRun(run_.kind(), player().training.record().bestsOf(run_.kind()).ever);
}

void RunView::restart()
{
    if (run_.solved() > 0 && !run_.isOver() && !isPaused()) {
        return setPaused(true);
    }
    finish();
    run_ = newRun();
    startsPaused_ = false;
    playNext();
}

void RunView::playNext()
{
    ticksToLook_ = 0;
    presentFrom(supply_, run_.wish());
}

void RunView::begin()
{
    supply_.prepare({run_.wish(1), run_.wish(), run_.wish(2), run_.wish(3)});
    nextAction()->setEnabled(run_.canSkip());
    if (run_.number() == 1 && !run_.isOnClock()) {
        goalPanel().setNote(
            run_.kind() == RunKind::Sprint
                ? tr("The clock starts with your first swap. A wrong one costs ten seconds.")
                : tr("Take your time. One wrong swap ends the streak."));
    }
    showReadings();
    relayout();
    if (std::exchange(startsPaused_, false)) {
        setPaused(true);
    }
}

void RunView::skip()
{
    if (exercise() && run_.canSkip()) {
        player().training.update(
            [id = exercise()->level.id](TrainingRecord& record) { record.noteTried(id); });
        run_.skip();
    }
    playNext();
}

void RunView::noteDecision(bool isSolved)
{
    if (run_.isOver()) {
        return;
    }
    run_.noteResult(isSolved);
    nextAction()->setEnabled(false);
    recordTry(isSolved, [run = run_, today = timeSource().today()](TrainingRecord& record) {
        record.bests[run.kind()].note(run.solved(), today);
    });
    save();
    if (!isSolved) {
        speaker().play({Sound::Refuse});
        haltForLook();
    }
}

void RunView::haltForLook()
{
    ticksToLook_ = ticksPerSecond;
    showResult();
}

/// A sprint's time runs only while there is something to think about.
void RunView::onClockTick()
{
    if (!isVisible() || isPaused() || !exercise()) {
        return;
    }
    const bool hasBegun = run_.isOnClock() || run_.number() > 1 || !session().moves().empty();
    if (ticksToLook_ > 0 && --ticksToLook_ == 0) {
        run_.isOver() ? showResult() : playNext();
    } else if (run_.kind() == RunKind::Sprint && hasBegun && !run_.isOver()
               && firstAttempt().state() == FirstAttempt::State::Open) {
        run_.tick();
        showReadings();
        if (run_.ticksLeft() % Autosave::ticksBetweenSaves == 0) {
            save();
        }
        if (run_.isOver()) {
            speaker().play({Sound::Fanfare});
            haltForLook();
        }
    }
    if (ticksToLook_ > 0 || run_.isOnClock()) {
        clock().wake();
    }
}

void RunView::showReadings()
{
    constexpr int urgentTicks = 10 * ticksPerSecond;
    const Reading solved{tr("Solved"), QString::number(run_.solved())};
    const Reading best{tr("Best"), QString::number(run_.best())};
    if (run_.kind() == RunKind::Sprint) {
        statusPanel().setLeadingReading(
            {tr("Time left"), clockText(run_.ticksLeft()), run_.ticksLeft() <= urgentTicks});
    }
    statusPanel().setExtraReadings({solved, best});
    statusPanel().follow(game());
}

Message RunView::resultMessage() const
{
    if (run_.isOver()) {
        return endMessage();
    }
    return firstAttempt().state() == FirstAttempt::State::Failed
               ? Message{tr("Wrong swap"), tr("That costs ten seconds."), Message::Tone::Bad}
               : Message{tr("Solved!"), {}, Message::Tone::Good};
}

Message RunView::endMessage() const
{
    const RunBests bests = player().training.record().bestsOf(run_.kind());
    const bool isBest = run_.isNewBest();
    Message message{.title =
                        run_.kind() == RunKind::Sprint ? tr("Time is up") : tr("The streak ends"),
                    .text = isBest ? tr("That is your best yet!") : QString(),
                    .choices = {playActions().restart, menuAction()},
                    .starred = isBest,
                    .figures = {{tr("Solved"), QString::number(run_.solved())},
                                {tr("Best today"), QString::number(bests.on(timeSource().today()))},
                                {tr("Best"), QString::number(bests.ever)}}};
    if (!firstAttempt().slip().empty()) {
        message.choices.insert(1, showSlip_);
    }
    if (ticksToLook_ > 0) {
        message.choices.clear();
    }
    return message;
}

std::optional<SavedGame> RunView::snapshot() const
{
    if (run_.isOver()) {
        return std::nullopt;
    }
    SavedGame saved = snapshotOrStart();
    saved.run = run_.saved();
    return saved;
}

} // namespace chainfall::game
