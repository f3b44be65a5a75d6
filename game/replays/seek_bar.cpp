#include "game/replays/seek_bar.h"

#include "view/ui/panel.h"
#include "view/wording.h"

#include <QMouseEvent>

namespace chainfall::game {

SeekBar::SeekBar(QWidget* parent) : QAbstractSlider(parent)
{
    setObjectName(QStringLiteral("seek"));
    setAccessibleName(tr("Position"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &SeekBar::actionTriggered, this, [this] { emit sought(sliderPosition()); });
}

QRectF SeekBar::track() const
{
    const QSizeF box = QSizeF(size()) / unitOf(*this);
    return {76, box.height() / 2 - 4, box.width() - 152, 8};
}

void SeekBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Page page{QSizeF(size()) / unitOf(*this), unitOf(*this), {}};
    page.enter(painter);
    const QRectF box({0, 0}, page.size);
    fillRounded(painter, box, 14, theme().card);
    QRectF played = track();
    played.setWidth(played.width() * value() / std::max(1, maximum()));
    fillRounded(painter, track(), 4, faded(theme().dimText, 0.3));
    fillRounded(painter, played, 4, theme().gold);
    fillCircle(painter, {played.right(), played.center().y()}, 10, theme().text);
    const TextStyle style{17, QFont::DemiBold, theme().text, Qt::AlignCenter};
    drawLine(painter, {4, 0, 62, box.height()}, elapsedText(value()), style);
    drawLine(painter, {box.right() - 66, 0, 62, box.height()}, elapsedText(maximum()), style);
}

void SeekBar::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void SeekBar::mouseMoveEvent(QMouseEvent* event)
{
    const qreal share = (event->position().x() / unitOf(*this) - track().left()) / track().width();
    emit sought(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

} // namespace chainfall::game
