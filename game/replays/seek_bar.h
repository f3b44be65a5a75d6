#pragma once

#include "game/widgets/slider.h"

namespace chainfall::game {

/// The position in a replay, in ticks, between the time so far and the whole time.
class SeekBar : public Track {
    Q_OBJECT

public:
    explicit SeekBar(QWidget* parent);

    /// The ticks of the chances that were missed.
    const QList<int>& marks() const { return marks_; }
    void setMarks(const QList<int>& ticks);

signals:
    /// By the player, and not by `setValue`.
    void sought(int tick);

protected:
    QRectF track() const override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    QList<int> marks_;
};

} // namespace chainfall::game
