#pragma once

#include "view/board/frame.h"

#include <QGraphicsView>

namespace chainfall {

/// The well or the board, which warms in danger, together with the piece of sky that it stands on.
/// It is kept as one opaque picture, since copying that is much faster than blending its layers.
class Ground {
public:
    /// Covers the viewport of `view`, which must be on a `Screen`.
    void paint(QPainter& painter, const QGraphicsView& view, const Frame& frame);

private:
    /// All that the pictures depend on.
    struct Setting {
        qint64 sky = 0;
        QRect place;
        QTransform cellsToView;
        QRectF cells;
        RuleSet rules = RuleSet::Stack;
        std::optional<CellSet> shape;

        bool operator==(const Setting&) const = default;
    };

    void render(const QPixmap& sky, qreal pixelRatio, const Level& level);

    Setting setting_;
    QPixmap cold_;
    QPixmap hot_;
};

} // namespace chainfall
