#include "game/data/pack_scenery.h"

namespace chainfall::game {

Scenery sceneryOfPack(const QString& id)
{
    using enum Scenery::Land;
    static const QHash<QString, Scenery> bundled{
        {QStringLiteral("first-steps"), {Meadow, -62}},
        {QStringLiteral("stack-puzzles"), {Peaks, -22}},
        {QStringLiteral("garbage-puzzles"), {Mesas, 88}},
        {QStringLiteral("timing"), {City, 24}},
        {QStringLiteral("rising-tide"), {Sea, -44}},
        {QStringLiteral("cascade-corner"), {Forest, -92}},
        {QStringLiteral("orchard"), {Orchard, -110}},
        {QStringLiteral("chainfall-daily"), {Dunes, 56}},
        {QStringLiteral("chainfall-training"), {Peaks, 40}}};
    constexpr int turns = 13;
    const int lot = qChecksum(id.toUtf8());
    return bundled.value(id, {static_cast<Scenery::Land>(lot % Scenery::landCount),
                              15 * (lot / Scenery::landCount % turns - turns / 2)});
}

} // namespace chainfall::game
