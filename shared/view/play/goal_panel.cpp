#include "view/play/goal_panel.h"

#include "view/wording.h"

namespace chainfall {
namespace {

constexpr qreal cardPadding = 20;
constexpr qreal cardGap = 14;

/// Parts that are counted up to show how far they have come.
bool isCounted(const GoalPart& part)
{
    using Kind = GoalPart::Kind;
    return part.kind == Kind::Score || part.kind == Kind::Collect || part.kind == Kind::Rows
           || part.kind == Kind::Survive;
}

} // namespace

void GoalPanel::setHeading(const Heading& heading)
{
    heading_ = heading;
    isNewLevel_ = true;
    describe();
}

void GoalPanel::follow(const Game& game)
{
    const Level& level = game.level();
    std::vector<GoalPart> parts = game.goalParts();
    if (std::exchange(isNewLevel_, false) || parts != parts_ || game.tick() == 0) {
        parts_ = std::move(parts);
        oneChain_ = level.limits.oneChain;
        levelHint_ = QString::fromStdString(level.hint);
        legend_ = KeyLegend(level);
        describe();
    }
}

void GoalPanel::setNote(const QString& note)
{
    note_ = note;
    describe();
}

void GoalPanel::describe()
{
    QStringList lines;
    for (const GoalPart& part : parts_) {
        lines << textOf(part);
    }
    setAccessibleName(heading_.title);
    setAccessibleDescription((lines << note()).join(u'\n').trimmed());
    update();
}

void GoalPanel::paint(QPainter& painter, const QRectF& box)
{
    drawLine(painter, {0, 0, box.width(), 20}, heading_.caption, TextStyle::caption());
    TextStyle title{36, QFont::ExtraBold, theme().text, Qt::AlignLeft | Qt::AlignTop};
    if (compact_ || lineWidth(heading_.title, title) < box.width() * 1.25) {
        drawLine(painter, {0, 20, box.width(), 44}, heading_.title, {36, QFont::ExtraBold});
    } else {
        title.size = 23;
        drawWrapped(painter, {0, 21, box.width(), 58}, heading_.title, title);
    }
    QRectF room = box.adjusted(0, compact_ ? 68 : 86, 0, 0);
    if (compact_ && !note_.isEmpty()) {
        return paintNote(painter, room);
    }
    room.setTop(paintGoal(painter, room) + cardGap);
    if (!compact_) {
        room.setBottom(legend_.paint(painter, room) - cardGap);
    }
    paintNote(painter, room);
}

/// Returns the bottom of the card.
qreal GoalPanel::paintGoal(QPainter& painter, const QRectF& room) const
{
    const qreal captionHeight = compact_ ? 8 : 40;
    const qreal lines = std::max<qreal>(1, static_cast<qreal>(parts_.size())) + (oneChain_ ? 1 : 0);
    const qreal pitch =
        std::min(36.0, (room.height() * (compact_ ? 1 : 0.8) - captionHeight - 12) / lines);
    const QRectF card(room.topLeft(),
                      QSizeF(room.width(), captionHeight + lines * pitch + (compact_ ? 8 : 14)));
    drawCard(painter, card);
    QRectF line(card.left() + cardPadding, card.top() + 16, card.width() - 2 * cardPadding, 20);
    if (!compact_) {
        drawLine(painter, line, tr("Goal"), TextStyle::caption());
    }
    line = {line.left(), card.top() + captionHeight, line.width(), pitch};
    if (parts_.empty()) {
        drawLine(painter, line,
                 heading_.aim.isEmpty() ? tr("Play as long as you can") : heading_.aim, {});
        line.translate(0, pitch);
    }
    for (const GoalPart& part : parts_) {
        paintPart(painter, line, part);
        line.translate(0, pitch);
    }
    if (oneChain_) {
        drawLine(painter, line.adjusted(34, 0, 0, 0), tr("All in one chain"),
                 {.size = 16, .color = theme().gold});
    }
    return card.bottom();
}

void GoalPanel::paintPart(QPainter& painter, const QRectF& line, const GoalPart& part)
{
    const qreal radius = std::min(11.0, line.height() * 0.4);
    const QPointF center(line.left() + 11, line.center().y());
    if (part.holds()) {
        drawCheck(painter, center, radius, theme().good);
    } else {
        const QRectF ring(center - QPointF(radius - 1, radius - 1),
                          center + QPointF(radius - 1, radius - 1));
        strokeRounded(painter, ring, radius, QPen(theme().dimText, 2));

        const qreal share = isCounted(part) ? static_cast<qreal>(part.reached) / part.target : 0;
        const qreal pie = radius - 3;
        drawDial(painter, center, pie / 2, share, QPen(theme().gold, pie));
    }
    QRectF text = line.adjusted(34, 0, 0, 0);
    if (!part.holds()
        && (part.kind == GoalPart::Kind::Collect || part.kind == GoalPart::Kind::Rows)) {
        drawLine(painter, text, QString::number(part.reached),
                 {16, QFont::DemiBold, theme().dimText, Qt::AlignRight | Qt::AlignVCenter});
        text.setRight(text.right() - 34);
    }
    drawLine(painter, text, textOf(part),
             {.size = std::min(18, static_cast<int>(line.height() * 0.7))});
}

void GoalPanel::paintNote(QPainter& painter, const QRectF& room) const
{
    const qreal padding = compact_ ? 10 : 16;
    if (note().isEmpty() || room.height() < 2 * padding + 16) {
        return;
    }
    const TextStyle style{compact_ ? 16 : 18, QFont::Normal,
                          note_.isEmpty() ? theme().text : theme().gold,
                          Qt::AlignLeft | Qt::AlignTop};
    const qreal height = wrappedHeight(note(), room.width() - 2 * cardPadding, style) + 2 * padding;
    const QRectF card(room.topLeft(), QSizeF(room.width(), std::min(height, room.height())));
    drawCard(painter, card);
    drawWrapped(painter, card.adjusted(cardPadding, padding, -cardPadding, -padding), note(),
                style);
}

} // namespace chainfall
