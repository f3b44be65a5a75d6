#pragma once

// Blocks and slabs as vector art, rendered once for each size in device pixels.

#include "model/level.h"

#include <QPixmap>

namespace chainfall {

struct BlockLook {
    enum class Light { Normal, Bright, Dim };

    Color color = Color::Stone;
    int pattern = 0;
    bool shiny = false;
    Light light = Light::Normal;
};

QPixmap blockSprite(const BlockLook& look, int cellPixels);
QPixmap slabSprite(QSize cells, SlabKind kind, bool bright, int cellPixels);

} // namespace chainfall
