#pragma once

#include <QPainter>

namespace chainfall {

/// The landscape behind a screen. A theme gives its colours.
struct Scenery {
    enum class Land { Hills, Meadow, Peaks, Mesas, City, Sea, Forest, Dunes, Orchard };
    static constexpr int landCount = 9;

    Land land = Land::Hills;
    int hueTurn = 0; ///< In degrees, for a theme whose colours may be changed.

    bool operator==(const Scenery&) const = default;
};

/// One of the theme's colours of sky or land, as it is in this scenery.
QColor tinted(const QColor& color, Scenery scenery);

/// Stretches the land across the lower part of a picture of this size.
void paintLand(QPainter& painter, QSizeF size, Scenery scenery);

} // namespace chainfall
