#pragma once

#include "view/ui/interlude.h"

namespace chainfall::game {

/// A shower of blocks over a whole screen.
class Confetti : public Interlude {
    Q_OBJECT

public:
    Confetti(Clock& clock, QWidget* screen);

    /// With reduced motion, nothing falls.
    void shower();

protected:
    void paint(QPainter& painter, const QRectF& box) override;
};

} // namespace chainfall::game
