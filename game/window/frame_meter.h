#pragma once

#include "view/ui/panel.h"

#include <QElapsedTimer>
#include <QTimer>

namespace chainfall::game {

/// Shows how many frames the window draws in a second, and how long they take.
class FrameMeter : public Panel {
    Q_OBJECT

public:
    explicit FrameMeter(QWidget* window);

    void noteFrame(qint64 nanoseconds);
    /// Shows the figures for the frames since the last reading.
    void takeReading();
    void placeInCorner();

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QTimer timer_;
    QElapsedTimer sinceReading_;
    int frames_ = 0;
    qint64 total_ = 0;
    qint64 worst_ = 0;
};

} // namespace chainfall::game
