#pragma once

#include "view/access/roles.h"
#include "view/art/shapes.h"
#include "view/art/text.h"

#include <QWidget>

namespace chainfall {

/// Screens are laid out on a page of design units, which is scaled to fit the window.
struct Page {
    QSizeF size;
    qreal unit = 1; ///< Widget pixels in a design unit.
    QPointF origin;

    /// The largest centred page of this size.
    static Page fitting(QSizeF size, const QWidget& window);
    /// A page that covers the whole window, and is at least this large.
    static Page covering(QSizeF least, const QWidget& window);
    /// The inside of a widget that was placed on a page.
    static Page within(const QWidget& widget);

    QRectF box() const { return {{0, 0}, size}; }
    QRect pixelsOf(const QRectF& box) const;
    void place(QWidget& widget, const QRectF& box) const;
    void enter(QPainter& painter) const;
};

/// How many pixels a design unit has in a widget that was placed on a page.
qreal unitOf(const QWidget& widget);

/// The colour, or the faint one if the widget is disabled.
QColor unlessDisabled(const QWidget& widget, const QColor& color);

/// A see-through widget of any kind that paints itself in design units.
template <typename Widget>
class Painted : public Widget {
public:
    using Widget::Widget;

protected:
    virtual void paint(QPainter& painter, const QRectF& box) = 0;

    void paintEvent(QPaintEvent* /*event*/) final
    {
        const PaintedTexts texts(*this);
        QPainter painter(this);
        const Page page = Page::within(*this);
        page.enter(painter);
        paint(painter, page.box());
    }
};

using Panel = Painted<QWidget>;

} // namespace chainfall
