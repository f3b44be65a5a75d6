#include "game/training/profile_screen.h"

#include "formats/files.h"
#include "game/coach/techniques.h"
#include "game/daily/daily_history.h"
#include "game/data/campaign.h"
#include "game/data/time_source.h"
#include "game/training/plots.h"

namespace chainfall::game {
namespace {

void paintTable(QPainter& painter, const QRectF& card, const QString& caption,
                const QList<Figure>& figures)
{
    drawCard(painter, card);
    QRectF line(card.left() + 18, card.top() + 12, card.width() - 36, 38);
    drawLine(painter, line, caption, TextStyle::caption());
    line = {line.bottomLeft(),
            QSizeF(line.width(), (card.height() - 62) / static_cast<qreal>(figures.size()))};
    for (const Figure& figure : figures) {
        const TextStyle value{16, QFont::DemiBold, theme().text, Qt::AlignRight | Qt::AlignVCenter};
        drawWrapped(painter, line.adjusted(0, 0, -lineWidth(figure.value, value) - 8, 0),
                    figure.name, {15, QFont::Normal, theme().dimText});
        drawLine(painter, line, figure.value, value);
        line.translate(0, line.height());
    }
}

} // namespace

ProfileScreen::ProfileScreen(const PlayerData& player)
    : MenuScreen(tr("Profile"), tr("Ratings are estimates. All of this stays on your computer."))
    , record_(player.training.record())
    , totals_(totalsOf(player))
{
    const std::optional<solver::Technique> weakest = record_.weakest();
    QAction* train = makeAction(this, "trainWeakest", tr("Train the weakest"));
    train->setEnabled(weakest.has_value());
    train_ = new Button(train, this, weakest ? Button::Look::Primary : Button::Look::Plain);
    train_->setDetail(weakest ? nameOfTechnique(*weakest) : tr("Too little to tell yet"));
    connect(train, &QAction::triggered, this, [this, weakest] { emit trainingWanted(*weakest); });
    setFocusProxy(weakest ? train_ : findChild<Button*>(QStringLiteral("back")));

    QStringList lines{textOfPlots(record_)};
    for (const Figure& figure : totals_ + rivals()) {
        lines << figure.name + u' ' + figure.value;
    }
    setAccessibleDescription(lines.join(u'\n'));
}

QList<Figure> ProfileScreen::totalsOf(const PlayerData& player) const
{
    int levels = 0;
    int solved = 0;
    int starred = 0;
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        const SharedPack pack = listPack(path);
        levels += pack->size();
        solved += countMarked(*pack, player.progress, Mark::Solved);
        starred += countMarked(*pack, player.progress, Mark::Starred);
    }
    const DailyHistory days(player.daily, player.progress, timeSource().today());
    const WinsAndLosses& rated = record_.overall.results;
    return {{tr("Rated puzzles"), tr("%1 / %2").arg(rated.wins).arg(rated.total())},
            {tr("Campaign"), tr("%1 / %2").arg(solved).arg(levels)},
            {tr("Stars"), QString::number(starred)},
            {tr("Daily puzzles"), QString::number(days.solvedCount())},
            {tr("Best streak"), QString::number(days.bestStreak())}};
}

QList<Figure> ProfileScreen::rivals() const
{
    QList<Figure> figures;
    for (const QString& name : Side::strengthNames()) {
        const auto known = record_.rivals.find(static_cast<int>(figures.size()) + 1);
        const WinsAndLosses results =
            known == record_.rivals.end() ? WinsAndLosses() : known->second;
        figures.append({name, QStringLiteral("%1 – %2").arg(results.wins).arg(results.losses)});
    }
    return figures;
}

void ProfileScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal gap = 14;
    constexpr qreal buttonHeight = 56;
    constexpr qreal tablesHeight = 250;
    const bool isUpright = body.height() >= 940;
    const qreal height = std::min(body.height() - 6, isUpright ? 1100.0 : 640.0);
    const QRectF left(body.topLeft(), isUpright ? QSizeF(body.width(), height * 0.48)
                                                : QSizeF(body.width() * 0.58, height));
    const QRectF right(isUpright ? left.bottomLeft() + QPointF(0, gap)
                                 : left.topRight() + QPointF(gap, 0),
                       QPointF(body.right(), body.top() + height));
    ratingCard_ = left.adjusted(0, 0, 0, -tablesHeight - gap);
    const QRectF tables = left.adjusted(0, left.height() - tablesHeight, 0, 0);
    totalsCard_ = halfOf(tables, 0);
    rivalsCard_ = halfOf(tables, 1);
    techniqueCard_ = right.adjusted(0, 0, 0, -buttonHeight - gap);
    page.place(*train_, right.adjusted(0, right.height() - buttonHeight, 0, 0));
}

void ProfileScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    paintRatingPlot(painter, ratingCard_, record_);
    paintTechniquePlot(painter, techniqueCard_, record_);
    paintTable(painter, totalsCard_, tr("Solved"), totals_);
    paintTable(painter, rivalsCard_, tr("You – computer"), rivals());
}

} // namespace chainfall::game
