#pragma once

#include "game/daily/daily_history.h"
#include "view/ui/button.h"

namespace chainfall::game {

/// One day of the calendar. A solved one is a block in its weekday's colour.
class DayButton : public Pressable {
    Q_OBJECT

public:
    explicit DayButton(QWidget* parent);

    QDate day() const { return day_; }
    /// A day that has not come is disabled.
    void setDay(QDate day, const DailyHistory& history, bool hasSavedGame);
    void setSelected(bool selected);

signals:
    void focused();
    /// The first click on a solved day only selects it, to show its result.
    void chosen();

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Returns the colour for what is written on it.
    QColor paintTile(QPainter& painter, const QRectF& tile) const;

    QDate day_;
    Mark mark_ = Mark::None;
    QString time_;
    bool isToday_ = false;
    bool hasSavedGame_ = false;
    bool isSelected_ = false;
    bool isBeingSelected_ = false;
};

} // namespace chainfall::game
