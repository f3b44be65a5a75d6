#pragma once

#include "model/game.h"
#include "view/ui/panel.h"

namespace chainfall {

/// One figure beside the board.
struct Reading {
    QString name;
    QString value;
    bool urgent = false;
    int pips = 0; ///< Dots, of which `litPips` are lit.
    int litPips = 0;

    bool operator==(const Reading&) const = default;
};

/// The figures that matter in a level: moves, time, score. The first is shown large.
class StatusPanel : public Panel {
    Q_OBJECT

public:
    explicit StatusPanel(QWidget* parent = nullptr) : Panel(parent)
    {
        giveRole(*this, QAccessible::Grouping);
    }

    /// Figures of the host's, such as a best score, which follow the game's own.
    void setExtraReadings(const QList<Reading>& readings) { extras_ = readings; }
    /// One of the host's that is shown large, before the game's own.
    void setLeadingReading(const Reading& reading) { leading_ = {reading}; }
    void follow(const Game& game);
    const QList<Reading>& readings() const { return readings_; }

    /// In design units.
    qreal wantedHeight() const;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    QList<Reading> readings_;
    QList<Reading> leading_;
    QList<Reading> extras_;
};

} // namespace chainfall
