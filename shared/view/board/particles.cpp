#include "view/board/particles.h"

#include "options/options.h"

namespace chainfall {
namespace {

constexpr int ringTicks = 12;
constexpr int sparkFadeTicks = 16;

void paintRing(QPainter& painter, QPointF center, const QColor& color, int age)
{
    const QString name = QStringLiteral("ring%1,%2").arg(color.name()).arg(age);
    drawCached(painter, name, {center - QPointF(0.9, 0.9), QSizeF(1.8, 1.8)}, [&](QPainter& own) {
        const qreal left = std::pow(1 - static_cast<qreal>(age) / ringTicks, 2);
        const qreal radius = 0.85 - 0.5 * left;
        own.setPen(QPen(color, 0.12 * left));
        own.drawEllipse(center, radius, radius);
    });
}

} // namespace

void Particles::burst(QPointF center, Color color, int count, qreal speed)
{
    if (options().reducedMotion) {
        return;
    }
    rings_.push_back({center, color});
    for (int index = 0; index < count; ++index) {
        const qreal angle = random_.below(628) / 100.0;
        const QPointF heading(std::cos(angle), std::sin(angle) - 0.5);
        sparks_.push_back({.position = center,
                           .velocity = heading * speed * random_.between(40, 100) / 100,
                           .color = color,
                           .isBright = index % 2 == 0,
                           .radius = random_.between(5, 11) / 100.0,
                           .ticksLeft = random_.between(22, 36) + static_cast<int>(speed * 100)});
    }
}

void Particles::age()
{
    constexpr qreal gravity = 0.005;
    constexpr qreal drag = 0.96;
    for (Spark& spark : sparks_) {
        spark.position += spark.velocity;
        spark.velocity = spark.velocity * drag + QPointF(0, gravity);
        --spark.ticksLeft;
    }
    for (Ring& ring : rings_) {
        ++ring.age;
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.ticksLeft == 0; });
    std::erase_if(rings_, [](const Ring& ring) { return ring.age == ringTicks; });
}

void Particles::paint(CellPainter& painter, qreal fraction) const
{
    for (const Ring& ring : rings_) {
        paintRing(painter.painter(), ring.center, theme().shadesOf(ring.color).light, ring.age);
    }
    for (const Spark& spark : sparks_) {
        const qreal life = std::min(1.0, static_cast<qreal>(spark.ticksLeft) / sparkFadeTicks);
        const Shades& shades = theme().shadesOf(spark.color);
        painter.dot(spark.position + spark.velocity * fraction, spark.radius * life,
                    spark.isBright ? shades.light : shades.main);
    }
}

} // namespace chainfall
