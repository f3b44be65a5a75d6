#include "game/online/online_screen.h"

#include "net/plain_name.h"

#include <QClipboard>
#include <QGuiApplication>

namespace chainfall::game {
namespace {

constexpr int longestAddress = 500;

} // namespace

OnlineScreen::OnlineScreen(Clock& clock, net::Network& network, Settings& settings)
    : MenuScreen(tr("Play online"),
                 tr("Versus or a puzzle race, against a friend. No account is needed."))
    , clock_(clock)
    , network_(network)
    , settings_(settings)
    , name_(new TextField(this, "name", tr("Your name"), net::longestName))
    , visible_(new Toggle(this, tr("Visible on this network")))
    , host_(addButton("host", tr("Host a game"), &OnlineScreen::host, Button::Look::Primary))
    , relay_(new TextField(this, "relay", tr("Address of a relay"), longestAddress))
    , room_(addButton("openRoom", tr("Open a room there"), &OnlineScreen::openRoom))
    , invitation_(new TextField(this, "invitation", tr("Invitation"), longestAddress))
    , join_(addButton("join", tr("Paste and join"), &OnlineScreen::join, Button::Look::Primary))
    , look_(addButton("look", tr("Look for games"), &OnlineScreen::look))
    , list_(new CardList({0, [this](int index) { return nameOfNearby(index); },
                          [this](QPainter& painter, const QRectF& box, int index) {
                              paintNearby(painter, box, index);
                          }},
                         this))
{
    const OnlineChoices choices = settings.online();
    name_->setText(choices.name);
    visible_->setObjectName(QStringLiteral("visible"));
    visible_->setChecked(choices.isVisible);
    relay_->setText(choices.relay);
    for (TextField* field : {relay_, invitation_}) {
        field->setPlaceholderText(field->accessibleName());
    }
    list_->setAccessibleName(tr("On this network"));
    list_->hide();
    connect(relay_, &QLineEdit::returnPressed, room_, &Button::click);
    connect(invitation_, &QLineEdit::returnPressed, join_, &Button::click);
    connect(invitation_, &QLineEdit::textChanged, this, [this](const QString& text) {
        findChild<Action*>(join_->objectName())
            ->setText(text.isEmpty() ? tr("Paste and join") : tr("Join"));
    });
    connect(list_, &CardList::chosen, this, [this](int index) {
        finish();
        emit joinWanted(nearby_[index].invitation);
    });
    connect(&clock, &Clock::ticked, this, &OnlineScreen::followNearby);
    walkInOrder();
    setFocusProxy(host_);
}

Button* OnlineScreen::addButton(const char* name, const QString& text, void (OnlineScreen::*run)(),
                                Button::Look look)
{
    QAction* action = makeAction(this, name, text);
    connect(action, &QAction::triggered, this, run);
    return new Button(action, this, look);
}

void OnlineScreen::offer(const net::Invitation& invitation)
{
    invitation_->setText(invitation.text());
    invitation_->setCursorPosition(0);
    setFocusProxy(join_);
    join_->setFocus();
}

void OnlineScreen::finish()
{
    lookout_.reset();
    OnlineChoices choices = settings_.online();
    choices.name = net::plainName(name_->text());
    choices.relay = relay_->text().trimmed();
    choices.isVisible = visible_->isChecked();
    settings_.setOnline(choices);
}

void OnlineScreen::host()
{
    finish();
    emit hostWanted();
}

void OnlineScreen::openRoom()
{
    if (const auto relay = net::invitationIn(relay_->text())) {
        finish();
        emit roomWanted(*relay);
    } else {
        emit troubled(tr("Type the address of a relay, such as example.org:7420 or "
                         "wss://example.org/chainfall. There is no public one: you or a friend "
                         "run it, with chainfall-cli relay."));
    }
}

void OnlineScreen::join()
{
    const QString text =
        invitation_->text().isEmpty() ? QGuiApplication::clipboard()->text() : invitation_->text();
    if (const auto invitation = net::invitationIn(text)) {
        finish();
        emit joinWanted(*invitation);
    } else {
        emit troubled(tr("That is no invitation. Your friend gets one by hosting a game. Copy all "
                         "of it, and try again."));
    }
}

void OnlineScreen::look()
{
    try {
        lookout_ = network_.lookNearby();
        join_->setFocus();
        look_->hide();
        clock_.wake();
        update();
    } catch (const net::NetworkFailure& failure) {
        emit troubled(tr("The network cannot be used: %1.").arg(failure.cause));
    }
}

void OnlineScreen::followNearby()
{
    if (!lookout_) {
        return;
    }
    clock_.wake();
    lookout_->tick();
    if (std::vector<net::NearbyGame> games = lookout_->games(); games != nearby_) {
        nearby_ = std::move(games);
        list_->setCount(static_cast<int>(nearby_.size()));
        list_->setVisible(!nearby_.empty());
        update();
    }
}

QString OnlineScreen::nameOfNearby(int index) const
{
    return nearby_[index].name.isEmpty() ? tr("A game") : nearby_[index].name;
}

void OnlineScreen::paintNearby(QPainter& painter, const QRectF& box, int index) const
{
    const QRectF line = box.adjusted(16, 0, -16, 0);
    drawLine(painter, line.adjusted(0, 0, -124, 0), nameOfNearby(index), {19, QFont::DemiBold});
    drawLine(painter, line.adjusted(line.width() - 120, 0, 0, 0),
             nearby_[index].invitation.place.host(),
             {15, QFont::Normal, theme().dimText, Qt::AlignRight | Qt::AlignVCenter});
}

QRectF OnlineScreen::rowAt(int card, qreal top, qreal height) const
{
    const QRectF half = halfOf(body(), card);
    return {half.left() + 24, body().top() + 92 + top, half.width() - 48, height};
}

void OnlineScreen::layOutBody(const Page& page, const QRectF& /*body*/)
{
    name_->placeOn(page, rowAt(1, -75, 50));
    page.place(*visible_, rowAt(0, 76, 54));
    page.place(*host_, rowAt(0, 142, 58));
    relay_->placeOn(page, rowAt(0, 272, 54));
    page.place(*room_, rowAt(0, 338, 54));
    invitation_->placeOn(page, rowAt(1, 76, 54));
    page.place(*join_, rowAt(1, 142, 58));
    page.place(*look_, rowAt(1, 272, 54));
    list_->placeOn(page, rowAt(1, 266, 150).adjusted(-6, 0, 6, 0),
                   {rowAt(1, 0, 0).width() * 0.6, 52});
}

void OnlineScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    drawCard(painter, {body().left(), body().top() + 8, body().width(), 68});
    drawLine(painter, rowAt(0, -75, 50), name_->accessibleName(), {20});
    const QStringList titles{tr("Invite a friend"), tr("Join a friend")};
    const QStringList captions{tr("Across the internet"), list_->accessibleName()};
    for (const int card : {0, 1}) {
        drawCard(painter, rowAt(card, 0, 424).adjusted(-24, 0, 24, 0));
        drawLine(painter, rowAt(card, 18, 44), titles[card], {28, QFont::ExtraBold});
        drawLine(painter, rowAt(card, 234, 26), captions[card], TextStyle::caption());
    }
    if (look_->isHidden() && nearby_.empty()) {
        drawWrapped(painter, rowAt(1, 272, 120),
                    tr("Listening. A game shows here when its host has made it visible."),
                    {17, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
    }
}

} // namespace chainfall::game
