#include "editor/panels/bot_plot.h"

#include "editor/proof/verdict_text.h"
#include "view/access/roles.h"

#include <QMouseEvent>
#include <QPainter>

namespace chainfall::editor {
namespace {

constexpr int movesInStep = 10;

/// Each has a line of its own, so that colour is not needed to tell them apart.
QPen penOf(solver::Bot bot, const QPalette& palette)
{
    constexpr std::array tones{Tone::Neutral, Tone::Doubtful, Tone::Good};
    constexpr std::array lines{Qt::DotLine, Qt::DashLine, Qt::SolidLine};
    const auto index = static_cast<std::size_t>(bot);
    return {colorOf(tones.at(index), palette), 2, lines.at(index)};
}

} // namespace

BotPlot::BotPlot(QWidget* parent) : QWidget(parent)
{
    setObjectName(QStringLiteral("botPlot"));
    giveRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Wins against the move limit"));
    setToolTip(tr("Wins against the move limit. Click to set the limit."));
    setMinimumHeight(5 * fontMetrics().height());
    setCursor(Qt::CrossCursor);
}

void BotPlot::setReport(const solver::BotReport& report, std::optional<int> limit)
{
    report_ = report;
    limit_ = limit;
    const auto easy = report.settingFor(solver::Challenge::Easy);
    const int wanted = std::max(easy ? easy->limit : report.mostMoves, limit.value_or(0));
    lastMove_ = std::clamp((wanted * 5 / 4 / movesInStep + 1) * movesInStep, 1,
                           std::max(1, report.mostMoves));
    update();
}

QRectF BotPlot::plot() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(tr("%1%").arg(100)) + 5,
                                   line + 6, -line, -line - 2);
}

qreal BotPlot::xOf(int moves) const
{
    return plot().left() + plot().width() * moves / lastMove_;
}

QPolygonF BotPlot::curveOf(solver::Bot bot, double solver::WinShare::*part) const
{
    QPolygonF curve;
    for (int moves = 0; moves <= lastMove_; ++moves) {
        curve << QPointF(xOf(moves),
                         plot().bottom()
                             - plot().height() * report_.of(bot).shareWithin(moves).*part);
    }
    return curve;
}

void BotPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(plot(), palette().base());
    paintScales(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const solver::Bot bot : solver::allBots) {
        paintCurve(painter, bot);
    }
    if (limit_ && *limit_ <= lastMove_) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawLine(QLineF(xOf(*limit_), plot().top(), xOf(*limit_), plot().bottom()));
    }
}

void BotPlot::paintScales(QPainter& painter) const
{
    const QRectF box = plot();
    const int line = fontMetrics().height();
    const QColor text = colorOf(Tone::Neutral, palette());
    for (const int percent : {0, 50, 100}) {
        const qreal y = box.bottom() - box.height() * percent / 100;
        painter.setPen(palette().color(QPalette::Midlight));
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(text);
        painter.drawText(QRectF(0, y - line / 2.0, box.left() - 4, line), Qt::AlignRight,
                         tr("%1%").arg(percent));
    }
    const int step = (lastMove_ / 6 / movesInStep + 1) * movesInStep;
    for (int moves = step; moves <= lastMove_; moves += step) {
        painter.drawText(QRectF(xOf(moves) - 2 * line, box.bottom() + 2, 4 * line, line),
                         Qt::AlignHCenter, QString::number(moves));
    }
}

/// With its name above the plot, the strongest first.
void BotPlot::paintCurve(QPainter& painter, solver::Bot bot) const
{
    const QPen pen = penOf(bot, palette());
    QPolygonF band = curveOf(bot, &solver::WinShare::high);
    std::ranges::reverse(band);
    QColor tint = pen.color();
    tint.setAlpha(40);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawPolygon(band + curveOf(bot, &solver::WinShare::low));
    painter.setPen(pen);
    painter.drawPolyline(curveOf(bot, &solver::WinShare::share));

    constexpr int sample = 16;
    const int slot = width() / static_cast<int>(solver::allBots.size());
    const QRect key(slot * (static_cast<int>(solver::Bot::Planner) - static_cast<int>(bot)), 0,
                    slot, fontMetrics().height());
    painter.drawLine(key.left(), key.center().y(), key.left() + sample, key.center().y());
    painter.drawText(key.adjusted(sample + 4, 0, 0, 0), Qt::AlignLeft,
                     fontMetrics().elidedText(nameOfBot(bot), Qt::ElideRight, slot - sample - 4));
}

void BotPlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && plot().contains(event->position())) {
        const qreal share = (event->position().x() - plot().left()) / plot().width();
        emit picked(std::max(1, qRound(share * lastMove_)));
    }
}

} // namespace chainfall::editor
