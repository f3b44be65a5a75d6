#pragma once

#include "model/color.h"

#include <QColor>

namespace chainfall {

struct Shades {
    QColor light;
    QColor main;
    QColor dark;
};

/// Every colour of the game's art.
struct Theme {
    std::array<Shades, colorCount> blocks;
    Shades plainSlab;
    Shades metalSlab;
    Shades sky; ///< From the horizon (light) up.
    QColor farHills;
    QColor nearHills;
    QColor well;
    QColor frame;
    QColor card; ///< Translucent, over the sky.
    QColor solidCard;
    QColor text;
    QColor dimText;
    QColor ink; ///< Text on a bright ground.
    QColor accent;
    QColor gold;
    QColor good;
    QColor bad;

    const Shades& shadesOf(Color color) const { return blocks[indexOf(color)]; }
};

const Theme& theme();

/// A style sheet for a slim scroll bar on a dark ground.
QString scrollBarStyle(const QColor& ground);

QColor faded(QColor color, qreal opacity);

} // namespace chainfall
