#include "game/versus/versus_view.h"

#include "game/versus/round_result.h"

namespace chainfall::game {

VersusView::VersusView(Clock& clock, ReplayStore& replays, const Setup& setup,
                       const std::optional<Duel>& practice)
    : replays_(replays)
    , setup_(setup)
    , practice_(practice)
    , match_(newMatch())
    , loop_(
          clock, [this] { return state(); }, [this] { playTick(); })
    , pause_(makeAction(this, "pause", tr("Pause"), Command::Pause))
    , nextRound_(makeAction(this, "nextRound", tr("Next round")))
    , rematch_(makeAction(this, "rematch", practice ? tr("Try again") : tr("Rematch")))
    , review_(makeAction(this, "review", tr("Review the round")))
    , menu_(makeLeaveAction(this, tr("Menu")))
    , pauseChoices_{pause_, menu_}
{
    connectActions();
    connect(&loop_, &PlayLoop::ended, this, &VersusView::endRound);
    connect(&loop_, &PlayLoop::resultDue, this, &VersusView::showResult);
    connect(&loop_, &PlayLoop::pausedOrResumed, this, &VersusView::followPause);
    connect(&loop_, &PlayLoop::frameDue, this, &VersusView::redrawWells);
    for (const int side : {0, 1}) {
        if (isPlayedByAPerson(side)) {
            well(side).setHeard(WellView::Heard::BoardAndHands);
        }
        if (setup_[side].device == Device::Mouse || lonePlayerOf(setup_) == side) {
            connectMouse(side);
        }
    }
    showRound();
}

void VersusView::addPauseChoice(QAction* choice)
{
    pauseChoices_.insert(1, choice);
    followPause();
}

void VersusView::connectActions()
{
    addButton(pause_);
    addButton(menu_);
    pause_->setSound(Sound::Pause);
    connect(pause_, &QAction::triggered, this, [this] { loop_.setPaused(!loop_.isPaused()); });
    connect(nextRound_, &QAction::triggered, this, [this] {
        match_.startNextRound();
        showRound();
    });
    connect(rematch_, &QAction::triggered, this, [this] {
        match_ = newMatch();
        showRound();
    });
    connect(review_, &QAction::triggered, this, [this] { emit reviewWanted(roundReplay()); });
    connect(menu_, &QAction::triggered, this, [this] {
        if (loop_.allowsLeaving()) {
            emit left();
        }
    });
}

void VersusView::connectMouse(int side)
{
    well(side).board().connectPointer(
        [this, side]() -> Controls& { return seats_[side].controls(); },
        [this] { return takesInput(); });
}

/// Danger to a person counts. So does any danger when only computers play.
bool VersusView::isTense() const
{
    const auto matters = [this](int side) {
        return duel().game(side).isInDanger()
               && (isPlayedByAPerson(side) || !isPlayedByAPerson(1 - side));
    };
    return loop_.isPressing() && (matters(0) || matters(1));
}

bool VersusView::takesInput()
{
    loop_.noteInput();
    return loop_.isPressing();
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
    return Screen::event(event);
}

/// The keys may have been changed during a pause.
void VersusView::showEvent(QShowEvent* event)
{
    Screen::showEvent(event);
    showLabels();
}

DuelMatch VersusView::newMatch() const
{
    return practice_ ? DuelMatch::practiceFrom(*practice_)
                     : DuelMatch({{setup_[0].tempo, setup_[1].tempo}, freshSeed()});
}

void VersusView::showRound()
{
    seats_.clear();
    for (const int side : {0, 1}) {
        seats_.emplace_back(setup_[side], duel().game(side).level(), duel().setup().seed + side);
        well(side).jumpTo(duel().game(side));
        well(side).setIncoming(duel().incoming(side));
    }
    showLabels();
    showTime();
    pause_->setEnabled(true);
    loop_.noteJump();
    // A round that is taken up in the middle waits until the players are ready.
    loop_.setPaused(match_.isPractice());
}

void VersusView::showLabels()
{
    for (const int side : {0, 1}) {
        well(side).setLabel({nameOf(side), setup_[side].howToPlay(lonePlayerOf(setup_) == side),
                             practice_ ? std::nullopt : std::optional(match().wins(side))});
    }
}

void VersusView::interrupt()
{
    if (loop_.isPressing()) {
        loop_.setPaused(true);
    }
}

void VersusView::followPause()
{
    const bool paused = loop_.isPaused();
    pause_->setText(paused ? tr("Resume") : tr("Pause"));
    for (const int side : {0, 1}) {
        seats_[side].controls().reset();
        well(side).setConcealed(paused && !practice_);
    }
    if (paused) {
        showBanner({.title = tr("Paused"), .choices = pauseChoices_});
    } else {
        hideBanner();
    }
    relayout();
}

PlayLoop::State VersusView::state() const
{
    return {.isInSight = isVisible(),
            .hasBegun = match_.hasBegun(),
            .isOver = duel().isOver(),
            .isMoving = match_.round().isMoving(),
            .isLively = well(0).effects().isActive() || well(1).effects().isActive()};
}

void VersusView::playTick()
{
    const PerPlayer<Events> events = match_.tick(seats_[0], seats_[1]);
    for (const int side : {0, 1}) {
        well(side).setPointing(duel().isOver() ? Pointing() : seats_[side].pointing());
        well(side).advance(match_.round().shown(side), events[side]);
        well(side).setIncoming(duel().incoming(side));
    }
    showTime();
}

void VersusView::showTime()
{
    showClock(practice_ ? tr("Practice") : tr("Round %1").arg(match_.roundNumber()), duel().tick());
}

void VersusView::endRound()
{
    pause_->setEnabled(false);
    const std::optional<int> winner = winnerOf(duel());
    if (winner) {
        well(*winner).celebrate();
    }
    speaker().play({winner && isPlayedByAPerson(*winner) ? Sound::Win : Sound::Lose});
    if (!practice_) {
        const Replay replay = roundReplay();
        replays_.record(replay, QString::fromStdString(replay.title));
        showLabels();
        if (winner && match_.isOver()) {
            emit matchWon(*winner);
        }
    }
}

QString VersusView::titleOfRound(const PerPlayer<QString>& names, int round)
{
    return tr("%1 vs %2 · round %3").arg(names[0], names[1], QString::number(round));
}

Replay VersusView::roundReplay() const
{
    Replay replay = match_.round().replay();
    replay.title = titleOfRound({nameOf(0), nameOf(1)}, match_.roundNumber()).toStdString();
    return replay;
}

void VersusView::showResult()
{
    Message message = roundResult(duel(), setup_, practice_ ? nullptr : &match());
    message.choices = {match_.isOver() ? rematch_ : nextRound_, menu_};
    if (!practice_) {
        message.choices.insert(1, review_);
    }
    if (message.starred) {
        speaker().play({Sound::Fanfare});
    }
    showBanner(message);
}

} // namespace chainfall::game
