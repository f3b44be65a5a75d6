#include "game/versus/versus_view.h"

#include "game/versus/round_result.h"
#include "view/wording.h"

namespace chainfall::game {

VersusView::VersusView(Clock& clock, ReplayStore& replays, const Setup& setup,
                       const std::optional<Duel>& practice)
    : clock_(clock)
    , replays_(replays)
    , setup_(setup)
    , practice_(practice)
    , match_(DuelSetup{})
    , duel_(DuelSetup{})
    , wells_{new WellView(0, duel_.game(0), this), new WellView(1, duel_.game(1), this)}
    , banner_(this)
    , pause_(makeAction(this, "pause", tr("Pause"), Command::Pause))
    , nextRound_(makeAction(this, "nextRound", tr("Next round")))
    , rematch_(makeAction(this, "rematch", practice ? tr("Try again") : tr("Rematch")))
    , menu_(makeLeaveAction(this, tr("Menu")))
    , pauseChoices_{pause_, menu_}
    , buttons_{new Button(pause_, this), new Button(menu_, this)}
{
    setFocusPolicy(Qt::StrongFocus);
    connectActions();
    connect(&clock, &Clock::ticked, this, &VersusView::onTick);
    connect(&clock, &Clock::frameDue, this, [this](qreal fraction) {
        for (WellView* well : wells_) {
            well->redraw(isRunning() ? fraction : 1);
        }
    });
    for (const int side : {0, 1}) {
        wells_[side]->panAside();
        if (isPlayedByAPerson(side)) {
            wells_[side]->setHeard(WellView::Heard::BoardAndHands);
        }
        if (setup_[side].device == Device::Mouse || lonePlayerOf(setup_) == side) {
            connectMouse(side);
        }
    }
    startMatch();
    // A round that is taken up in the middle waits until the players are ready.
    if (practice_) {
        QMetaObject::invokeMethod(this, &VersusView::interrupt, Qt::QueuedConnection);
    }
}

void VersusView::connectActions()
{
    for (Button* button : buttons_) {
        button->setFocusPolicy(Qt::NoFocus);
    }
    pause_->setSound(Sound::Pause);
    connect(pause_, &QAction::triggered, this, [this] { setPaused(!paused_); });
    connect(nextRound_, &QAction::triggered, this, &VersusView::startRound);
    connect(rematch_, &QAction::triggered, this, &VersusView::startMatch);
    // One slip must not end a match.
    connect(menu_, &QAction::triggered, this, [this] {
        if (isRunning() && (duel_.tick() > 0 || round_ > 1)) {
            setPaused(true);
        } else if (ticksUntilResult_ > 0) {
            ticksUntilResult_ = 0;
            showResult();
        } else {
            emit left();
        }
    });
}

void VersusView::connectMouse(int side)
{
    wells_[side]->board().connectPointer(
        [this, side]() -> Controls& { return seats_[side].controls(); },
        [this] { return takesInput(); });
}

/// Danger to a person counts. So does any danger when only computers play.
bool VersusView::isTense() const
{
    const auto matters = [this](int side) {
        return duel_.game(side).isInDanger()
               && (isPlayedByAPerson(side) || !isPlayedByAPerson(1 - side));
    };
    return isRunning() && (matters(0) || matters(1));
}

bool VersusView::takesInput()
{
    clock_.wakeForInput();
    return isRunning();
}

bool VersusView::event(QEvent* event)
{
    const std::optional<Order> order = orders_.read(event);
    const std::optional<int> side = order ? sideOf(setup_, order->slot) : std::nullopt;
    if (side && (!order->pressed || takesInput())) {
        seats_[*side].controls().obey(*order);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn && banner_.isVisible()) {
        banner_.focusFirstChoice();
    }
    return Screen::event(event);
}

/// The keys may have been changed during a pause.
void VersusView::showEvent(QShowEvent* event)
{
    Screen::showEvent(event);
    showLabels();
}

void VersusView::startMatch()
{
    match_ = BestOfThree({{setup_[0].tempo, setup_[1].tempo}, freshSeed()});
    startRound();
}

void VersusView::startRound()
{
    duel_ = practice_.value_or(Duel(match_.nextRound()));
    round_ = match_.roundsPlayed() + 1;
    moves_ = {};
    seats_.clear();
    for (const int side : {0, 1}) {
        seats_.emplace_back(setup_[side], duel_.game(side).level(), duel_.setup().seed + side);
        wells_[side]->jumpTo(duel_.game(side));
        wells_[side]->setIncoming(duel_.incoming(side));
    }
    showLabels();
    updatePart(middle_);
    pause_->setEnabled(true);
    setPaused(false);
}

void VersusView::showLabels()
{
    for (const int side : {0, 1}) {
        wells_[side]->setLabel({nameOf(side), setup_[side].howToPlay(lonePlayerOf(setup_) == side),
                                practice_ ? std::nullopt : std::optional(match_.wins(side))});
    }
}

void VersusView::interrupt()
{
    if (isRunning()) {
        setPaused(true);
    }
}

void VersusView::setPaused(bool paused)
{
    paused_ = paused;
    pause_->setText(paused ? tr("Resume") : tr("Pause"));
    for (const int side : {0, 1}) {
        seats_[side].controls().reset();
        wells_[side]->setConcealed(paused && !practice_);
    }
    if (paused) {
        banner_.present({.title = tr("Paused"), .choices = pauseChoices_});
    } else if (!banner_.isHidden()) {
        banner_.hide();
        setFocus();
    }
    relayout();
    clock_.wake();
}

void VersusView::onTick()
{
    if (!isVisible() || paused_) {
        return;
    }
    if (!duel_.isOver()) {
        playTick();
        return clock_.wake();
    }
    for (const int side : {0, 1}) {
        wells_[side]->advance(duel_.game(side), {});
    }
    if (ticksUntilResult_ > 0 && --ticksUntilResult_ == 0) {
        showResult();
    }
    if (ticksUntilResult_ > 0 || wells_[0]->effects().isActive()
        || wells_[1]->effects().isActive()) {
        clock_.wake();
    }
}

void VersusView::playTick()
{
    const PerPlayer<Input> inputs{seats_[0].takeInput(duel_.game(0)),
                                  seats_[1].takeInput(duel_.game(1))};
    const PerPlayer<Events> events = stepAndRecord(duel_, inputs, moves_);
    for (const int side : {0, 1}) {
        seats_[side].controls().observe(events[side], duel_.game(side));
        wells_[side]->setPointing(seats_[side].pointing());
        wells_[side]->advance(duel_.game(side), events[side]);
        wells_[side]->setIncoming(duel_.incoming(side));
    }
    if (duel_.tick() > 0 && duel_.tick() % ticksPerSecond == 0) {
        updatePart(middle_);
    }
    if (duel_.isOver()) {
        endRound();
    }
}

/// The result comes a moment later, so that a last frantic swap does not dismiss it.
void VersusView::endRound()
{
    ticksUntilResult_ = 3 * ticksPerSecond / 2;
    pause_->setEnabled(false);
    for (WellView* well : wells_) {
        well->setPointing({});
    }
    const std::optional<int> winner = winnerOf(duel_);
    if (winner) {
        wells_[*winner]->celebrate();
    }
    speaker().play({winner && isPlayedByAPerson(*winner) ? Sound::Win : Sound::Lose});
    if (!practice_) {
        match_.record(duel_.result());
        replays_.record(replayOf(duel_, moves_),
                        tr("%1 vs %2 · round %3").arg(nameOf(0), nameOf(1)).arg(round_));
        showLabels();
    }
}

void VersusView::showResult()
{
    Message message = roundResult(duel_, setup_, practice_ ? nullptr : &match_);
    message.choices = {practice_ || match_.isOver() ? rematch_ : nextRound_, menu_};
    if (message.starred) {
        speaker().play({Sound::Fanfare});
    }
    banner_.present(message);
    relayout();
}

Page VersusView::layOut()
{
    constexpr qreal wellHeight = 696;
    constexpr qreal middleWidth = 190;
    constexpr qreal bannerWidth = 330;
    const qreal wellWidth = wells_[0]->widthFor(wellHeight);
    const Page page = Page::fitting({2 * wellWidth + middleWidth + 64, 720}, *this);
    middle_ = {wellWidth + 32, 104, middleWidth, 124};
    wells_[0]->placeOn(page, {20, 12, wellWidth, wellHeight});
    wells_[1]->placeOn(page, {middle_.right() + 12, 12, wellWidth, wellHeight});
    QRectF box(middle_.left(), 570, middleWidth, 48);
    for (Button* button : buttons_) {
        page.place(*button, box);
        box.translate(0, 56);
    }
    banner_.placeOn(page, {middle_.center().x() - bannerWidth / 2, middle_.top() - 4, bannerWidth,
                           banner_.heightFor(bannerWidth)});
    return page;
}

void VersusView::paintPage(QPainter& painter, const Page& /*page*/)
{
    drawCard(painter, middle_);
    drawLine(painter, middle_.adjusted(10, 16, -10, -86),
             practice_ ? tr("Practice") : tr("Round %1").arg(round_),
             TextStyle::caption(Qt::AlignCenter));
    drawLine(painter, middle_.adjusted(10, 38, -10, -14), elapsedText(duel_.tick()),
             {54, QFont::ExtraBold, theme().text, Qt::AlignCenter});
}

} // namespace chainfall::game
