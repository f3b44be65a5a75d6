#include "view/play/goal_panel.h"

#include "view/art/block_art.h"
#include "view/wording.h"

#include <QLocale>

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
           || part.kind == Kind::Survive || part.kind == Kind::Acorns || part.isRemoval();
}

/// What is counted, if a picture can show it. A colour is shown so, since a theme may change it.
QPixmap pictureOfPart(const GoalPart& part, int pixels)
{
    switch (part.kind) {
    case GoalPart::Kind::Collect:
        return tileSprite({part.color}, pixels);
    case GoalPart::Kind::Acorns:
        return tileSprite({Color::Acorn}, pixels);
    case GoalPart::Kind::Jelly:
        return jellySprite(1, pixels);
    case GoalPart::Kind::Crates:
        return tileSprite({Color::Crate2}, pixels);
    case GoalPart::Kind::Ivy:
        return tileSprite({Color::Ivy}, pixels);
    case GoalPart::Kind::Locks:
        return tileSprite({.color = Color::Stone, .locked = true}, pixels);
    default:
        return {};
    }
}

/// Such as "3 / 17", or "4 left".
QString countOf(const GoalPart& part)
{
    if (part.isRemoval()) {
        return GoalPanel::tr("%n left", nullptr, part.left());
    }
    const auto text = [&](int count) {
        return part.kind == GoalPart::Kind::Survive ? clockText(count * ticksPerSecond)
                                                    : QLocale().toString(count);
    };
    return GoalPanel::tr("%1 / %2").arg(text(std::min(part.reached, part.target)),
                                        text(part.target));
}

/// What stands before a count that has no picture.
QString nameOfCounted(const GoalPart& part)
{
    if (part.kind == GoalPart::Kind::Score) {
        return GoalPanel::tr("Score");
    }
    return part.kind == GoalPart::Kind::Rows ? GoalPanel::tr("Rows") : GoalPanel::tr("Survive");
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
    const bool isNew = std::exchange(note_, note) != note;
    describe();
    if (isNew) {
        emit noteChanged(note);
    }
}

void GoalPanel::setStarText(const QString& text)
{
    starText_ = text;
    describe();
}

void GoalPanel::describe()
{
    QStringList lines;
    for (const GoalPart& part : parts_) {
        lines << (part.isRemoval() || (isCounted(part) && part.reached > 0)
                      ? textOf(part) + QLatin1String(": ") + countOf(part)
                      : textOf(part));
    }
    lines << starText_ << levelHint_ << note_;
    lines.removeAll(QString());
    setAccessibleName(heading_.title);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

int GoalPanel::goalLines() const
{
    return std::max(1, static_cast<int>(parts_.size())) + (oneChain_ ? 1 : 0)
           + (starText_.isEmpty() ? 0 : 1);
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
    if (compact_ && !note_.isEmpty()) {
        const qreal forHint =
            levelHint_.isEmpty() ? 0 : cardGap + noteHeight(levelHint_, room.width());
        const QRectF inPlaceOfGoal = room.adjusted(0, 0, 0, -std::min(forHint, room.height() / 2));
        room.setTop(paintNote(painter, inPlaceOfGoal, note_, theme().gold) + cardGap);
        paintNote(painter, room, levelHint_, theme().text);
        return;
    }
    room.setTop(paintGoal(painter, room) + cardGap);
    const qreal forNote = note_.isEmpty() ? 0 : cardGap + noteHeight(note_, room.width());
    // The legend is the first to give way.
    const qreal forHint = levelHint_.isEmpty() ? 0 : noteHeight(levelHint_, room.width());
    if (!compact_ && (note_.isEmpty() || forHint + forNote < room.height() - 140)) {
        room.setBottom(legend_.paint(painter, room) - cardGap);
    }
    if (!levelHint_.isEmpty()) {
        const QRectF above = room.adjusted(0, 0, 0, -std::min(forNote, room.height() / 2));
        room.setTop(paintNote(painter, above, levelHint_, theme().text) + cardGap);
    }
    paintNote(painter, room, note_, theme().gold);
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
        drawWrapped(painter, line.adjusted(0, -4, 0, 4),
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
        line.translate(0, pitch);
    }
    if (!starText_.isEmpty()) {
        drawStar(painter, {line.left() + 11, line.center().y()}, 8, theme().gold);
        drawWrapped(painter, line.adjusted(34, -2, 6, 2), starText_,
                    {14, QFont::Normal, theme().dimText});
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
    const QRectF text = line.adjusted(34, 0, 0, 0);
    const TextStyle style{.size = std::min(18, static_cast<int>(line.height() * 0.7))};
    if (!isCounted(part)) {
        return drawLine(painter, text, textOf(part), style);
    }
    const qreal side = text.height() * 0.88;
    const QPixmap picture = pictureOfPart(part, qRound(side * painter.deviceTransform().m11()));
    const bool isTile = !picture.isNull();
    const TextStyle count{style.size + (isTile ? 2 : -2), QFont::DemiBold, theme().text,
                          (isTile ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter};
    const qreal split =
        isTile ? line.height() + 6
               : std::max(text.width() * 0.3, text.width() - lineWidth(countOf(part), count) - 2);
    if (isTile) {
        painter.drawPixmap({text.left(), text.center().y() - side / 2, side, side}, picture,
                           QRectF(picture.rect()));
    } else {
        drawLine(painter, {text.topLeft(), QSizeF(split - 4, text.height())}, nameOfCounted(part),
                 style);
    }
    drawLine(painter, text.adjusted(split, 0, 0, 0), countOf(part), count);
}

/// Returns the bottom of the card.
qreal GoalPanel::paintNote(QPainter& painter, const QRectF& room, const QString& text,
                           const QColor& color)
{
    if (text.isEmpty() || room.height() < 2 * notePadding + 16) {
        return room.top() - cardGap;
    }
    const qreal height = std::min(noteHeight(text, room.width()), room.height());
    const QRectF card(room.topLeft(), QSizeF(room.width(), height));
    drawCard(painter, card);
    drawWrapped(painter, card.adjusted(cardPadding, notePadding, -cardPadding, -notePadding), text,
                noteStyle(color));
    return card.bottom();
}

} // namespace chainfall
