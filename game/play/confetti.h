#pragma once

#include "view/ui/interlude.h"

namespace chainfall::game {

/// A shower of blocks over a whole screen.
class Confetti : public Interlude {
    Q_OBJECT

public:
    Confetti(Clock& clock, QWidget* screen);

    /// With reduced motion, nothing falls.
    void shower() { run(130, 5 * ticksPerSecond); }
    void sprinkle() { run(36, 3 * ticksPerSecond); }

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void run(int count, int ticks);

    int count_ = 0;
};

} // namespace chainfall::game
