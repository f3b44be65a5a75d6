#include "view/board/particles.h"

#include "view/options.h"

namespace chainfall {
namespace {

constexpr int ringTicks = 12;
constexpr int sparkFadeTicks = 16;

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
        const qreal left = 1 - (ring.age + fraction) / (ringTicks + 1);
        const qreal radius = 0.85 - 0.5 * left * left;
        painter.painter().setPen(QPen(theme().shadesOf(ring.color).light, 0.12 * left * left));
        painter.painter().setBrush(Qt::NoBrush);
        painter.painter().drawEllipse(ring.center, radius, radius);
    }
    for (const Spark& spark : sparks_) {
        const qreal life = std::min(1.0, static_cast<qreal>(spark.ticksLeft) / sparkFadeTicks);
        const Shades& shades = theme().shadesOf(spark.color);
        painter.dot(spark.position + spark.velocity * fraction, spark.radius * life,
                    spark.isBright ? shades.light : shades.main);
    }
}

} // namespace chainfall
