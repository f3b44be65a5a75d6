#include "view/play/play_view.h"

#include "view/wording.h"

namespace chainfall {

PlayView::PlayView(Clock& clock, QWidget* parent)
    : PlayScreen(clock, parent)
    , clock_(clock)
    , session_(Game(Level{}, 0))
    , controls_(Controls::forLevel(game().level()))
    , presenter_(game(), Presenter::Heard::BoardAndHands)
    , loop_(
          clock, [this] { return state(); }, [this] { playTick(); })
{
    addPlayActions();
    connect(&loop_, &PlayLoop::frameDue, this, [this](qreal fraction) {
        presenter_.setFraction(fraction);
        board().viewport()->update();
    });
    connect(&loop_, &PlayLoop::ended, this, &PlayView::noteEnd);
    connect(&loop_, &PlayLoop::ticked, this, &PlayView::ticked);
    connect(&loop_, &PlayLoop::pausedOrResumed, this, &PlayView::followPause);
    connect(&loop_, &PlayLoop::resultDue, this, [this] {
        showBanner(resultMessage());
        emit resultShown();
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
    connect(actions_.pause, &QAction::triggered, this, [this] { setPaused(!isPaused()); });
    pauseChoices_ = {actions_.pause, actions_.restart};
}

void PlayView::play(const Level& level, const Heading& heading)
{
    playFrom(Game(level), heading);
}

void PlayView::playFrom(const Game& start, const Heading& heading)
{
    goalPanel().setHeading(heading);
    takeUp(Session(start));
    relayout();
    board().refit();
}

void PlayView::resume(Session session)
{
    takeUp(std::move(session));
    interrupt();
}

void PlayView::takeUp(Session session)
{
    session_ = std::move(session);
    controls_ = Controls::forLevel(game().level());
    setPaused(false);
    afterJump();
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
    return isPressed && !isPaused() && !game().isOver();
}

void PlayView::setHighlight(const Highlight& highlight)
{
    presenter_.setHighlight(highlight);
    board().viewport()->update();
}

void PlayView::addPauseChoice(QAction* choice)
{
    pauseChoices_ << choice;
    if (isPaused() && showsPause_) {
        showPause();
    }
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
    takeUp(Session(Game(game().level())));
}

void PlayView::setPaused(bool paused)
{
    loop_.setPaused(paused);
}

void PlayView::followPause()
{
    presenter_.setConcealed(false);
    actions_.pause->setText(isPaused() ? tr("Resume") : tr("Pause"));
    controls_->reset();
    refresh();
    if (!isPaused()) {
        hideBanner();
    } else if (showsPause_) {
        showPause();
    }
    emit pausedOrResumed();
}

void PlayView::interrupt()
{
    if (loop_.isPressing()) {
        pause();
    }
}

void PlayView::pause()
{
    if (!game().isOver() && !isPaused()) {
        setPaused(true);
    }
}

void PlayView::askToLeave()
{
    if (loop_.allowsLeaving()) {
        emit left();
    }
}

void PlayView::finishWin()
{
    if (session_.isAboutToWin()) {
        session_.settle();
        afterJump();
        emit ended();
    }
}

void PlayView::showPause()
{
    presenter_.setConcealed(runsOnClock(game().level()));
    Message message{.title = tr("Paused"), .text = pauseText(), .choices = pauseChoices_};
    if (wayOut_) {
        message.choices << wayOut_;
    }
    showBanner(message);
}

void PlayView::demonstrate(const Moves& moves)
{
    setPaused(false);
    loop_.noteInput();
    presenter_.setHighlight({});
    session_.demonstrate(moves);
}

void PlayView::stepOneTick()
{
    if (!isPaused()) {
        setPaused(true);
    }
    loop_.playOneTick();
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
    Frame frame = presenter_.frame();
    frame.pointing = controls_->pointing(); // It can change between two ticks.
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
    loop_.noteInput();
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

PlayLoop::State PlayView::state() const
{
    return {.isInSight = isVisible(),
            .runsOnClock = runsOnClock(game().level()),
            .hasBegun = game().tick() > 0,
            .isOver = game().isOver(),
            .isMoving = session_.isMoving(),
            .isLively = presenter_.effects().isActive() || controls_->isBusy()};
}

void PlayView::playTick()
{
    const bool wasOver = game().isOver();
    const Input input = controls_->takeInput(game());
    const Events events = input != Input{} || session_.isMoving() ? session_.tick(input) : Events{};
    if (!undoAllowed_) {
        session_.forgetUndoPoints();
    }
    controls_->observe(events, session_.shown());
    presenter_.setPointing(controls_->pointing());
    presenter_.advance(session_.shown(), events);
    if (events.swapped || events.rowEntered) {
        emit positionChanged();
    }
    goalPanel().follow(game());
    statusPanel().follow(game());
    if (events.swapped || input.raise || game().isOver() != wasOver) {
        refresh();
    }
}

void PlayView::noteEnd()
{
    const bool isWon = game().outcome() == Outcome::Won;
    if (isWon) {
        presenter_.celebrate();
    }
    presenter_.play(isWon ? Sound::Win : Sound::Lose);
    emit ended();
}

/// The game is suddenly somewhere else: nothing that was on its way may carry over.
void PlayView::afterJump()
{
    controls_->reset();
    presenter_.jumpTo(session_.shown());
    loop_.noteJump();
    if (!isPaused()) {
        hideBanner();
    }
    refresh();
    emit positionChanged();
}

void PlayView::refresh()
{
    actions_.undo->setEnabled(undoAllowed_ && session_.canUndo());
    actions_.redo->setEnabled(undoAllowed_ && session_.canRedo());
    actions_.pause->setEnabled(isPaused() || !game().isOver());
    goalPanel().follow(game());
    statusPanel().follow(game());
    board().viewport()->update();
    clock_.wake();
}

} // namespace chainfall
