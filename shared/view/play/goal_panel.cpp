#include "view/play/goal_panel.h"

#include "view/wording.h"

namespace chainfall {
namespace {

constexpr qreal cardPadding = 20;
constexpr qreal cardGap = 14;
constexpr qreal goalPitch = 36;
constexpr qreal compactTitleHeight = 68;
constexpr qreal notePadding = 14;

TextStyle noteStyle(const QColor& color = theme().text)
{
    return {18, QFont::Normal, color, Qt::AlignLeft | Qt::AlignTop};
}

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

int GoalPanel::goalLines() const
{
    return std::max(1, static_cast<int>(parts_.size())) + (oneChain_ ? 1 : 0);
}

qreal GoalPanel::noteHeight(const QString& text, qreal width)
{
    return wrappedHeight(text, width - 2 * cardPadding, noteStyle()) + 2 * notePadding;
}

qreal GoalPanel::compactHeight(qreal width) const
{
    const qreal hint = levelHint_.isEmpty() ? 0 : cardGap + noteHeight(levelHint_, width);
    return compactTitleHeight + goalLines() * goalPitch + 20 + hint;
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
    QRectF room = box.adjusted(0, compact_ ? compactTitleHeight : 86, 0, 0);
    if (compact_ && !note_.isEmpty() && levelHint_.isEmpty()) {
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
    const int lines = goalLines();
    const qreal pitch =
        std::min(goalPitch, (room.height() * (compact_ ? 1 : 0.8) - captionHeight - 12) / lines);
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
    if (note().isEmpty() || room.height() < 2 * notePadding + 16) {
        return;
    }
    const qreal height = std::min(noteHeight(note(), room.width()), room.height());
    const QRectF card(room.topLeft(), QSizeF(room.width(), height));
    drawCard(painter, card);
    drawWrapped(painter, card.adjusted(cardPadding, notePadding, -cardPadding, -notePadding),
                note(), noteStyle(note_.isEmpty() ? theme().text : theme().gold));
}

} // namespace chainfall
