#pragma once

#include "model/validate.h"
#include "view/ui/panel.h"

#include <QAbstractSlider>

namespace chainfall::game {

/// A number on a track, set by the left and right keys or by the pointer.
class Track : public Painted<QAbstractSlider> {
    Q_OBJECT

public:
    explicit Track(QWidget* parent);

protected:
    /// Where the track lies, in design units.
    virtual QRectF track() const = 0;
    void paintTrack(QPainter& painter) const;

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

/// A track with a label before it and its value after it.
class Slider : public Track {
    Q_OBJECT

public:
    using Wording = std::function<QString(int value)>;

    Slider(QWidget* parent, const QString& label, Range range, int step, Wording wording);

protected:
    QRectF track() const override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Wording wording_;
};

} // namespace chainfall::game
