#include "view/ui/banner.h"

#include "view/access/announce.h"
#include "view/speech/speech.h"
#include "view/ui/focus.h"

#include <QMouseEvent>

namespace chainfall {
namespace {

constexpr qreal bannerPadding = 20;
constexpr qreal bannerTitleHeight = 44;
constexpr qreal bannerButtonPitch = 52;
constexpr qreal bannerFigurePitch = 32;
constexpr qreal tallestBannerText = 330;

TextStyle bannerTextStyle()
{
    return {16, QFont::Normal, theme().dimText, Qt::AlignHCenter | Qt::AlignTop};
}

QColor colorOf(Message::Tone tone)
{
    if (tone == Message::Tone::Neutral) {
        return theme().text;
    }
    return tone == Message::Tone::Good ? theme().good : theme().bad;
}

} // namespace

QString textOf(const Message& message)
{
    QStringList parts{message.title, message.starred ? Speech::tr("With a star") : QString(),
                      message.text};
    for (const Figure& figure : message.figures) {
        parts << figure.name + u' ' + figure.value;
    }
    return sentences(parts);
}

Banner::Banner(QWidget* parent) : Panel(parent)
{
    giveRole(*this, QAccessible::Section); // A group would be read out on top of its announcement.
    setFocusPolicy(Qt::ClickFocus);
    hide();
}

void Banner::present(const Message& message)
{
    const bool isRewording = !isHidden() && std::ranges::equal(message.choices, message_.choices);
    if (isScreenReaderOn() && (!isRewording || textOf(message) != textOf(message_))) {
        announce(*this, textOf(message));
    }
    message_ = message;
    setAccessibleName(message.title);
    setAccessibleDescription(message.text);
    if (isRewording) {
        return update();
    }
    const QWidget* focused = window()->focusWidget();
    const bool takesFocus =
        focused == nullptr || focused == parentWidget() || parentWidget()->isAncestorOf(focused);
    show();
    raise();
    if (takesFocus) {
        setFocus();
    }
    makeButtons();
    if (takesFocus) {
        focusFirstChoice();
    }
}

void Banner::makeButtons()
{
    for (Button* button : std::exchange(buttons_, {})) {
        button->hide();
        button->deleteLater();
    }
    for (QAction* choice : message_.choices) {
        buttons_ << new Button(choice, this,
                               buttons_.isEmpty() ? Button::Look::Primary : Button::Look::Plain);
        buttons_.last()->centerText();
        buttons_.last()->show();
    }
}

void Banner::focusFirstChoice()
{
    buttons_.isEmpty() ? setFocus() : buttons_.first()->setFocus();
}

qreal Banner::heightFor(qreal width) const
{
    const qreal text = wrappedHeight(message_.text, width - 2 * bannerPadding, bannerTextStyle());
    return 2 * bannerPadding + bannerTitleHeight + std::min(text, tallestBannerText)
           + figuresHeight() + buttonsHeight();
}

qreal Banner::figuresHeight() const
{
    const auto count = static_cast<qreal>(message_.figures.size());
    return count == 0 ? 0 : 24 + bannerFigurePitch * count;
}

qreal Banner::buttonsHeight() const
{
    return buttons_.isEmpty() ? 0 : 8 + bannerButtonPitch * static_cast<qreal>(buttons_.size());
}

void Banner::placeOn(const Page& page, const QRectF& box)
{
    page.place(*this, box);
    const Page inside = Page::within(*this);
    qreal top = box.height() - bannerPadding - buttonsHeight() + 14;
    for (Button* button : buttons_) {
        inside.place(*button,
                     {bannerPadding, top, box.width() - 2 * bannerPadding, bannerButtonPitch - 6});
        top += bannerButtonPitch;
    }
}

void Banner::paint(QPainter& painter, const QRectF& box)
{
    const QColor tone = colorOf(message_.tone);
    const QRectF card = box.adjusted(1, 1, -1, -1);
    fillRounded(painter, card, 20, theme().solidCard);
    strokeRounded(
        painter, card, 20,
        QPen(message_.tone == Message::Tone::Neutral ? theme().frame : faded(tone, 0.6), 2));

    const QRectF inner = box.adjusted(bannerPadding, bannerPadding, -bannerPadding,
                                      -bannerPadding - buttonsHeight());
    QRectF title(inner.left(), inner.top() - 2, inner.width(), bannerTitleHeight);
    const TextStyle titleStyle{30, QFont::ExtraBold, tone, Qt::AlignCenter};
    if (message_.starred) {
        title.setLeft(title.left() + 36);
        const qreal textLeft =
            title.center().x() - std::min(title.width(), lineWidth(message_.title, titleStyle)) / 2;
        drawStar(painter, {textLeft - 22, title.center().y() + 1}, 13, theme().gold);
    }
    drawLine(painter, title, message_.title, titleStyle);
    drawWrapped(painter, inner.adjusted(0, bannerTitleHeight, 0, -figuresHeight()), message_.text,
                bannerTextStyle());
    if (!message_.figures.isEmpty()) {
        paintFigures(painter, inner.adjusted(0, inner.height() - figuresHeight() + 12, 0, 0));
    }
}

void Banner::paintFigures(QPainter& painter, const QRectF& table) const
{
    fillRounded(painter, table, 14, theme().raised);
    QRectF line(table.left() + 16, table.top() + 6, table.width() - 32, bannerFigurePitch);
    for (const Figure& figure : message_.figures) {
        drawFigure(painter, line, figure.name, figure.value, theme().text);
        line.translate(0, bannerFigurePitch);
    }
}

void Banner::mousePressEvent(QMouseEvent* event)
{
    event->accept();
    focusNextPrevChild(true);
}

void Banner::keyPressEvent(QKeyEvent* event)
{
    if (isArrow(event->key())) {
        focusNextPrevChild(event->key() == Qt::Key_Down || event->key() == Qt::Key_Right);
        speaker().play({Sound::Focus});
    } else {
        Panel::keyPressEvent(event);
    }
}

/// The focus goes round the banner's own buttons.
bool Banner::focusNextPrevChild(bool next)
{
    const qsizetype count = buttons_.size();
    qsizetype index = buttons_.indexOf(qobject_cast<Button*>(focusWidget()));
    for (qsizetype tried = 0; tried < count; ++tried) {
        index = (index + (next ? 1 : count - 1)) % count;
        if (index >= 0 && buttons_[index]->isEnabled()) {
            buttons_[index]->setFocus();
            break;
        }
    }
    return true;
}

} // namespace chainfall
