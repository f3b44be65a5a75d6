#pragma once

#include "solver/bots/report.h"

#include <QWidget>

namespace chainfall::editor {

/// How often each bot wins against the move limit, with its interval. A click picks a limit.
class BotPlot : public QWidget {
    Q_OBJECT

public:
    explicit BotPlot(QWidget* parent);

    void setReport(const solver::BotReport& report, std::optional<int> limit);
    qreal xOf(int moves) const;

signals:
    void picked(int limit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPolygonF curveOf(solver::Bot bot, double solver::WinShare::*part) const;
    void paintScales(QPainter& painter) const;
    void paintCurve(QPainter& painter, solver::Bot bot) const;

    solver::BotReport report_;
    std::optional<int> limit_;
    int lastMove_ = 1; ///< The highest limit that is worth drawing.
};

} // namespace chainfall::editor
