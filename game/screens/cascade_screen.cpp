#include "game/screens/cascade_screen.h"

#include <QLocale>

namespace chainfall::game {

CascadeScreen::CascadeScreen(PlayerData& player)
    : MenuScreen(
        tr("Cascade"),
        tr("A full board that refills from the top. Swap any two neighbours to line up three."))
    , player_(player)
    , rush_(addPlayButton(Mode::Rush, "rush", tr("Play Rush")))
    , classic_(addPlayButton(Mode::Classic, "classic", tr("Play Classic")))
{
    const auto nudgeText = [this] {
        return player_.settings.nudges() ? tr("Nudge on") : tr("Nudge off");
    };
    QAction* nudge = addHeaderAction("nudge", nudgeText(), Qt::Key_N);
    connect(nudge, &QAction::triggered, this, [this, nudge, nudgeText] {
        player_.settings.setNudges(!player_.settings.nudges());
        nudge->setText(nudgeText());
    });
    setFocusProxy(rush_);
}

Button* CascadeScreen::addPlayButton(Mode mode, const char* name, const QString& text)
{
    QAction* action = makeAction(this, name, text);
    connect(action, &QAction::triggered, this, [this, mode] { emit chosen(mode); });
    return new Button(action, this, Button::Look::Primary);
}

QRectF CascadeScreen::cardOf(Mode mode) const
{
    const qreal width = body().width() / 2 - 8;
    return {mode == Mode::Rush ? body().left() : body().right() - width, body().top(), width, 556};
}

void CascadeScreen::layOutBody(const Page& page, const QRectF& /*body*/)
{
    for (const Mode mode : {Mode::Rush, Mode::Classic}) {
        const QRectF card = cardOf(mode);
        page.place(mode == Mode::Rush ? *rush_ : *classic_,
                   {card.left() + 24, card.top() + 132, card.width() - 48, 54});
    }
}

void CascadeScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    for (const Mode mode : {Mode::Rush, Mode::Classic}) {
        const bool isRush = mode == Mode::Rush;
        fillRounded(painter, cardOf(mode), 18, theme().card);
        const QRectF line(cardOf(mode).left() + 24, cardOf(mode).top() + 18,
                          cardOf(mode).width() - 48, 40);
        drawLine(
            painter, line, isRush ? tr("Rush") : tr("Classic"),
            {30, QFont::ExtraBold, theme().shadesOf(isRush ? Color::Orange : Color::Cyan).light});
        const QString about =
            isRush ? tr("Reach each level's score before the clock runs out. Every tile wins time; "
                        "shiny tiles and long or crossing runs clear more.")
                   : tr("No clock. Chains multiply your score, and the game ends when no move is "
                        "left.");
        drawWrapped(painter, {line.left(), line.bottom() + 4, line.width(), 62}, about,
                    {16, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
        paintScores(painter, {line.left(), line.top() + 186, line.width(), 30}, mode);
    }
}

void CascadeScreen::paintScores(QPainter& painter, QRectF line, Mode mode) const
{
    drawLine(painter, line, tr("High scores"), TextStyle::caption());
    const QList<HighScore> table = player_.scores.table(mode);
    const TextStyle dim{15, QFont::Normal, theme().dimText, Qt::AlignRight | Qt::AlignVCenter};
    for (int place = 0; place < HighScores::kept; ++place) {
        line.translate(0, line.height());
        drawLine(painter, {line.topLeft(), QSizeF(20, line.height())}, QString::number(place + 1),
                 dim);
        if (place >= table.size()) {
            painter.fillRect(QRectF(line.left() + 36, line.center().y(), line.width() - 36, 1),
                             theme().card);
            continue;
        }
        const HighScore& entry = table[place];
        const QString date = QLocale().toString(entry.date, QLocale::ShortFormat);
        drawLine(painter, line.adjusted(36, 0, 0, 0), QLocale().toString(entry.score),
                 {18, QFont::Bold, place == 0 ? theme().gold : theme().text});
        drawLine(painter, line.adjusted(130, 0, 0, 0),
                 mode == Mode::Rush ? tr("level %1 · %2").arg(entry.level).arg(date) : date, dim);
    }
}

} // namespace chainfall::game
