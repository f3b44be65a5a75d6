#pragma once

#include <QAbstractSlider>

namespace chainfall::game {

/// A slider over the ticks of a replay, in the game's look, with the time at each end.
class SeekBar : public QAbstractSlider {
    Q_OBJECT

public:
    explicit SeekBar(QWidget* parent);

signals:
    void sought(int tick);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// In design units.
    QRectF track() const;
};

} // namespace chainfall::game
