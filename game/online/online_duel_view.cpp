#include "game/online/online_duel_view.h"

#include "game/versus/round_result.h"
#include "game/versus/versus_view.h"

namespace chainfall::game {

OnlineDuelView::OnlineDuelView(Clock& clock, ReplayStore& replays, SharedMeeting meeting)
    : replays_(replays)
    , meeting_(std::move(meeting))
    , player_(meeting_->peer().side())
    , start_(meeting_->peer().starts())
    , prompts_(this, meeting_)
    , loop_(
          clock,
          [this] {
              return PlayLoop::State{
                  .isInSight = isVisible(), .isOver = hasEnded_, .isMoving = false};
          },
          [this] { playTick(); })
    , controls_(Controls::forLevel(round().shown(player_).level()))
{
    QAction* review = makeAction(this, "review", VersusView::tr("Review the round"));
    prompts_.addResultChoice(review);
    addButton(prompts_.leaveAction());
    connect(review, &QAction::triggered, this, [this] { emit reviewWanted(*replay_, player_); });
    connect(&prompts_, &MeetingPrompts::left, this, &Screen::left);
    connect(&loop_, &PlayLoop::ended, this, &OnlineDuelView::endRound);
    connect(&loop_, &PlayLoop::resultDue, this, &OnlineDuelView::showResult);
    connect(&loop_, &PlayLoop::frameDue, this, [this](qreal fraction) {
        for (const int side : {0, 1}) {
            well(side).redraw(hasMoved_[side] ? fraction : 1);
        }
    });
    well(0).setHeard(WellView::Heard::BoardAndHands);
    well(0).board().connectPointer([this]() -> Controls& { return *controls_; },
                                   [this] { return takesInput(); });
    for (const int side : {0, 1}) {
        well(side).jumpTo(round().shown(playerOf(side)));
        well(side).setIncoming({});
    }
    showLabels();
    showLink();
}

/// Presses made during a wait would all come at once after it.
bool OnlineDuelView::takesInput()
{
    loop_.noteInput();
    return !hasEnded_ && banner().isHidden() && delay_.isEmpty();
}

bool OnlineDuelView::event(QEvent* event)
{
    if (const auto order = orders_.read(event); order && (!order->pressed || takesInput())) {
        controls_->obey(*order);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        controls_->releaseAll();
    }
    return DuelScreen::event(event);
}

std::optional<Cell> OnlineDuelView::cursor() const
{
    const std::optional<Area> shown = controls_->pointing().cursor;
    return shown ? std::optional(shown->at) : std::nullopt;
}

void OnlineDuelView::observe(const Events& events, const Game& game)
{
    controls_->observe(events, game);
    well(0).setPointing(hasEnded_ ? Pointing() : controls_->pointing());
    well(0).advance(game, events);
    hasMoved_[0] = true;
}

void OnlineDuelView::observeRival(const Events& events, const Game& game)
{
    const std::optional<Cell> at = hasEnded_ ? std::nullopt : round().rivalCursor();
    well(1).setPointing(at ? Pointing{Area{*at, 2, 1}} : Pointing());
    well(1).advance(game, events);
    hasMoved_[1] = true;
}

void OnlineDuelView::playTick()
{
    hasMoved_ = {};
    meeting_->peer().play(*this);
    for (const int side : {0, 1}) {
        if (!hasMoved_[side]) {
            well(side).advance(round().shown(playerOf(side)), {});
        }
        well(side).setIncoming(round().incoming(playerOf(side)));
    }
    hasEnded_ = round().hasEnded();
    showLink();
    if (const std::optional<Message> message = prompts_.wanted(); !message) {
        hideBanner();
    } else if (!isShowing(banner(), *message)) {
        showBanner(*message);
    }
}

void OnlineDuelView::showLabels()
{
    const Side person{.device = Device::LeftKeys};
    for (const int side : {0, 1}) {
        const int tempo = round().ledger().duel().setup().tempos[playerOf(side)];
        well(side).setLabel({meeting_->names()[side],
                             side == 0 ? person.howToPlay(true) : tr("Tempo %1").arg(tempo),
                             meeting_->peer().match().wins(playerOf(side))});
    }
}

void OnlineDuelView::showLink()
{
    const Game& timed = hasEnded_ ? round().ledger().duel().game(0) : round().shown(player_);
    showClock(VersusView::tr("Round %1").arg(meeting_->peer().roundNumber()), timed.tick());
    const QString ping = meeting_->pingText();
    const QString delay = currentDelay();
    if (ping != ping_ || delay != delay_) {
        ping_ = ping;
        delay_ = delay;
        updatePart(underClock().adjusted(0, 0, 0, 120));
    }
}

/// A wait of a few ticks is no more than a stutter.
QString OnlineDuelView::currentDelay() const
{
    if (round().isResuming()) {
        return tr("Get ready…");
    }
    if (!meeting_->peer().isPlaying() || meeting_->peer().channel().parting()
        || round().ticksWaited() < ticksPerSecond / 4) {
        return {};
    }
    const QString outage = meeting_->outageText();
    return outage.isEmpty() ? tr("Waiting for %1, whose moves are late.").arg(meeting_->names()[1])
                            : outage;
}

/// A round that is broken off is kept as far as both had played it.
void OnlineDuelView::finish()
{
    if (meeting_->peer().starts() == start_ && round().ledger().duel().tick() > 0) {
        keepReplay();
    }
}

void OnlineDuelView::keepReplay()
{
    const net::Peer& peer = meeting_->peer();
    if (!replay_) {
        const QString title =
            VersusView::titleOfRound({peer.nameOf(0), peer.nameOf(1)}, peer.roundNumber());
        replay_ = peer.replay();
        replay_->title = title.toStdString();
        replays_.record(*replay_, title);
    }
}

void OnlineDuelView::endRound()
{
    const std::optional<int> winner = winnerOf(round().ledger().duel());
    if (winner) {
        well(*winner == player_ ? 0 : 1).celebrate();
    }
    speaker().play({winner == player_ ? Sound::Win : Sound::Lose});
    keepReplay();
    showLabels();
}

void OnlineDuelView::showResult()
{
    const net::Peer& peer = meeting_->peer();
    const Duel& duel = round().ledger().duel();
    const bool isWon = winnerOf(duel) == player_;
    if (isWon && peer.match().isOver()) {
        speaker().play({Sound::Fanfare});
    }
    prompts_.setResult({.title = verdictText(winnerOf(duel), {peer.nameOf(0), peer.nameOf(1)}),
                        .text = standingText(peer.match(), player_),
                        .tone = isWon ? Message::Tone::Good : Message::Tone::Neutral,
                        .starred = isWon && peer.match().isOver(),
                        .figures = figuresOfRound(duel, player_)});
}

void OnlineDuelView::paintPage(QPainter& painter, const Page& page)
{
    DuelScreen::paintPage(painter, page);
    QRectF card = underClock();
    card.setHeight(44);
    drawCard(painter, card);
    drawFigure(painter, card.adjusted(16, 0, -16, 0), Meeting::tr("Ping"), ping_, theme().text);
    if (!delay_.isEmpty()) {
        card = {card.left(), card.bottom() + 12, card.width(), 160};
        fillRounded(painter, card, 16, theme().solidCard);
        strokeRounded(painter, card.adjusted(1, 1, -1, -1), 16, QPen(theme().gold, 2));
        drawWrapped(painter, card.adjusted(12, 10, -12, -10), delay_,
                    {19, QFont::DemiBold, theme().text, Qt::AlignCenter});
    }
}

} // namespace chainfall::game
