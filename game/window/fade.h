#pragma once

#include "view/ui/interlude.h"

namespace chainfall::game {

/// A picture of the screen that was left, which fades away over the new one.
class Fade : public Interlude {
    Q_OBJECT

public:
    Fade(Clock& clock, QWidget* window);

    void startFrom(const QPixmap& picture);

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPixmap picture_;
};

} // namespace chainfall::game
