#pragma once

#include "model/random.h"
#include "view/art/cell_painter.h"

namespace chainfall {

/// Sparks that fly and fall, each burst inside a ring that widens. With reduced motion there are
/// none.
class Particles {
public:
    /// `speed` is in cells a tick.
    void burst(QPointF center, Color color, int count, qreal speed);
    void age();
    int count() const { return static_cast<int>(sparks_.size()); }

    void paint(CellPainter& painter, qreal fraction) const;

private:
    struct Spark {
        QPointF position;
        QPointF velocity;
        Color color = Color::None;
        bool isBright = false;
        qreal radius = 0;
        int ticksLeft = 0;
    };
    struct Ring {
        QPointF center;
        Color color = Color::None;
        int age = 0;
    };

    Random random_;
    std::vector<Spark> sparks_;
    std::vector<Ring> rings_;
};

} // namespace chainfall
