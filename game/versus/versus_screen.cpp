#include "game/versus/versus_screen.h"

#include "game/versus/well_view.h"

namespace chainfall::game {

VersusScreen::VersusScreen(const Setup& setup, const Gamepads& pads)
    : MenuScreen(
        tr("Versus"),
        tr("Combos, chains and shock blocks drop garbage on the other well. Best of three."))
    , pads_(pads)
    , sides_{addChoosers(QStringLiteral("left."), setup[0]),
             addChoosers(QStringLiteral("right."), setup[1])}
    , start_(makeAction(this, "start", tr("Start the match")))
    , startButton_(new Button(start_, this, Button::Look::Primary))
{
    Action* online = makeAction(this, "online", tr("Play online"), {Qt::Key_O});
    online->setPadButton(PadButton::Y);
    onlineButton_ = new Button(online, this);
    onlineButton_->centerText();
    connect(online, &QAction::triggered, this, &VersusScreen::onlineWanted);
    connect(start_, &QAction::triggered, this, [this] { emit chosen(this->setup()); });
    connect(&pads, &Gamepads::plugged, this, &VersusScreen::refresh);
    start_->setPadButton(PadButton::Start);
    walkInOrder();
    refresh();
    setFocusProxy(start_->isEnabled() ? static_cast<QWidget*>(startButton_) : sides_[0].device);
}

VersusScreen::Choosers VersusScreen::addChoosers(const QString& prefix, const Side& side)
{
    const Choosers choosers{new Chooser(this, prefix + QLatin1String("device"), tr("Played by"),
                                        Side::deviceNames(), static_cast<int>(side.device)),
                            new Chooser(this, prefix + QLatin1String("strength"), tr("Strength"),
                                        Side::strengthNames(), side.strength - 1),
                            makeTempoChooser(this, prefix + QLatin1String("tempo"), side.tempo)};
    for (Chooser* chooser : {choosers.device, choosers.strength}) {
        connect(chooser, &Chooser::changed, this, &VersusScreen::refresh);
    }
    return choosers;
}

Setup VersusScreen::setup() const
{
    Setup setup;
    std::ranges::transform(sides_, setup.begin(), [](const Choosers& side) {
        return Side{static_cast<Device>(side.device->current()), side.strength->current() + 1,
                    side.tempo->current() + 1};
    });
    return setup;
}

QString VersusScreen::obstacle() const
{
    const Setup sides = setup();
    if (sides[0].device == sides[1].device && sides[0].device != Device::Computer) {
        return tr("Each player needs controls of their own.");
    }
    for (const Side& side : sides) {
        if (const auto pad = side.pad(); pad && !pads_.isConnected(*pad)) {
            return pads_.areSupported() ? tr("Plug in gamepad %1.").arg(*pad + 1)
                                        : tr("This copy of the game cannot use gamepads.");
        }
    }
    return {};
}

void VersusScreen::refresh()
{
    for (const int index : {0, 1}) {
        sides_[index].strength->setEnabled(setup()[index].device == Device::Computer);
    }
    start_->setEnabled(obstacle().isEmpty());
    update();
}

QRectF VersusScreen::cardAt(int index) const
{
    return halfOf({body().left(), body().top() + 8, body().width(), 364}, index);
}

void VersusScreen::layOutBody(const Page& page, const QRectF& body)
{
    for (const int index : {0, 1}) {
        const QRectF card = cardAt(index);
        QRectF box(card.left() + 24, card.top() + 80, card.width() - 48, 56);
        const Choosers& side = sides_[index];
        for (Chooser* chooser : {side.device, side.strength, side.tempo}) {
            page.place(*chooser, box);
            box.translate(0, 68);
        }
    }
    page.place(*startButton_, {body.center().x() - 348, cardAt(0).bottom() + 32, 340, 60});
    page.place(*onlineButton_, {body.center().x() + 8, cardAt(0).bottom() + 32, 340, 60});
}

void VersusScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    for (const int index : {0, 1}) {
        const Side side = setup()[index];
        const QRectF inner = cardAt(index).adjusted(24, 20, -24, -20);
        drawCard(painter, cardAt(index));
        drawLine(painter, {inner.topLeft(), QSizeF(inner.width(), 44)}, side.name(index),
                 {30, QFont::ExtraBold, colorOfSide(index)});
        drawWrapped(painter, inner.adjusted(0, inner.height() - 52, 0, 0),
                    side.howToPlay(lonePlayerOf(setup()) == index),
                    {17, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
    drawLine(painter, {body().left(), cardAt(0).bottom() + 104, body().width(), 30}, obstacle(),
             {18, QFont::DemiBold, theme().gold, Qt::AlignCenter});
}

} // namespace chainfall::game
