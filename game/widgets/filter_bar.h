#pragma once

#include "view/ui/action.h"
#include "view/ui/panel.h"

#include <QAbstractItemView>

namespace chainfall::game {

/// Says which part of a list is shown. A click chooses, as do left and right; and from anywhere on
/// its screen, F or a gamepad's X goes on to the next.
class FilterBar : public Panel {
    Q_OBJECT

public:
    static constexpr qreal designHeight = 40;

    FilterBar(QWidget* screen, QStringList options, int current);

    int current() const { return current_; }
    /// In design units.
    QRectF boxOf(int option) const;
    /// The keys belong to the filtered list or, while that is empty, to the bar.
    void shareFocusWith(QAbstractItemView& list);

signals:
    void changed();

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void choose(int option);

    QStringList options_;
    int current_;
    Action* next_;
};

} // namespace chainfall::game
