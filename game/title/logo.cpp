#include "game/title/logo.h"

#include "view/art/cell_painter.h"

#include <QPainterPath>

#include <numbers>

namespace chainfall::game {
namespace {

constexpr int waveTicks = 150; ///< From one wave to the next.
constexpr int hopTicks = 24;
constexpr int ticksToNextLetter = 5;
constexpr qreal logoBaseline = 136;

/// The "i" has a block for its dot.
constexpr QStringView logoLetters = u"Chaınfall";
constexpr int dottedLetter = 3;

TextStyle logoStyle()
{
    return {120, QFont::Black};
}

Color rainbowColor(int step)
{
    static constexpr std::array colors{Color::Red,  Color::Orange, Color::Yellow, Color::Green,
                                       Color::Cyan, Color::Blue,   Color::Purple};
    return colors.at(step % colors.size());
}

void paintLetter(QPainter& painter, QChar letter, Color color)
{
    const QString name = QStringLiteral("logo%1%2").arg(letter).arg(indexOf(color));
    drawCached(painter, name, {-10, -110, 116, 130}, [&](QPainter& own) {
        const Shades& shades = theme().shadesOf(color);
        QPainterPath shape;
        shape.addText(0, 0, logoStyle().font(), letter);
        own.strokePath(shape.translated(0, 3.5),
                       QPen(shades.dark, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        own.fillPath(shape.translated(0, 7), shades.dark);
        own.fillPath(shape, shading({0, -90, 1, 90}, shades.light, shades.main));
    });
}

void paintDot(QPainter& painter, QPointF bottomMiddle, Color color)
{
    constexpr qreal side = 34;
    const qreal scale = painter.deviceTransform().m11();
    const int pixels = qRound(side * scale);
    const QRectF box(bottomMiddle - QPointF(side / 2, side), QSizeF(pixels, pixels) / scale);
    drawSprite(painter, box, blockSprite({color}, pixels));
}

} // namespace

Logo::Logo(QWidget* parent) : Panel(parent)
{
    setObjectName(QStringLiteral("logo"));
    setAccessibleName(QStringLiteral("Chainfall"));
}

void Logo::tick()
{
    if (++age_ % waveTicks >= waveTicks - hopTicks - logoLetters.size() * ticksToNextLetter
        || age_ % waveTicks == 0) {
        update();
    }
}

void Logo::paint(QPainter& painter, const QRectF& box)
{
    const int count = logoLetters.size();
    const UsualTextSize usualSize; // The letters are a picture.
    qreal left = box.center().x() - lineWidth(logoLetters.toString(), logoStyle()) / 2;
    for (int index = 0; index < count; ++index) {
        // Each letter hops near the end of a period, and changes colour at the top.
        const int time = age_ + hopTicks + (count - index) * ticksToNextLetter;
        const int waves = (time - hopTicks / 2) / waveTicks;
        const int sinceHop = time < waveTicks ? hopTicks : std::min(time % waveTicks, hopTicks);
        const qreal hop = 14 * std::sin(std::numbers::pi * sinceHop / hopTicks);
        const qreal width = lineWidth(logoLetters[index], logoStyle());
        painter.save();
        painter.translate(left, logoBaseline - hop);
        paintLetter(painter, logoLetters[index], rainbowColor(index + waves));
        if (index == dottedLetter) {
            paintDot(painter, {width / 2, -71 - hop}, rainbowColor(index + waves));
        }
        painter.restore();
        left += width;
    }
}

} // namespace chainfall::game
