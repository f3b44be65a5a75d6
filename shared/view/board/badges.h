#pragma once

#include "model/game.h"
#include "view/art/cell_painter.h"

namespace chainfall {

/// The labels that rise from a match: a combo's size, a chain's length, Cascade's points.
class Badges {
public:
    /// `bounds` holds the match's cells.
    void add(const Match& match, const QRectF& bounds, const Level& level);
    void age();
    QStringList texts() const;

    void paint(CellPainter& painter, qreal fraction) const;

private:
    enum class Kind { Points, Combo, Chain };
    struct Badge {
        QPointF center;
        QString text;
        Kind kind = Kind::Points;
        int age = 0;
    };

    static QColor colorOf(Kind kind);
    static void paintBadge(CellPainter& painter, const Badge& badge, qreal fraction);

    std::vector<Badge> badges_;
};

} // namespace chainfall
