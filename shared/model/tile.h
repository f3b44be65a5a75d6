#pragma once

#include "model/color.h"

namespace chainfall {

/// What a coloured tile sets off when it is caught.
enum class Power : std::uint8_t { None, Row, Column, Bomb };

/// Whatever stands in one cell, in a level, in play, in the editor and on the screen. A block of
/// Stack is a tile with only a colour.
///
/// Position keys and the cache of sprites take in all its bytes, so neither can miss a new member.
struct Tile {
    Color color = Color::None;
    std::uint8_t pattern = 0; ///< Worth more, and plays no part in matching.
    bool shiny = false;
    std::uint8_t fell = 0; ///< While tiles fall: from how many rows higher this one comes.
    Power power = Power::None;
    bool locked = false;
    std::uint16_t slides = 0; ///< While tiles fall: where it went sideways. See cascade/way.h.

    bool isEmpty() const { return color == Color::None; }
    bool isHole() const { return color == Color::Hole; }
    bool isFixed() const { return locked || isBlocker(color); }
    /// It swaps and falls.
    bool isLoose() const { return !isEmpty() && color < Color::Crate1 && !locked; }
    bool hasPower() const { return power != Power::None || color == Color::Prism; }

    Tile atRest() const
    {
        Tile tile = *this;
        tile.fell = 0;
        tile.slides = 0;
        return tile;
    }
    bool operator==(const Tile&) const = default;
};

} // namespace chainfall
