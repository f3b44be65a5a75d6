#include "game/versus/versus_view.h"

#include "view/wording.h"

#include <QKeyEvent>
#include <QLocale>

namespace chainfall::game {
namespace {

std::optional<int> winnerOf(const Duel& duel)
{
    if (duel.result() == DuelResult::Draw) {
        return std::nullopt;
    }
    return duel.result() == DuelResult::FirstWins ? 0 : 1;
}

QString pairText(int first, int second)
{
    return QStringLiteral("%1 – %2").arg(QLocale().toString(first), QLocale().toString(second));
}

QList<Figure> figuresOfRound(const Duel& duel)
{
    const Tally& first = duel.game(0).tally();
    const Tally& second = duel.game(1).tally();
    return {{VersusView::tr("Time"), elapsedText(duel.tick())},
            {VersusView::tr("Score"), pairText(first.score, second.score)},
            {VersusView::tr("Best chain"), pairText(first.bestChain, second.bestChain)},
            {VersusView::tr("Best combo"), pairText(first.bestCombo, second.bestCombo)}};
}

} // namespace

VersusView::VersusView(Needs needs, const Setup& setup, const std::optional<Duel>& practice)
    : needs_(std::move(needs))
    , setup_(setup)
    , practice_(practice)
    , match_(DuelSetup{})
    , duel_(DuelSetup{})
    , wells_{new WellView(0, duel_.game(0), this), new WellView(1, duel_.game(1), this)}
    , banner_(this)
    , pause_(makeAction(this, "pause", tr("Pause"), {Qt::Key_P}))
    , nextRound_(makeAction(this, "nextRound", tr("Next round")))
    , rematch_(makeAction(this, "rematch", practice ? tr("Try again") : tr("Rematch")))
    , menu_(makeAction(this, "menu", tr("Menu"), {Qt::Key_Escape}))
    , buttons_{new Button(pause_, this), new Button(menu_, this)}
{
    setFocusPolicy(Qt::StrongFocus);
    for (Button* button : buttons_) {
        button->setFocusPolicy(Qt::NoFocus);
    }
    connect(pause_, &QAction::triggered, this, [this] { setPaused(!paused_); });
    connect(nextRound_, &QAction::triggered, this, &VersusView::startRound);
    connect(rematch_, &QAction::triggered, this, &VersusView::startMatch);
    connect(menu_, &QAction::triggered, this, &VersusView::left);
    connect(&needs_.clock, &Clock::ticked, this, &VersusView::onTick);
    connect(&needs_.clock, &Clock::frameDue, this, [this](qreal fraction) {
        for (WellView* well : wells_) {
            well->redraw(takesInput() ? fraction : 1);
        }
    });
    for (const int side : {0, 1}) {
        if (setup_[side].device == Device::Mouse) {
            connectMouse(side);
        }
    }
    connectPads();
    startMatch();
}

/// A round that is taken up in the middle waits until the players are ready.
void VersusView::showEvent(QShowEvent* /*event*/)
{
    if (practice_) {
        QMetaObject::invokeMethod(this, &VersusView::interrupt, Qt::QueuedConnection);
    }
}

void VersusView::connectMouse(int side)
{
    wells_[side]->board().connectPointer(
        [this, side]() -> Controls& { return seats_[side].controls(); },
        [this] { return takesInput(); });
}

void VersusView::connectPads()
{
    const Gamepads* pads = needs_.pads.get();
    connect(pads, &Gamepads::pressed, this, [this](int pad, Command command) {
        if (banner_.isVisible()) {
            steerFocus(command);
        } else if (const auto side = sideWithPad(pad); side && takesInput()) {
            seats_[*side].press(command);
        }
    });
    connect(pads, &Gamepads::released, this, [this](int pad, Command command) {
        if (const auto side = sideWithPad(pad)) {
            seats_[*side].release(command);
        }
    });
    connect(pads, &Gamepads::startPressed, pause_, &QAction::trigger);
    connect(pads, &Gamepads::pluggedOrUnplugged, this, [this, pads] {
        for (const Side& side : setup_) {
            if (side.pad() && !pads->isConnected(*side.pad())) {
                interrupt();
            }
        }
    });
}

std::optional<int> VersusView::sideWithPad(int pad) const
{
    for (const int side : {0, 1}) {
        if (setup_[side].pad() == pad) {
            return side;
        }
    }
    return std::nullopt;
}

void VersusView::keyPressEvent(QKeyEvent* event)
{
    const auto meaning = meaningOfKey(setup_, event->key());
    if (meaning && !event->isAutoRepeat() && takesInput()) {
        seats_[meaning->side].press(meaning->command);
    }
}

void VersusView::keyReleaseEvent(QKeyEvent* event)
{
    if (const auto meaning = meaningOfKey(setup_, event->key());
        meaning && !event->isAutoRepeat()) {
        seats_[meaning->side].release(meaning->command);
    }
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
    pause_->setEnabled(true);
    setPaused(false);
}

void VersusView::showLabels()
{
    for (const int side : {0, 1}) {
        wells_[side]->setLabel({nameOf(side), setup_[side].howToPlay(),
                                practice_ ? std::nullopt : std::optional(match_.wins(side))});
    }
}

void VersusView::interrupt()
{
    if (takesInput()) {
        setPaused(true);
    }
}

void VersusView::setPaused(bool paused)
{
    paused_ = paused;
    pause_->setText(paused ? tr("Resume") : tr("Pause"));
    for (const int side : {0, 1}) {
        seats_[side].reset();
        wells_[side]->setConcealed(paused && !practice_);
    }
    if (paused) {
        banner_.present({.title = tr("Paused"), .choices = {pause_, menu_}});
    } else if (!banner_.isHidden()) {
        setFocus();
        banner_.hide();
    }
    relayout();
    needs_.clock.wake();
}

void VersusView::onTick()
{
    if (!isVisible() || paused_) {
        return;
    }
    if (!duel_.isOver()) {
        playTick();
        return needs_.clock.wake();
    }
    for (const int side : {0, 1}) {
        wells_[side]->advance(duel_.game(side), {});
    }
    if (ticksUntilResult_ > 0 && --ticksUntilResult_ == 0) {
        showResult();
    }
    if (ticksUntilResult_ > 0 || wells_[0]->effects().isActive()
        || wells_[1]->effects().isActive()) {
        needs_.clock.wake();
    }
}

void VersusView::playTick()
{
    const PerPlayer<Input> inputs{seats_[0].takeInput(duel_.game(0)),
                                  seats_[1].takeInput(duel_.game(1))};
    const PerPlayer<Events> events = stepAndRecord(duel_, inputs, moves_);
    for (const int side : {0, 1}) {
        seats_[side].controls().observe(events[side], duel_.game(side));
        wells_[side]->advance(duel_.game(side), events[side]);
        wells_[side]->setIncoming(duel_.incoming(side));
        wells_[side]->setPointing(seats_[side].pointing());
    }
    if (duel_.tick() % ticksPerSecond == 0) {
        update();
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
    if (const auto winner = winnerOf(duel_)) {
        wells_[*winner]->celebrate();
    }
    if (!practice_) {
        match_.record(duel_.result());
        needs_.replays.record(replayOf(duel_, moves_),
                              tr("%1 vs %2 · round %3").arg(nameOf(0), nameOf(1)).arg(round_));
        showLabels();
    }
}

void VersusView::showResult()
{
    const std::optional<int> winner = winnerOf(duel_);
    Message message{.title = winner ? tr("%1 wins").arg(nameOf(*winner)) : tr("Draw"),
                    .tone = winner ? Message::Tone::Good : Message::Tone::Neutral,
                    .choices = {practice_ || match_.isOver() ? rematch_ : nextRound_, menu_},
                    .starred = match_.isOver(),
                    .figures = figuresOfRound(duel_)};
    if (winner && setup_[*winner].device == Device::Computer) {
        message.tone = Message::Tone::Neutral;
        message.starred = false;
    }
    if (!practice_) {
        message.text = (match_.isOver() ? tr("The match ends %1.") : tr("The match stands at %1."))
                           .arg(pairText(match_.wins(0), match_.wins(1)));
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
    fillRounded(painter, middle_, 16, theme().card);
    drawLine(painter, middle_.adjusted(10, 16, -10, -86),
             practice_ ? tr("Practice") : tr("Round %1").arg(round_),
             TextStyle::caption(Qt::AlignCenter));
    drawLine(painter, middle_.adjusted(10, 38, -10, -14), elapsedText(duel_.tick()),
             {54, QFont::ExtraBold, theme().text, Qt::AlignCenter});
}

} // namespace chainfall::game
