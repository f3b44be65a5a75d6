#include "view/play/play_view.h"

#include "view/wording.h"

namespace chainfall {

PlayView::PlayView(Clock& clock, QWidget* parent)
    : PlayScreen(clock, parent)
    , clock_(clock)
    , session_(Game(Level{}, 0))
    , controls_(Controls::forLevel(game().level()))
{
    addPlayActions();
    connect(&clock, &Clock::ticked, this, &PlayView::onClockTick);
    connect(&clock, &Clock::frameDue, this, [this](qreal fraction) {
        fraction_ = paused_ || held_ ? 1 : (slowPhase_ + fraction) / slowness_;
        board().viewport()->update();
    });
    board().connectPointer([this]() -> Controls& { return *controls_; },
                           [this] { return takesInput(); });
    connect(&board(), &BoardView::released, &clock_, &Clock::wakeForInput);
}

void PlayView::addPlayActions()
{
    actions_ = {
        .undo = makeAction(this, "undo", tr("Undo")),
        .redo = makeAction(this, "redo", tr("Redo")),
        .restart = makeAction(this, "restart", tr("Restart"), Command::Restart),
        .pause = makeAction(this, "pause", tr("Pause"), Command::Pause),
    };
    actions_.undo->setCommand(Command::Undo, {QKeySequence::Undo});
    actions_.redo->setCommand(Command::Redo, {QKeySequence::Redo});
    actions_.undo->setAutoRepeat(true);
    actions_.redo->setAutoRepeat(true);
    actions_.undo->setSound(Sound::Undo);
    actions_.redo->setSound(Sound::Swap);
    actions_.pause->setSound(Sound::Pause);
    connect(actions_.undo, &QAction::triggered, this, &PlayView::undo);
    connect(actions_.redo, &QAction::triggered, this, &PlayView::redo);
    connect(actions_.restart, &QAction::triggered, this, &PlayView::restart);
    connect(actions_.pause, &QAction::triggered, this, [this] { setPaused(!paused_); });
    pauseChoices_ = {actions_.pause, actions_.restart};
}

void PlayView::play(const Level& level, const Heading& heading)
{
    playFrom(Game(level), heading);
}

void PlayView::playFrom(const Game& start, const Heading& heading)
{
    goalPanel().setHeading(heading);
    session_ = Session(start);
    controls_ = Controls::forLevel(start.level());
    setPaused(false);
    afterJump();
    relayout();
    board().refit();
}

Music PlayView::music() const
{
    return runsOnClock(game().level()) ? Music::Action : Music::Puzzles;
}

bool PlayView::isTense() const
{
    constexpr int lastTicks = 10 * ticksPerSecond;
    const bool isPressed =
        game().isInDanger() || game().ticksLeft().value_or(lastTicks) < lastTicks;
    return isPressed && !paused_ && !game().isOver();
}

void PlayView::setHighlight(const Highlight& highlight)
{
    highlight_ = highlight;
    board().viewport()->update();
}

void PlayView::undo()
{
    session_.undo();
    afterJump();
}

void PlayView::redo()
{
    session_.redo();
    afterJump();
}

void PlayView::restart()
{
    session_ = Session(Game(game().level()));
    controls_ = Controls::forLevel(game().level());
    setPaused(false);
    afterJump();
}

void PlayView::setPaused(bool paused)
{
    paused_ = paused;
    concealed_ = false;
    actions_.pause->setText(paused ? tr("Resume") : tr("Pause"));
    controls_->reset();
    refresh();
    if (!paused) {
        hideBanner();
    } else if (showsPause_) {
        showPause();
    }
    emit pausedOrResumed();
}

void PlayView::interrupt()
{
    if (runsOnClock(game().level()) && !held_) {
        pause();
    }
}

void PlayView::pause()
{
    if (!game().isOver() && !paused_) {
        setPaused(true);
    }
}

void PlayView::showPause()
{
    concealed_ = runsOnClock(game().level());
    Message message{.title = tr("Paused"), .text = pauseText(), .choices = pauseChoices_};
    if (wayOut_) {
        message.choices << wayOut_;
    }
    showBanner(message);
}

void PlayView::demonstrate(const Moves& moves)
{
    setPaused(false);
    held_ = false;
    highlight_ = {};
    session_.demonstrate(moves);
}

void PlayView::stepOneTick()
{
    if (!paused_) {
        setPaused(true);
    }
    runTick();
    refresh();
}

void PlayView::rewind(int ticks)
{
    session_.rewindTo(game().tick() - ticks);
    afterJump();
    setPaused(true);
}

void PlayView::setUndoAllowed(bool allowed)
{
    undoAllowed_ = allowed;
    refresh();
}

Message PlayView::resultMessage() const
{
    if (game().outcome() == Outcome::Won) {
        return {tr("Solved!"),
                movesText(game().tally().moves),
                Message::Tone::Good,
                {actions_.restart}};
    }
    Message message{
        .title = textOf(game().loss()), .tone = Message::Tone::Bad, .choices = {actions_.restart}};
    if (actions_.undo->isEnabled()) {
        message.choices.prepend(actions_.undo);
    }
    return message;
}

Frame PlayView::frame() const
{
    Frame frame{session_.shown(), effects_,  controls_->pointing(),
                highlight_,       fraction_, concealed_};
    if (session_.isDemonstrating()) {
        frame.pointing = {};
        frame.highlight = {.swap = session_.announced()};
    }
    return frame;
}

/// Asked when the player does something, which also ends a hold.
bool PlayView::takesInput()
{
    if (!banner().isHidden() || session_.isDemonstrating() || game().isOver()) {
        return false;
    }
    held_ = false;
    clock_.wakeForInput();
    return true;
}

bool PlayView::event(QEvent* event)
{
    if (const auto order = orders_.read(event); order && (!order->pressed || takesInput())) {
        controls_->obey(*order);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        controls_->releaseAll();
    } else if (event->type() == QEvent::Show) {
        clock_.wake();
    }
    return PlayScreen::event(event);
}

void PlayView::onClockTick()
{
    if (!isVisible() || paused_ || held_) {
        return;
    }
    slowPhase_ = (slowPhase_ + 1) % slowness_;
    if (slowPhase_ == 0) {
        runTick();
    }
    if (session_.isMoving() || effects_.isActive() || controls_->isBusy() || ticksUntilResult_) {
        clock_.wake();
    }
}

void PlayView::runTick()
{
    const bool wasOver = game().isOver();
    const Input input = controls_->takeInput(game());
    const Events events = input != Input{} || session_.isMoving() ? session_.tick(input) : Events{};
    if (!undoAllowed_) {
        session_.forgetUndoPoints();
    }
    controls_->observe(events, session_.shown());
    effects_.advance(events, session_.shown());
    voice_.follow(events, session_.shown(), controls_->pointing());
    if (events.swapped || events.rowEntered) {
        highlight_ = {};
        emit positionChanged();
    }
    goalPanel().follow(game());
    statusPanel().follow(game());
    if (events.swapped || input.raise || game().isOver() != wasOver) {
        refresh();
    }
    if (game().isOver() && !wasOver) {
        noteEnd();
    }
    emit ticked();
    awaitResult();
}

/// A long chain after the end is worth seeing, but not for ever. A level on the clock ends in
/// haste, and a last swap must not dismiss its result.
void PlayView::awaitResult()
{
    const int paceAtRest = runsOnClock(game().level()) ? 3 : 10;
    if (ticksUntilResult_ && (*ticksUntilResult_ -= session_.isMoving() ? 1 : paceAtRest) <= 0) {
        ticksUntilResult_.reset();
        showBanner(resultMessage());
        emit resultShown();
    }
}

void PlayView::noteEnd()
{
    ticksUntilResult_ = 4 * ticksPerSecond;
    const bool isWon = game().outcome() == Outcome::Won;
    if (isWon) {
        effects_.celebrate(playAreaOf(game().level()));
    }
    voice_.play(isWon ? Sound::Win : Sound::Lose);
    emit ended();
}

/// The game is suddenly somewhere else: nothing that was on its way may carry over.
void PlayView::afterJump()
{
    controls_->reset();
    effects_ = {};
    voice_ = Voice();
    highlight_ = {};
    held_ = false;
    fraction_ = 1;
    ticksUntilResult_ = game().isOver() ? std::optional(1) : std::nullopt;
    if (!paused_) {
        hideBanner();
    }
    refresh();
    emit positionChanged();
}

void PlayView::refresh()
{
    actions_.undo->setEnabled(undoAllowed_ && session_.canUndo());
    actions_.redo->setEnabled(undoAllowed_ && session_.canRedo());
    actions_.pause->setEnabled(paused_ || !game().isOver());
    goalPanel().follow(game());
    statusPanel().follow(game());
    board().viewport()->update();
    clock_.wake();
}

} // namespace chainfall
