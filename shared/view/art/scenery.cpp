#include "view/art/scenery.h"

#include "model/random.h"
#include "view/art/theme.h"

#include <QPainterPath>

namespace chainfall {
namespace {

// The land is drawn on a page of this size.
constexpr qreal landWidth = 1280;
constexpr qreal landHeight = 720;

/// The outlines of the far land and the near, each from the left edge to the right.
using Ridges = std::array<QPainterPath, 2>;

/// A start, and then a control point and an end for each curve.
QPainterPath curveThrough(const QList<QPointF>& points)
{
    QPainterPath path(points.first());
    for (int index = 1; index + 1 < points.size(); index += 2) {
        path.quadTo(points[index], points[index + 1]);
    }
    return path;
}

QPainterPath lineThrough(const QList<QPointF>& points)
{
    QPainterPath path;
    path.addPolygon(QPolygonF(points));
    return path;
}

Ridges hills()
{
    return {
        curveThrough({{0, 600},
                      {160, 500},
                      {330, 580},
                      {500, 660},
                      {700, 560},
                      {900, 460},
                      {1040, 570},
                      {1180, 680},
                      {1280, 520}}),
        curveThrough(
            {{0, 670}, {220, 590}, {470, 660}, {720, 730}, {900, 650}, {1080, 570}, {1280, 630}})};
}

/// Clumps of round bushes.
QPainterPath bushes(qreal base, int size, Seed seed)
{
    Random random(seed);
    QPainterPath path({0, base});
    for (qreal left = 0; left < landWidth;) {
        const qreal width = random.between(size, 3 * size);
        const qreal end = base + 26 * std::sin((left + width) / 170);
        const qreal top = std::min(path.currentPosition().y(), end) - width * 0.55;
        path.cubicTo(left, top, left + width, top, left + width, end);
        left += width;
    }
    return path;
}

QPainterPath peaks(qreal base, int tallest, Seed seed)
{
    Random random(seed);
    QPainterPath path({0, base - 30});
    for (qreal left = -40; left < landWidth;) {
        const qreal width = random.between(tallest, tallest * 3 / 2);
        const qreal top = base - random.between(tallest / 2, tallest);
        path.lineTo(left + width * 0.3, (base + top) / 2 - 12);
        path.lineTo(left + width * 0.36, (base + top) / 2 - 4);
        path.lineTo(left + width * 0.52, top);
        path.lineTo(left + width, base - random.below(tallest / 4));
        left += width;
    }
    return path;
}

Ridges mesas()
{
    return {
        lineThrough({{0, 470},    {120, 470},  {135, 540},  {200, 610},  {300, 615},  {335, 550},
                     {342, 430},  {372, 430},  {380, 550},  {430, 615},  {860, 620},  {930, 560},
                     {945, 500},  {1085, 500}, {1095, 570}, {1140, 600}, {1175, 540}, {1182, 410},
                     {1250, 410}, {1260, 520}, {1280, 545}}),
        curveThrough(
            {{0, 660}, {200, 630}, {460, 675}, {760, 710}, {980, 665}, {1160, 635}, {1280, 655}})};
}

QPainterPath skyline(qreal base, int tallest, Seed seed)
{
    Random random(seed);
    QPainterPath path({0, base});
    for (qreal left = 0; left < landWidth;) {
        const qreal width = random.between(38, 84);
        const qreal top = base - random.between(tallest / 5, tallest);
        path.lineTo(left, top);
        if (random.oneIn(4)) {
            path.lineTo(left + width / 2 - 6, top);
            path.lineTo(left + width / 2, top - 46);
            path.lineTo(left + width / 2 + 6, top);
        }
        path.lineTo(left + width, top);
        left += width;
    }
    return path;
}

QPainterPath waves(qreal base, qreal length, qreal depth)
{
    QPainterPath path({-length / 3, base});
    while (path.currentPosition().x() < landWidth) {
        const qreal left = path.currentPosition().x();
        path.cubicTo(left + length * 0.1, base + depth * 1.3, left + length * 0.7, base + depth,
                     left + length, base);
    }
    return path;
}

QPainterPath firs(qreal base, int tallest, Seed seed)
{
    constexpr int tiers = 4;
    Random random(seed);
    QPainterPath path({-20, base});
    for (qreal left = -20; left < landWidth;) {
        const qreal height = random.between(tallest / 2, tallest);
        const qreal half = height * 0.24;
        const auto edge = [&](int tier, qreal side, qreal inset) {
            return QPointF(left + half
                               + side * half * (1 - inset - static_cast<qreal>(tier) / tiers),
                           base - height * tier / tiers);
        };
        for (int tier = 1; tier < tiers; ++tier) {
            path.lineTo(edge(tier, -1, 0.12));
            path.lineTo(edge(tier, -1, -0.14));
        }
        path.lineTo(left + half, base - height);
        for (int tier = tiers - 1; tier > 0; --tier) {
            path.lineTo(edge(tier, 1, -0.14));
            path.lineTo(edge(tier, 1, 0.12));
        }
        left += 2 * half;
        path.lineTo(left, base);
    }
    return path;
}

/// A row of round trees on short trunks.
QPainterPath fruitTrees(qreal base, int tallest, Seed seed)
{
    Random random(seed);
    QPainterPath path({-20, base});
    for (qreal middle = random.below(tallest / 2); middle < landWidth + tallest;) {
        const qreal radius = random.between(tallest * 3 / 10, tallest * 4 / 10);
        const qreal trunk = radius / 7;
        path.lineTo(middle - trunk, base);
        path.arcTo(middle - radius * 1.15, base - 2.5 * radius, 2.3 * radius, 2 * radius, 263,
                   -346);
        path.lineTo(middle + trunk, base);
        middle += tallest * 1.15;
    }
    path.lineTo(path.currentPosition().x() + tallest, base);
    return path;
}

Ridges dunes()
{
    return {
        curveThrough({{0, 590},
                      {130, 580},
                      {230, 490},
                      {380, 620},
                      {640, 610},
                      {900, 600},
                      {1060, 470},
                      {1150, 560},
                      {1280, 575}}),
        curveThrough(
            {{0, 610}, {200, 700}, {520, 690}, {760, 680}, {900, 615}, {1060, 690}, {1280, 680}})};
}

Ridges ridgesOf(Scenery::Land land)
{
    switch (land) {
    case Scenery::Land::Meadow:
        return {bushes(600, 46, 1), bushes(685, 26, 2)};
    case Scenery::Land::Peaks:
        return {peaks(630, 250, 3), peaks(705, 130, 4)};
    case Scenery::Land::Mesas:
        return mesas();
    case Scenery::Land::City:
        return {skyline(660, 230, 5), skyline(715, 110, 6)};
    case Scenery::Land::Sea:
        return {waves(560, 150, 26), waves(640, 240, 44)};
    case Scenery::Land::Forest:
        return {firs(640, 200, 7), firs(705, 130, 8)};
    case Scenery::Land::Dunes:
        return dunes();
    case Scenery::Land::Orchard:
        return {fruitTrees(630, 130, 9), fruitTrees(700, 100, 10)};
    case Scenery::Land::Hills:
        break;
    }
    return hills();
}

} // namespace

QColor tinted(const QColor& color, Scenery scenery)
{
    if (scenery.hueTurn == 0 || !theme().palette.isEmpty() || color.hslHue() < 0) {
        return color;
    }
    // By day the sky stays a sky, and the land takes less of the colour.
    const int turn = theme().isLight() ? scenery.hueTurn / 3 : scenery.hueTurn;
    return QColor::fromHsl((color.hslHue() + turn + 720) % 360, color.hslSaturation(),
                           theme().isLight() ? color.lightness() : color.lightness() * 9 / 10,
                           color.alpha());
}

void paintLand(QPainter& painter, QSizeF size, Scenery scenery)
{
    // In a tall window the land keeps its shape, and its ends are out of sight.
    const qreal height = std::min(size.height(), size.width());
    const qreal width = std::max(size.width(), height * landWidth / landHeight * 0.75);
    painter.translate((size.width() - width) / 2, size.height() - height);
    painter.scale(width / landWidth, height / landHeight);
    const std::array colors{theme().farHills, theme().nearHills};
    Ridges ridges = ridgesOf(scenery.land);
    for (std::size_t index = 0; index < ridges.size(); ++index) {
        ridges[index].lineTo(ridges[index].currentPosition().x(), landHeight + 1);
        ridges[index].lineTo(ridges[index].elementAt(0).x, landHeight + 1);
        painter.fillPath(ridges[index], tinted(colors[index], scenery));
    }
}

} // namespace chainfall
