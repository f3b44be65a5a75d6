#pragma once

// Blocks and slabs as vector art, rendered once for each size in device pixels.

#include "model/level.h"

#include <QPixmap>

namespace chainfall {

enum class TileLight { Normal, Bright, Dim };

QPixmap tileSprite(Tile tile, int cellPixels, TileLight light = TileLight::Normal);

/// A tile spelled out, with its light.
struct BlockLook {
    using Light = TileLight;

    Color color = Color::Stone;
    int pattern = 0;
    bool shiny = false;
    Light light = Light::Normal;

    Tile tile() const { return {color, static_cast<std::uint8_t>(pattern), shiny}; }
};

inline QPixmap blockSprite(const BlockLook& look, int cellPixels)
{
    return tileSprite(look.tile(), cellPixels, look.light);
}

QPixmap jellySprite(int layers, int cellPixels);

QPixmap slabSprite(QSize cells, SlabKind kind, bool bright, int cellPixels);

} // namespace chainfall
