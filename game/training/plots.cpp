#include "game/training/plots.h"

#include "game/coach/techniques.h"
#include "game/training/rated_view.h"
#include "view/art/shapes.h"
#include "view/art/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace chainfall::game {
namespace {

struct Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)
};

constexpr int fewestPoints = 5;
constexpr auto toTheRight = Qt::AlignRight | Qt::AlignVCenter;

QString tooFewPointsText()
{
    return Plots::tr("Too little to tell. Try %n rated puzzle(s), and a line appears here.",
                     nullptr, fewestPoints);
}

/// Round numbers below and above all the ratings, and the step between two grid lines.
struct Scale {
    int low = 0;
    int high = 0;
    int step = 50;

    explicit Scale(const std::vector<RatingPoint>& points)
    {
        const auto [least, most] = std::ranges::minmax(points, {}, &RatingPoint::rating);
        while (most.rating - least.rating > 4 * step) {
            step *= 2;
        }
        low = static_cast<int>(std::floor(static_cast<double>(least.rating) / step)) * step;
        high = low + ((most.rating - low) / step + 1) * step;
    }
};

void paintHistory(QPainter& painter, const QRectF& plot, const std::vector<RatingPoint>& history)
{
    const Scale scale(history);
    const auto heightOfRating = [&](int rating) {
        return plot.bottom() - plot.height() * (rating - scale.low) / (scale.high - scale.low);
    };
    for (int rating = scale.low; rating <= scale.high; rating += scale.step) {
        painter.fillRect(QRectF(plot.left(), heightOfRating(rating), plot.width(), 1),
                         theme().raised);
        drawLine(painter, {plot.left() - 48, heightOfRating(rating) - 9, 40, 18},
                 QString::number(rating), {13, QFont::Normal, theme().dimText, toTheRight});
    }
    const int first = history.front().attempt;
    const qreal pitch = plot.width() / std::max(1, history.back().attempt - first);
    QPolygonF line;
    for (const RatingPoint& point : history) {
        line << QPointF(plot.left() + pitch * (point.attempt - first),
                        heightOfRating(point.rating));
    }
    painter.setPen(QPen(theme().gold, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    fillCircle(painter, line.last(), 5, theme().gold);
    const QRectF foot(plot.left(), plot.bottom() + 5, plot.width(), 18);
    drawLine(painter, foot, QLocale().toString(history.front().day, QLocale::ShortFormat),
             {13, QFont::Normal, theme().dimText});
    drawLine(painter, foot, QLocale().toString(history.back().day, QLocale::ShortFormat),
             {13, QFont::Normal, theme().dimText, toTheRight});
}

/// Of the techniques of which there is enough to tell. Each lags behind a player who improves, so
/// they are compared with one another, and not with the rating.
double meanOfTechniques(const TrainingRecord& record)
{
    double sum = 0;
    int count = 0;
    for (const auto& [technique, ability] : record.techniques) {
        sum += ability.isTelling() ? ability.strength.rating : 0;
        count += ability.isTelling() ? 1 : 0;
    }
    return sum / std::max(1, count);
}

void paintTechniqueRow(QPainter& painter, const QRectF& row, const TrainingRecord& record,
                       solver::Technique technique)
{
    constexpr qreal widestLead = 250;
    const std::optional<int> rating = record.ratingIn(technique);
    const QRectF track = row.adjusted(row.width() * 0.38, 0, -46, 0);
    drawLine(painter, {row.topLeft(), QSizeF(row.width() * 0.38 - 6, row.height())},
             nameOfTechnique(technique),
             {15, QFont::Medium, rating ? theme().text : theme().dimText});
    if (!rating) {
        return drawLine(painter, {track.topLeft(), row.bottomRight()},
                        Plots::tr("too little to tell"),
                        {13, QFont::Normal, theme().dimText, toTheRight});
    }
    const qreal lead = std::clamp((*rating - meanOfTechniques(record)) / widestLead, -1.0, 1.0);
    const QRectF bar(track.center().x(), track.center().y() - 5, lead * track.width() / 2, 10);
    fillRounded(painter, {track.left(), bar.top(), track.width(), bar.height()}, 5, theme().raised);
    fillRounded(painter, bar.normalized(), 2, lead < 0 ? theme().bad : theme().good);
    painter.fillRect(QRectF(bar.left() - 1, bar.top() - 4, 2, bar.height() + 8), theme().text);
    drawLine(painter, row, QString::number(*rating),
             {15, QFont::DemiBold, theme().text, toTheRight});
}

} // namespace

void paintRatingPlot(QPainter& painter, const QRectF& card, const TrainingRecord& record)
{
    drawCard(painter, card);
    const QRectF head(card.left() + 20, card.top() + 12, card.width() - 40, 38);
    drawLine(painter, head, Plots::tr("Rating"), TextStyle::caption());
    drawLine(painter, head, textOfStrength(record.overall.strength),
             {30, QFont::ExtraBold, theme().gold, toTheRight});
    if (std::ssize(record.history) < fewestPoints) {
        return drawWrapped(painter, card.adjusted(30, 56, -30, -30), tooFewPointsText(),
                           {17, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
    paintHistory(painter, card.adjusted(62, 66, -24, -36), record.history);
}

void paintTechniquePlot(QPainter& painter, const QRectF& card, const TrainingRecord& record)
{
    drawCard(painter, card);
    QRectF row(card.left() + 20, card.top() + 12, card.width() - 40, 38);
    drawLine(painter, row, Plots::tr("Strength by technique"), TextStyle::caption());
    row = {row.bottomLeft(),
           QSizeF(row.width(), (card.bottom() - 12 - row.bottom()) / solver::trainedTechniques)};
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        paintTechniqueRow(painter, row, record, static_cast<solver::Technique>(index));
        row.translate(0, row.height());
    }
}

QString textOfPlots(const TrainingRecord& record)
{
    QStringList lines{Plots::tr("Rating") + u' ' + textOfStrength(record.overall.strength)};
    if (std::ssize(record.history) < fewestPoints) {
        lines << tooFewPointsText();
    }
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        const auto technique = static_cast<solver::Technique>(index);
        const std::optional<int> rating = record.ratingIn(technique);
        lines << nameOfTechnique(technique) + u' '
                     + (rating ? QString::number(*rating) : Plots::tr("too little to tell"));
    }
    return lines.join(u'\n');
}

} // namespace chainfall::game
