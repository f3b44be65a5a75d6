#pragma once

#include "game/widgets/slider.h"

namespace chainfall::game {

/// The position in a replay, in ticks, between the time so far and the whole time.
class SeekBar : public Track {
    Q_OBJECT

public:
    explicit SeekBar(QWidget* parent);

signals:
    /// By the player, and not by `setValue`.
    void sought(int tick);

protected:
    QRectF track() const override;
    void paint(QPainter& painter, const QRectF& box) override;
};

} // namespace chainfall::game
