#include "view/ui/panel.h"

#include <QVariant>

namespace chainfall {
namespace {

constexpr const char* unitProperty = "designUnit";

} // namespace

Page Page::fitting(QSizeF size, const QWidget& window)
{
    const qreal unit =
        std::max(0.05, std::min(window.width() / size.width(), window.height() / size.height()));
    const QSizeF margins = window.size() - size * unit;
    return {size, unit, {margins.width() / 2, margins.height() / 2}};
}

Page Page::covering(QSizeF least, const QWidget& window)
{
    const qreal unit = fitting(least, window).unit;
    return {QSizeF(window.size()) / unit, unit, {}};
}

Page Page::within(const QWidget& widget)
{
    return {QSizeF(widget.size()) / unitOf(widget), unitOf(widget), {}};
}

QRect Page::pixelsOf(const QRectF& box) const
{
    return QRectF(origin + box.topLeft() * unit, box.size() * unit).toRect();
}

void Page::place(QWidget& widget, const QRectF& box) const
{
    widget.setProperty(unitProperty, unit);
    widget.setGeometry(pixelsOf(box));
    widget.update();
}

void Page::enter(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    painter.scale(unit, unit);
}

qreal unitOf(const QWidget& widget)
{
    const QVariant unit = widget.property(unitProperty);
    return unit.isValid() ? unit.toReal() : 1;
}

} // namespace chainfall
