#include "view/ui/focus.h"

#include "view/sound/speaker.h"

#include <QKeyEvent>

namespace chainfall {
namespace {

/// A widget's box, turned so that the arrow points towards greater x.
QRect boxAlong(int arrow, const QWidget& widget)
{
    QRect box(widget.mapTo(widget.window(), QPoint()), widget.size());
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Down) {
        box = {box.y(), box.x(), box.height(), box.width()};
    }
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Left) {
        box.moveRight(-box.left());
    }
    return box;
}

/// What is in line comes before what is off to a side. `lap` is added for what lies behind.
int effortToReach(const QRect& from, const QRect& to, int lap)
{
    const int ahead = to.left() - from.center().x();
    const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    const int askew = std::abs(to.center().y() - from.center().y());
    return 16 * (ahead > 0 ? ahead : ahead + lap) + 48 * aside + askew;
}

} // namespace

bool isArrow(int key)
{
    return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down;
}

bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

void pressPastShortcuts(QWidget& focus, Qt::Key key)
{
    for (QObject* receiver = &focus; receiver; receiver = receiver->parent()) {
        QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
        if (receiver->event(&press) && press.isAccepted()) {
            return;
        }
    }
}

QList<QWidget*> focusStopsIn(const QWidget& scope)
{
    QList<QWidget*> stops = scope.findChildren<QWidget*>();
    stops.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() != nullptr
               || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    return stops;
}

void moveFocus(QWidget& scope, int arrow)
{
    QList<QWidget*> stops = focusStopsIn(scope);
    QWidget* current = scope.window()->focusWidget();
    if (!stops.removeOne(current)) {
        return;
    }
    const QRect from = boxAlong(arrow, *current);
    if (arrow == Qt::Key_Left || arrow == Qt::Key_Right) {
        stops.removeIf(
            [&](const QWidget* stop) { return boxAlong(arrow, *stop).left() < from.right(); });
    }
    const int lap = 8 * std::max(scope.width(), scope.height());
    const auto nearest = std::ranges::min_element(stops, {}, [&](const QWidget* stop) {
        return effortToReach(from, boxAlong(arrow, *stop), lap);
    });
    if (nearest != stops.end()) {
        (*nearest)->setFocus(Qt::TabFocusReason);
        speaker().play({Sound::Focus});
    }
}

} // namespace chainfall
