#pragma once

#include "view/board/badges.h"
#include "view/board/particles.h"

namespace chainfall {

/// The flourishes that events set off: particles, badges, squashes, nudges, shaking and heat. They
/// age by the tick, so they pause with the game, and they have a random stream of their own.
class Effects {
public:
    /// A stretched sprite costs several times as much to draw, and in a crowd it is not missed.
    static constexpr int mostBlocksToStretch = 30;

    /// Ages everything by a tick, and starts what that tick's events call for.
    void advance(const Events& events, const Game& game);
    /// The same without the ageing, for a game that is shown faster than its ticks.
    void follow(const Events& events, const Game& game);
    void celebrate(Area board);
    bool isActive() const;

    /// The box of a block that is at rest in a cell, squashed by a landing or moved by a nudge.
    QRectF boxOf(Cell cell, qreal fraction) const;
    /// How far the whole board is shaken, in cells.
    qreal shake() const;
    /// Goes from 0 to 1 as danger comes, and back as it passes.
    qreal warmth() const { return static_cast<qreal>(warmTicks_) / ticksToWarm; }
    /// What the stop clock read when it was last wound up.
    int fullStopTime() const { return fullStopTime_; }
    int age() const { return age_; }
    const Particles& particles() const { return particles_; }
    const Badges& badges() const { return badges_; }

    void paint(CellPainter& painter, qreal fraction) const;

private:
    static constexpr int ticksToWarm = 20;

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
    void notePieces(const PieceEvents& events, const Game& game);
    void followRise(const Game& game);
    qreal nudgeOffset(qreal fraction) const;

    int age_ = 0;
    int shakeTicks_ = 0;
    int warmTicks_ = 0;
    int fullStopTime_ = 0;
    std::array<Color, CellSet::bounds.size()> matchedColors_{};
    Particles particles_;
    Badges badges_;
    std::vector<Squash> squashes_;
    std::optional<Nudge> nudge_;
};

} // namespace chainfall
