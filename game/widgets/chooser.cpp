#include "game/widgets/chooser.h"

#include "game/widgets/row.h"
#include "model/validate.h"
#include "view/sound/speaker.h"
#include "view/ui/focus.h"

#include <QMouseEvent>

namespace chainfall::game {
namespace {

constexpr qreal chooserShare = 0.64;

void drawChevron(QPainter& painter, QPointF center, qreal direction, const QColor& color)
{
    painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{center + QPointF(-4 * direction, -8),
                                   center + QPointF(4 * direction, 0),
                                   center + QPointF(-4 * direction, 8)});
}

} // namespace

Chooser::Chooser(QWidget* parent, const QString& name, const QString& label, QStringList options,
                 int current)
    : Panel(parent)
    , options_(std::move(options))
    , current_(current)
{
    setObjectName(name);
    setAccessibleName(label);
    setAccessibleDescription(options_.value(current_));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void Chooser::setCurrent(int option)
{
    current_ = option;
    setAccessibleDescription(options_[current_]);
    update();
}

void Chooser::step(int by)
{
    const auto count = static_cast<int>(options_.size());
    setCurrent((current_ + by + count) % count);
    speaker().play({Sound::Swap});
    emit changed();
}

void Chooser::paint(QPainter& painter, const QRectF& /*box*/)
{
    const QRectF value = rightOfRow(*this, chooserShare);
    paintRow(painter, *this, value);
    const QColor gold = unlessDisabled(*this, theme().gold);
    drawChevron(painter, {value.left() + 20, value.center().y()}, -1, gold);
    drawChevron(painter, {value.right() - 24, value.center().y()}, 1, gold);
    drawLine(painter, value.adjusted(34, 0, -38, 0), options_.value(current_),
             {19, QFont::DemiBold, unlessDisabled(*this, theme().text), Qt::AlignCenter});
}

void Chooser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left) {
        step(-1);
    } else if (event->key() == Qt::Key_Right || isEnter(event->key())) {
        step(1);
    } else {
        Panel::keyPressEvent(event);
    }
}

void Chooser::mousePressEvent(QMouseEvent* event)
{
    const QRectF value = rightOfRow(*this, chooserShare);
    const qreal x = event->position().x() / unitOf(*this);
    if (x > value.left()) {
        step(x < value.center().x() ? -1 : 1);
    }
}

Chooser* makeTempoChooser(QWidget* parent, const QString& name, int tempo)
{
    const QStringList paces{Chooser::tr("Gentle"), Chooser::tr("Steady"), Chooser::tr("Brisk"),
                            Chooser::tr("Fast"), Chooser::tr("Furious")};
    QStringList options;
    for (int index = 0; index < ranges::tempo.high; ++index) {
        options << QStringLiteral("%1 · %2").arg(index + 1).arg(paces[index / 2]);
    }
    return new Chooser(parent, name, Chooser::tr("Tempo"), options, tempo - 1);
}

} // namespace chainfall::game
