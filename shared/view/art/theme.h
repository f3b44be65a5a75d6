#pragma once

#include "model/color.h"
#include "options/theme_name.h"

#include <QColor>

namespace chainfall {

struct Shades {
    QColor light;
    QColor main;
    QColor dark;
    QColor symbol = Qt::white;
};

/// Every colour of the game's art.
struct Theme {
    std::array<Shades, colorCount> blocks;
    Shades plainSlab;
    Shades metalSlab;
    Shades sky; ///< From the horizon (light) up. Its symbols are the stars.
    QColor farHills;
    QColor nearHills;
    QColor well;
    QColor lane; ///< Every other column of a well.
    QColor frame;
    QColor card; ///< Over the sky; it may be translucent.
    QColor cardRim = Qt::transparent;
    QColor raised; ///< A key cap, a track, or a card under the pointer. It may be translucent.
    QColor solidCard;
    QColor text;
    QColor dimText;
    QColor faintText; ///< For what is disabled.
    QColor ink; ///< Text on gold, on good, and on a colour that is `legible`.
    QColor accent;
    QColor onAccent;
    QColor gold;
    QColor good;
    QColor bad;
    /// If there is one, the art uses no other colours.
    QList<QRgb> palette = {};
    Shades wood = {0xe0ab6b, 0xb5773c, 0x5e3818}; ///< Crates and acorns.
    Shades ivy = {0x7cc24f, 0x3d8a35, 0x17401f};
    Shades jelly = {0xffc2e6, 0xf06cb8, 0x9c2c70};

    /// Pieces have those of what they are made of.
    const Shades& shadesOf(Color color) const
    {
        return isPiece(color) ? shadesOfPiece(color) : blocks[indexOf(color)];
    }
    const Shades& shadesOfPiece(Color piece) const;
    bool isLight() const { return text.lightness() < well.lightness(); }
    /// The shade of a block's colour that stands out against the sky and the well.
    QColor legible(Color color) const
    {
        return isLight() ? shadesOf(color).dark : shadesOf(color).light;
    }
};

const Theme& themeNamed(ThemeName name);
/// The one that the options name.
const Theme& theme();

/// A style sheet for a slim scroll bar.
QString scrollBarStyle(const QColor& ground);

QColor faded(QColor color, qreal opacity);

} // namespace chainfall
