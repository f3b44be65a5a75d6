#pragma once

#include "model/game.h"
#include "view/art/cell_painter.h"

namespace chainfall {

/// The flourishes that events set off: particles, badges, squashes and nudges. They age by the
/// tick, so they pause with the game, and they have a random stream of their own.
class Effects {
public:
    /// Ages everything by a tick, and starts what that tick's events call for.
    void advance(const Events& events, const Game& game);
    void celebrate(Area board);
    bool isActive() const;

    /// The box of a block that is at rest in a cell, squashed by a landing or moved by a nudge.
    QRectF boxOf(Cell cell, qreal fraction) const;
    /// How far the whole board is shaken, in cells.
    qreal shake() const;
    int age() const { return age_; }

    void paint(CellPainter& painter, qreal fraction) const;

private:
    struct Particle {
        QPointF position;
        QPointF velocity;
        QColor color;
        qreal radius = 0;
        int ticksLeft = 0;
    };
    struct Badge {
        QPointF center;
        QString text;
        QColor color;
        int born = 0;
    };
    struct Squash {
        Cell cell;
        int born = 0;
    };
    struct Nudge {
        Swap swap;
        qreal distance = 0;
        int length = 0;
        int born = 0;
    };

    void ageAll();
    void noteMatch(const Match& match, const Game& game);
    void burst(QPointF center, const QColor& color, int count, qreal speed);
    qreal nudgeOffset(qreal fraction) const;
    void paintBadge(CellPainter& painter, const Badge& badge, qreal fraction) const;

    int age_ = 0;
    int shakeTicks_ = 0;
    Random random_;
    std::array<Color, CellSet::bounds.size()> matchedColors_{};
    std::vector<Particle> particles_;
    std::vector<Badge> badges_;
    std::vector<Squash> squashes_;
    std::optional<Nudge> nudge_;
};

} // namespace chainfall
