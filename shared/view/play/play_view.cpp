#include "view/play/play_view.h"

#include "view/play/play_layout.h"
#include "view/wording.h"

#include <QKeyEvent>

namespace chainfall {

PlayView::PlayView(Clock& clock, QWidget* parent)
    : Screen(parent)
    , clock_(clock)
    , session_(Game(Level{}, 0))
    , controls_(Controls::forLevel(game().level()))
    , goalPanel_(this)
    , statusPanel_(this)
    , board_([this] { return frame(); }, this)
    , banner_(this)
{
    setFocusPolicy(Qt::StrongFocus);
    actions_ = {
        .undo = makeAction(this, "undo", tr("Undo"),
                           {Qt::Key_Z, QKeySequence::Undo, Qt::Key_Backspace}),
        .redo = makeAction(this, "redo", tr("Redo"), {Qt::Key_Y, QKeySequence::Redo}),
        .restart = makeAction(this, "restart", tr("Restart"), {Qt::Key_R}),
        .pause = makeAction(this, "pause", tr("Pause"), {Qt::Key_P}),
    };
    connect(actions_.undo, &QAction::triggered, this, &PlayView::undo);
    connect(actions_.redo, &QAction::triggered, this, &PlayView::redo);
    connect(actions_.restart, &QAction::triggered, this, &PlayView::restart);
    connect(actions_.pause, &QAction::triggered, this, [this] { setPaused(!paused_); });
    connect(&clock, &Clock::ticked, this, &PlayView::onClockTick);
    connect(&clock, &Clock::frameDue, this, [this](qreal fraction) {
        fraction_ = paused_ || held_ ? 1 : (slowPhase_ + fraction) / slowness_;
        board_.viewport()->update();
    });
    connectInput();
}

void PlayView::connectInput()
{
    board_.connectPointer([this]() -> Controls& { return *controls_; },
                          [this] { return takesInput(); });
    connect(&board_, &BoardView::released, &clock_, &Clock::wake);
}

void PlayView::play(const Level& level, const Heading& heading)
{
    playFrom(Game(level), heading);
}

void PlayView::playFrom(const Game& start, const Heading& heading)
{
    goalPanel_.setHeading(heading);
    session_ = Session(start);
    controls_ = Controls::forLevel(start.level());
    setPaused(false);
    afterJump();
    relayout();
    board_.refit();
}

void PlayView::setButtons(const QList<QAction*>& actions)
{
    qDeleteAll(std::exchange(buttons_, {}));
    for (QAction* action : actions) {
        auto* button = new Button(action, this);
        button->setFocusPolicy(Qt::NoFocus);
        button->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, button, [this, button, action] {
            button->setVisible(action->isVisible());
            relayout();
        });
        buttons_ << button;
    }
    relayout();
}

void PlayView::showBanner(const Message& message)
{
    banner_.present(message);
    relayout();
}

void PlayView::hideBanner()
{
    const bool hadFocus = banner_.isAncestorOf(window()->focusWidget());
    banner_.hide();
    if (hadFocus) {
        setFocus();
    }
}

void PlayView::setHighlight(const Highlight& highlight)
{
    highlight_ = highlight;
    board_.viewport()->update();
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
    if (paused) {
        showPause();
    } else {
        hideBanner();
    }
    refresh();
}

void PlayView::interrupt()
{
    if (runsOnClock(game().level()) && !game().isOver() && !paused_ && !held_) {
        setPaused(true);
    }
}

void PlayView::showPause()
{
    concealed_ = runsOnClock(game().level());
    showBanner({.title = tr("Paused"), .choices = {actions_.pause, actions_.restart}});
}

void PlayView::holdUntilInput()
{
    held_ = true;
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

bool PlayView::pausesInstead(qint64 score)
{
    const bool isAtStake = score > 0 && !game().isOver() && !paused_;
    if (isAtStake) {
        setPaused(true);
    }
    return isAtStake;
}

Message PlayView::resultMessage()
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
    if (!banner_.isHidden() || session_.isDemonstrating() || game().isOver()) {
        return false;
    }
    held_ = false;
    clock_.wake();
    return true;
}

void PlayView::keyPressEvent(QKeyEvent* event)
{
    const auto give = [this](Command command) {
        if (takesInput()) {
            controls_->obey(command);
        }
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return give(Command::Left);
    case Qt::Key_Right:
        return give(Command::Right);
    case Qt::Key_Up:
        return give(Command::Up);
    case Qt::Key_Down:
        return give(Command::Down);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return event->isAutoRepeat() ? void() : give(Command::Act);
    case Qt::Key_X:
        return give(Command::Raise);
    default:
        Screen::keyPressEvent(event);
    }
}

void PlayView::focusInEvent(QFocusEvent* /*event*/)
{
    if (banner_.isVisible()) {
        banner_.focusFirstChoice();
    }
}

void PlayView::showEvent(QShowEvent* /*event*/)
{
    clock_.wake();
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
    controls_->observe(events, session_.shown());
    effects_.advance(events, session_.shown());
    if (events.swapped || events.rowEntered) {
        highlight_ = {};
        emit positionChanged();
    }
    goalPanel_.follow(game());
    statusPanel_.follow(game());
    if (events.swapped || game().isOver() != wasOver) {
        refresh();
    }
    if (game().isOver() && !wasOver) {
        noteEnd();
    }
    emit ticked();
    // A long chain after the end is worth seeing, but not for ever. A rising level ends
    // in haste, and a last swap must not dismiss its result.
    const int paceAtRest = game().level().rise ? 3 : 10;
    if (ticksUntilResult_ && (*ticksUntilResult_ -= session_.isMoving() ? 1 : paceAtRest) <= 0) {
        ticksUntilResult_.reset();
        showBanner(resultMessage());
    }
}

void PlayView::noteEnd()
{
    ticksUntilResult_ = 4 * ticksPerSecond;
    if (game().outcome() == Outcome::Won) {
        effects_.celebrate(playAreaOf(game().level()));
    }
    emit ended();
}

/// The game is suddenly somewhere else: nothing that was on its way may carry over.
void PlayView::afterJump()
{
    controls_->reset();
    effects_ = {};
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
    goalPanel_.follow(game());
    statusPanel_.follow(game());
    board_.viewport()->update();
    clock_.wake();
}

Page PlayView::layOut()
{
    QList<Button*> shown = buttons_;
    shown.removeIf([](const Button* button) { return button->isHidden(); });
    const PlayLayout layout =
        layOutPlay(*this, BoardView::boundsFor(game().level()).size(), statusPanel_.wantedHeight(),
                   static_cast<int>(shown.size()));
    goalPanel_.setCompact(layout.upright);
    layout.page.place(goalPanel_, layout.goal);
    layout.page.place(statusPanel_, layout.status);
    layout.page.place(board_, layout.board);
    for (int index = 0; index < shown.size(); ++index) {
        layout.page.place(*shown[index], layout.buttons[index]);
    }
    banner_.placeOn(layout.page,
                    {layout.banner.topLeft(),
                     QSizeF(layout.banner.width(), banner_.heightFor(layout.banner.width()))});
    return layout.page;
}

} // namespace chainfall
