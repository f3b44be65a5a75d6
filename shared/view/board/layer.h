#pragma once

#include "view/art/cell_painter.h"

#include <QGraphicsItem>

#include <functional>

namespace chainfall {

/// A scene item that is drawn by a function, in cell coordinates, and keeps no state of its own.
class Layer : public QGraphicsItem {
public:
    using Paint = std::function<void(CellPainter&)>;

    explicit Layer(Paint paint) : paint_(std::move(paint))
    {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    QRectF boundingRect() const override { return {-100, -1e6, 200, 2e6}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) override
    {
        CellPainter cells(*painter);
        paint_(cells);
    }

private:
    Paint paint_;
};

} // namespace chainfall
