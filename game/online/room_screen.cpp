#include "game/online/room_screen.h"

#include "game/versus/well_view.h"

#include <QApplication>
#include <QClipboard>

namespace chainfall::game {

RoomScreen::RoomScreen(SharedMeeting meeting)
    : MenuScreen(tr("Online game"), {})
    , meeting_(std::move(meeting))
    , game_(new Chooser(this, QStringLiteral("game"), tr("Game"),
                        {tr("Versus, best of three"), tr("Puzzle race, first to five")},
                        peer().ownWish().isRace ? 1 : 0))
    , tempo_(makeTempoChooser(this, QStringLiteral("tempo"), peer().ownWish().tempo))
    , ready_(makeAction(this, "ready", {}))
{
    Action* copy = makeAction(this, "copy", tr("Copy the invitation"), {Qt::Key_C});
    copy->setPadButton(PadButton::Y);
    copy_ = new Button(copy, this);
    copy_->centerText();
    readyButton_ = new Button(ready_, this, Button::Look::Primary);
    ready_->setPadButton(PadButton::Start);
    connect(copy, &QAction::triggered, this, &RoomScreen::copyInvitation);
    connect(game_, &Chooser::changed, this, [this] { peer().chooseGame(game_->current() == 1); });
    connect(tempo_, &Chooser::changed, this, [this] {
        peer().chooseTempo(tempo_->current() + 1);
        emit tempoChosen(tempo_->current() + 1);
    });
    connect(ready_, &QAction::triggered, this,
            [this] { peer().setReady(!peer().ownWish().isReady); });
    connect(this, &Screen::left, this, [this] { peer().leave(); });
    connect(meeting_.get(), &Meeting::ticked, this, [this] {
        if (isVisible()) {
            follow();
        }
    });
    walkInOrder();
    setFocusProxy(readyButton_);
    if (!peer().rivalWish()) {
        copyInvitation();
    }
    follow();
}

void RoomScreen::copyInvitation()
{
    if (meeting_->toShare()) {
        QGuiApplication::clipboard()->setText(meeting_->toShare()->text());
    }
}

void RoomScreen::follow()
{
    if (const std::optional<net::Parting>& parting = peer().channel().parting()) {
        emit parted(parting->text());
        return;
    }
    const net::Wish& wish = peer().ownWish();
    if ((game_->current() == 1) != wish.isRace) {
        game_->setCurrent(wish.isRace ? 1 : 0);
    }
    if (wish.isRace && tempo_->hasFocus()) {
        game_->setFocus();
    }
    tempo_->setEnabled(!wish.isRace);
    const Seats seats = currentSeats();
    if (seats == seats_) {
        return;
    }
    if (seats.hasRival && !seats_.hasRival && isVisible()) {
        speaker().play({Sound::Choose});
        QApplication::alert(this);
    }
    seats_ = seats;
    ready_->setText(wish.isReady ? tr("Not yet") : tr("I am ready"));
    copy_->setVisible(meeting_->toShare() && !seats_.hasRival);
    setSubtitle(seats_.status);
    update();
}

RoomScreen::Seats RoomScreen::currentSeats() const
{
    const net::Wish& own = peer().ownWish();
    const std::optional<net::Wish>& rival = peer().rivalWish();
    if (!rival) {
        return {.names = {own.name.isEmpty() ? tr("You") : own.name},
                .areReady = {own.isReady},
                .status = statusText()};
    }
    return {meeting_->names(),
            {own.isReady, rival->isReady},
            own.isRace ? QStringLiteral("–") : QString::number(rival->tempo),
            meeting_->pingText(),
            statusText(),
            true};
}

QString RoomScreen::statusText() const
{
    const std::optional<net::Wish>& rival = peer().rivalWish();
    if (!rival) {
        return meeting_->toShare() ? tr("The invitation is copied. Send it to your friend.")
                                   : tr("Calling your friend…");
    }
    if (QString outage = meeting_->outageText(); !outage.isEmpty()) {
        return outage;
    }
    return (rival->isReady ? tr("%1 is ready.")
                           : tr("%1 is here. The game starts when you are both ready."))
        .arg(meeting_->names()[1]);
}

QRectF RoomScreen::cardAt(int index) const
{
    return halfOf({body().left(), body().top() + 84, body().width(), 300}, index);
}

void RoomScreen::layOutBody(const Page& page, const QRectF& body)
{
    const auto rowOf = [this](int card, qreal top) {
        return QRectF(cardAt(card).left() + 24, cardAt(card).top() + top, cardAt(card).width() - 48,
                      56);
    };
    page.place(*game_, {body.left(), body.top() + 8, body.width(), 60});
    page.place(*tempo_, rowOf(0, 88));
    page.place(*copy_, rowOf(1, 220));
    page.place(*readyButton_, {body.center().x() - 170, cardAt(0).bottom() + 32, 340, 60});
}

void RoomScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    drawCard(painter, cardAt(0));
    drawCard(painter, cardAt(1));
    paintSeat(painter, 0);
    if (!seats_.hasRival) {
        return paintInvitation(painter);
    }
    paintSeat(painter, 1);
    const QRectF line(cardAt(1).left() + 24, cardAt(1).top() + 88, cardAt(1).width() - 48, 48);
    drawFigure(painter, line, Chooser::tr("Tempo"), seats_.rivalsTempo, theme().text);
    drawFigure(painter, line.translated(0, 48), Meeting::tr("Ping"), seats_.ping, theme().text);
}

void RoomScreen::paintSeat(QPainter& painter, int index) const
{
    const QRectF inner = cardAt(index).adjusted(24, 20, -24, -24);
    drawLine(painter, {inner.topLeft(), QSizeF(inner.width(), 44)}, seats_.names[index],
             {30, QFont::ExtraBold, colorOfSide(index)});
    QRectF line = inner.adjusted(0, inner.height() - 56, 0, 0);
    const bool isReady = seats_.areReady[index];
    if (isReady) {
        drawCheck(painter, {line.left() + 14, line.center().y()}, 14, theme().good);
        line.setLeft(line.left() + 40);
    }
    drawLine(painter, line, isReady ? tr("Ready") : tr("Not ready"),
             {22, QFont::Bold, isReady ? theme().good : theme().dimText});
}

void RoomScreen::paintInvitation(QPainter& painter) const
{
    const QRectF inner = cardAt(1).adjusted(24, 20, -24, -20);
    drawLine(painter, {inner.topLeft(), QSizeF(inner.width(), 44)}, tr("Waiting for your friend…"),
             {24, QFont::Bold, theme().dimText});
    if (const std::optional<net::Invitation>& invitation = meeting_->toShare()) {
        const QRectF box(inner.left(), inner.top() + 68, inner.width(), 112);
        const QRectF line = box.adjusted(14, 22, -14, -56);
        const QString place = net::Invitation{invitation->place}.text();
        fillRounded(painter, box, 12, theme().well);
        drawLine(painter, line, place + u'/', {20, QFont::DemiBold, theme().text, Qt::AlignCenter});
        drawLine(painter, line.translated(0, 34), invitation->room,
                 {16, QFont::Medium, theme().text, Qt::AlignCenter});
    }
}

} // namespace chainfall::game
