#include "editor/overview/difficulty_curve.h"

#include "editor/proof/tone.h"
#include "view/access/roles.h"

#include <QMouseEvent>
#include <QPainter>

namespace chainfall::editor {
namespace {

constexpr int hardest = 10;

} // namespace

DifficultyCurve::DifficultyCurve(const Document& document, const Prover& prover, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , prover_(prover)
{
    setObjectName(QStringLiteral("curve"));
    giveRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Difficulty through the pack"));
    setToolTip(tr("Difficulty through the pack"));
    setFixedHeight(124);
    connect(&prover, &Prover::learned, this, qOverload<>(&QWidget::update));
}

void DifficultyCurve::setMarked(std::optional<int> level)
{
    marked_ = level;
    update();
}

QRectF DifficultyCurve::plot() const
{
    return QRectF(rect()).adjusted(28, fontMetrics().height() + 10, -6, -10);
}

qreal DifficultyCurve::xOf(int level) const
{
    return plot().left() + plot().width() * (level + 0.5) / document_.size();
}

qreal DifficultyCurve::yOf(qreal difficulty) const
{
    return plot().bottom() - plot().height() * (difficulty - 1) / (hardest - 1);
}

/// Where there are more levels than room, a point is the mean of several.
QPolygonF DifficultyCurve::points() const
{
    constexpr qreal leastPitch = 3;
    const int group = std::max(1, qRound(leastPitch * document_.size() / plot().width()));
    QPolygonF points;
    for (int first = 0; first < document_.size(); first += group) {
        const int end = std::min(first + group, document_.size());
        int sum = 0;
        int rated = 0;
        for (int level = first; level < end; ++level) {
            const solver::Verdict* verdict = prover_.verdictOf(document_.entries()[level]);
            if (verdict && verdict->difficulty && verdict->moves > 0) {
                sum += *verdict->difficulty;
                ++rated;
            }
        }
        if (rated > 0) {
            points << QPointF(xOf((first + end - 1) / 2), yOf(static_cast<qreal>(sum) / rated));
        }
    }
    return points;
}

void DifficultyCurve::paintSections(QPainter& painter) const
{
    const Entries& entries = document_.entries();
    const qreal half = plot().width() / document_.size() / 2;
    bool isShaded = false;
    for (int first = 0, end = 1; first < document_.size(); ++end) {
        const std::string& section = entries[first]->level.section;
        if (end < document_.size() && entries[end]->level.section == section) {
            continue;
        }
        const QRectF band(QPointF(xOf(first) - half, 0), QPointF(xOf(end - 1) + half, height()));
        if (std::exchange(isShaded, !isShaded) && band.width() >= 2) {
            painter.fillRect(band, palette().window());
        }
        if (band.width() > 30) {
            painter.drawText(band.adjusted(4, 2, -2, 0), Qt::AlignLeft | Qt::AlignTop,
                             fontMetrics().elidedText(QString::fromStdString(section).simplified(),
                                                      Qt::ElideRight, qRound(band.width()) - 6));
        }
        first = end;
    }
}

void DifficultyCurve::paintScale(QPainter& painter) const
{
    for (const int difficulty : {1, hardest / 2, hardest}) {
        const qreal y = yOf(difficulty);
        painter.fillRect(QRectF(plot().left(), y, plot().width(), 1),
                         palette().midlight().color().darker(115));
        painter.drawText(QRectF(0, y - 10, plot().left() - 6, 20),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(difficulty));
    }
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(colorOf(Tone::Neutral, palette()));
    paintSections(painter);
    paintScale(painter);
    if (marked_ && *marked_ < document_.size()) {
        painter.fillRect(QRectF(xOf(*marked_) - 1, plot().top() - 5, 2, plot().height() + 10),
                         colorOf(Tone::Doubtful, palette()));
    }
    const QPolygonF curve = points();
    const QColor ink = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1));
    painter.drawPolyline(curve);
    painter.setPen(QPen(ink, curve.size() * 8 < width() ? 6 : 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(curve);
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event)
{
    const qreal share = (event->position().x() - plot().left()) / plot().width();
    emit picked(std::clamp(static_cast<int>(share * document_.size()), 0, document_.size() - 1));
}

void DifficultyCurve::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace chainfall::editor
