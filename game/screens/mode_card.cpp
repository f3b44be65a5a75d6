#include "game/screens/mode_card.h"

#include <QCoreApplication>
#include <QLocale>

namespace chainfall::game {
namespace {

void paintScores(QPainter& painter, QRectF line, const ModeCard& mode)
{
    drawLine(painter, line, QCoreApplication::translate("ModeCard", "High scores"),
             TextStyle::caption());
    const TextStyle dim{15, QFont::Normal, theme().dimText, Qt::AlignRight | Qt::AlignVCenter};
    for (int place = 0; place < HighScores::kept; ++place) {
        line.translate(0, line.height());
        drawLine(painter, {line.topLeft(), QSizeF(20, line.height())}, QString::number(place + 1),
                 dim);
        if (place >= mode.scores.size()) {
            painter.fillRect(QRectF(line.left() + 36, line.center().y(), line.width() - 36, 1),
                             theme().raised);
            continue;
        }
        const HighScore& entry = mode.scores[place];
        const QString date = QLocale().toString(entry.date, QLocale::ShortFormat);
        drawLine(painter, line.adjusted(36, 0, 0, 0), QLocale().toString(entry.score),
                 {18, QFont::Bold, place == 0 ? theme().gold : theme().text});
        const QRectF rest = line.adjusted(std::min(130.0, line.width() / 2 + 10), 0, 0, 0);
        const QString details = mode.details ? mode.details(entry) : QString();
        const QString both = details.isEmpty() ? date : details + QStringLiteral(" · ") + date;
        drawLine(painter, rest,
                 lineWidth(both, dim) <= rest.width() || details.isEmpty() ? both : details, dim);
    }
}

} // namespace

QString savedStandingText(SavedGames& saves, Contest contest)
{
    const std::optional<SavedGame> saved = saves.peek(SaveSlot::ofContest(contest));
    if (!saved) {
        return {};
    }
    const qint64 score = saved->run.banked + saved->replay.result.players.front().score;
    return QCoreApplication::translate("ModeCard", "Goes on from a score of %1")
        .arg(QLocale().toString(score));
}

QRectF playButtonOn(const QRectF& card)
{
    return {card.left() + 24, card.top() + 132, card.width() - 48, 54};
}

void paintModeCard(QPainter& painter, const QRectF& card, const ModeCard& mode)
{
    drawCard(painter, card);
    const QRectF line(card.left() + 24, card.top() + 18, card.width() - 48, 40);
    drawLine(painter, line, mode.name, {30, QFont::ExtraBold, theme().legible(mode.color)});
    drawWrapped(painter, {line.left(), line.bottom() + 4, line.width(), 62}, mode.about,
                {16, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
    const qreal top = playButtonOn(card).bottom() + 18;
    const qreal pitch = (card.bottom() - 22 - top) / (HighScores::kept + 1);
    paintScores(painter, {line.left(), top, line.width(), pitch}, mode);
}

} // namespace chainfall::game
