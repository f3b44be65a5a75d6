#include "view/play/play_view.h"

#include "play/pace.h"
#include "view/wording.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace chainfall {
namespace {

bool isFreshPress(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool isModifier = press->key() >= Qt::Key_Shift && press->key() <= Qt::Key_Alt;
        return !press->isAutoRepeat() && !isModifier;
    }
    return event->type() == QEvent::MouseButtonPress;
}

} // namespace

PlayView::PlayView(Clock& clock, QWidget* parent)
    : PlayScreen(clock, parent)
    , clock_(clock)
    , played_(Session(Game(Level{}, 0)))
    , loop_(
          clock, [this] { return state(); }, [this] { playTick(); })
    , narrator_(*this)
{
    addPlayActions();
    connectNarrator();
    connect(&loop_, &PlayLoop::frameDue, this, [this](qreal fraction) {
        played_.presenter().setFraction(fraction);
        board().viewport()->update();
    });
    connect(&loop_, &PlayLoop::ended, this, &PlayView::noteEnd);
    connect(&loop_, &PlayLoop::ticked, this, &PlayView::ticked);
    connect(&loop_, &PlayLoop::pausedOrResumed, this, &PlayView::followPause);
    connect(&loop_, &PlayLoop::resultDue, this, [this] {
        showResult();
        emit resultShown();
    });
    board().connectPointer([this]() -> Controls& { return played_.controls(); },
                           [this] {
                               notePress();
                               return takesInput();
                           });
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

void PlayView::connectNarrator()
{
    played_.setWatcher(
        [this](const Events& events, const Game& shown) { narrator_.noteEvents(events, shown); });
    // Listening takes longer than looking, so in slow motion a read-out stops the clock.
    connect(&narrator_, &Narrator::readOut, this, [this] {
        if (loop_.speed().per > 1) {
            holdIfTimeCounts();
        }
    });
}

void PlayView::play(const Level& level, const Heading& heading)
{
    playFrom(Game(level), heading);
}

void PlayView::playFrom(const Game& start, const Heading& heading)
{
    goalPanel().setHeading(heading);
    setAccessibleName(heading.title);
    takeUp(Session(start));
    narrator_.introduce();
    relayout();
    board().refit();
}

void PlayView::resume(Session session)
{
    takeUp(std::move(session));
    interrupt();
    if (!isPaused()) {
        holdIfTimeCounts();
    }
}

void PlayView::takeUp(Session session)
{
    played_.takeUp(std::move(session));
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
    played_.presenter().setHighlight(highlight);
    narrator_.followAdvice();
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
    jump(&Session::undo);
    narrator_.explainJump(Speech::tr("Undone"));
    holdIfTimeCounts();
    emit undone();
}

void PlayView::redo()
{
    jump(&Session::redo);
    narrator_.explainJump(Speech::tr("Redone"));
    holdIfTimeCounts();
}

void PlayView::holdUntilInput()
{
    loop_.holdUntilInput();
    board().viewport()->update();
}

void PlayView::holdIfTimeCounts()
{
    if (timeCounts(game().level()) && !game().isOver() && session().isMoving()) {
        holdUntilInput();
    }
}

void PlayView::restart()
{
    takeUp(Session(Game(game().level())));
    narrator_.explainJump(Speech::tr("Back at the start"));
}

void PlayView::setPaused(bool paused)
{
    loop_.setPaused(paused);
}

void PlayView::followPause()
{
    played_.presenter().setConcealed(false);
    actions_.pause->setText(isPaused() ? tr("Resume") : tr("Pause"));
    played_.controls().reset();
    refresh();
    if (!isPaused()) {
        hideBanner();
    } else if (showsPause_) {
        showPause();
    }
    board().tellChanges();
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
    if (played_.controls().hasSwapToCome()) {
        skip();
    }
    if (session().isAboutToWin()) {
        jump(&Session::settle);
        emit ended();
    }
}

void PlayView::showPause()
{
    played_.presenter().setConcealed(isTimed());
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
    played_.demonstrate(moves);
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
    jump([tick = game().tick() - ticks](Session& session) { session.rewindTo(tick); });
    setPaused(true);
}

void PlayView::setUndoAllowed(bool allowed)
{
    undoAllowed_ = allowed;
    played_.setKeepsUndo(allowed);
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

void PlayView::showResult()
{
    Message message = resultMessage();
    for (QAction* choice : resultChoices_) {
        if (choice->isVisible()) {
            message.choices.insert(std::min<qsizetype>(1, message.choices.size()), choice);
        }
    }
    showBanner(message);
}

Frame PlayView::frame() const
{
    Frame frame = played_.frame();
    frame.isHeld = isHeld() && !isPaused() && session().isMoving();
    return frame;
}

/// Asked when the player does something, which also ends a hold.
bool PlayView::takesInput()
{
    if (!banner().isHidden() || session().isDemonstrating() || game().isOver()) {
        return false;
    }
    loop_.noteInput();
    return true;
}

bool PlayView::event(QEvent* event)
{
    if (const auto order = orders_.read(event); order && (!order->pressed || takesInput())) {
        if (order->pressed) {
            played_.hurry();
        }
        played_.controls().obey(*order);
        narrator_.followHands();
        event->accept();
        return true;
    }
    if (const PadEvent* pad = PadEvent::from(event);
        pad != nullptr && narrator_.readsOutFor(*pad)) {
        event->accept();
        return true;
    }
    if (isFreshPress(event)) {
        notePress();
    }
    if (event->type() == QEvent::FocusOut) {
        played_.controls().releaseAll();
    } else if (event->type() == QEvent::Show) {
        clock_.wake();
    }
    return PlayScreen::event(event);
}

PlayLoop::State PlayView::state() const
{
    return {.isInSight = isVisible(),
            .runsOnClock = isTimed(),
            .hasBegun = game().tick() > 0,
            .isOver = game().isOver(),
            .isMoving = session().isMoving(),
            .isLively = played_.isLively()};
}

void PlayView::playTick()
{
    const bool wasOver = game().isOver();
    using enum PlayedBoard::Stride;
    const bool isStudied = isPaused() || loop_.speed().per > 1;
    const PlayedBoard::Stride usual = isStudied ? OneTick : Paced;
    const PlayedBoard::News news = played_.advance(isSkipping_ ? ToRest : usual);
    if (news.hasShifted) {
        emit positionChanged();
    }
    followGame(game());
    narrator_.follow();
    if (news.hasMoved || game().isOver() != wasOver) {
        refresh();
    }
}

void PlayView::noteEnd()
{
    const bool isWon = game().outcome() == Outcome::Won;
    if (isWon) {
        played_.presenter().celebrate();
    }
    played_.presenter().play(isWon ? Sound::Win : Sound::Lose);
    emit ended();
}

/// Any press ends a hold, and skips to the settled board if time does not count.
void PlayView::notePress()
{
    if (banner().isHidden() && !isPaused()) {
        loop_.noteInput();
        skip();
    }
}

void PlayView::skip()
{
    if (played_.canSkip()) {
        const QScopedValueRollback skipping(isSkipping_, true);
        loop_.playOneTick();
    }
}

void PlayView::jump(const std::function<void(Session&)>& change)
{
    played_.jump(change);
    afterJump();
}

void PlayView::afterJump()
{
    loop_.noteJump();
    narrator_.noteJump();
    if (!isPaused()) {
        hideBanner();
    }
    refresh();
    emit positionChanged();
}

void PlayView::refresh()
{
    actions_.undo->setEnabled(undoAllowed_ && session().canUndo());
    actions_.redo->setEnabled(undoAllowed_ && session().canRedo());
    actions_.pause->setEnabled(isPaused() || !game().isOver());
    followGame(game());
    board().viewport()->update();
    clock_.wake();
}

} // namespace chainfall
