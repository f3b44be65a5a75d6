#include "game/training/training_screen.h"

#include "game/coach/techniques.h"
#include "game/coach/training_mode.h"
#include "game/training/rated_view.h"
#include "view/art/block_art.h"

namespace chainfall::game {

TrainingScreen::TrainingScreen(const TrainingRecord& record, QDate today, Choice current)
    : MenuScreen(tr("Training"), tr("New puzzles without end, each proved to have one way to win."))
    , offers_(offersFor(record, today))
    , list_({static_cast<int>(offers_.size()),
             [this](int card) {
                 const Offer& offer = offers_[card];
                 return tr("%1: %2").arg(offer.name, offer.caption + u' ' + offer.figure);
             },
             [this](QPainter& painter, const QRectF& box, int card) {
                 paintOffer(painter, box, offers_[card]);
             }},
            this)
{
    list_.setCurrent(static_cast<int>(current));
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this,
            [this](int card) { emit chosen(static_cast<Choice>(card)); });
    connect(addHeaderAction("profile", tr("Profile"), Qt::Key_P), &QAction::triggered, this,
            &TrainingScreen::profileWanted);
}

QList<TrainingScreen::Offer> TrainingScreen::offersFor(const TrainingRecord& record, QDate today)
{
    const auto runOffer = [&](RunKind kind, Color color, const QString& about) {
        return Offer{TrainingMode{kind}.name(), color, about,
                     QString::number(record.bestsOf(kind).ever), tr("Best")};
    };
    const std::optional<solver::Technique> weakest = record.weakest();
    return {
        {TrainingMode().name(), Color::Yellow,
         tr("Puzzles at your level. Only your first try counts."),
         textOfStrength(record.overall.strength), tr("Rating")},
        {tr("Techniques"), Color::Green,
         tr("Rated puzzles about one idea, such as drops or chains."),
         weakest ? nameOfTechnique(*weakest) : QString::number(solver::trainedTechniques),
         weakest ? tr("Weakest") : tr("To choose from")},
        reviewOffer(record.queue, today),
        runOffer(RunKind::Sprint, Color::Red, tr("Three minutes of puzzles that get ever harder.")),
        runOffer(RunKind::Streak, Color::Purple,
                 tr("No clock, and no second chance. How far can you get?")),
        {tr("Free play"), Color::Cyan, tr("Choose how hard they are. Nothing is rated."),
         QStringLiteral("1–10"), tr("Difficulty")}};
}

TrainingScreen::Offer TrainingScreen::reviewOffer(const ReviewQueue& queue, QDate today)
{
    const auto due = static_cast<int>(queue.dueOn(today).size());
    const bool waits = due == 0 && !queue.items.empty();
    return {tr("Review"), Color::Blue, tr("What you missed comes back in disguise, days apart."),
            waits ? tr("%n day(s)", nullptr, static_cast<int>(today.daysTo(queue.nextDay())))
                  : QString::number(due),
            waits ? tr("Next in") : tr("Due")};
}

void TrainingScreen::paintOffer(QPainter& painter, const QRectF& card, const Offer& offer)
{
    constexpr qreal side = 40;
    const QRectF inner = card.adjusted(22, 18, -22, -16);
    const QPixmap tile = tileSprite({offer.color}, qRound(side * painter.deviceTransform().m11()));
    painter.drawPixmap({inner.topLeft(), QSizeF(side, side)}, tile, QRectF(tile.rect()));
    drawLine(painter, {inner.left() + side + 12, inner.top(), inner.width() - side - 12, side},
             offer.name, {28, QFont::ExtraBold, theme().legible(offer.color)});
    drawWrapped(painter, {inner.left(), inner.top() + side + 8, inner.width(), 64}, offer.about,
                {17, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
    const QRectF foot(inner.left(), inner.bottom() - 42, inner.width(), 42);
    drawLine(painter, foot.adjusted(0, 8, -foot.width() / 2, 0), offer.caption,
             TextStyle::caption());
    drawLine(painter, foot.adjusted(foot.width() / 2, 0, 0, 0), offer.figure,
             {offer.figure.size() > 6 ? 22 : 34, QFont::ExtraBold, theme().text,
              Qt::AlignRight | Qt::AlignVCenter});
}

void TrainingScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal cardWidth = 320;
    const int rows = body.width() >= 3 * cardWidth + 24 ? 2 : 3;
    list_.placeOn(page, body, {cardWidth, std::min(230.0, body.height() / rows - 13)});
}

} // namespace chainfall::game
