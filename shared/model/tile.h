#pragma once

#include "model/color.h"

namespace chainfall {

/// Whatever swaps, falls and clears as one piece, in a level, in play, in the editor and on the
/// screen. A block of Stack is a tile with only a colour.
///
/// Position keys and the cache of sprites take in all its bytes, so neither can miss a new member.
struct Tile {
    Color color = Color::None;
    std::uint8_t pattern = 0; ///< Worth more, and plays no part in matching.
    bool shiny = false;
    std::uint8_t fell = 0; ///< While tiles fall: from how many rows higher this one comes.

    bool isEmpty() const { return color == Color::None; }
    bool operator==(const Tile&) const = default;
};

/// What belongs to a cell of a Cascade board, and stays there whatever tiles come and go.
struct Place {
    bool exists = false;

    bool operator==(const Place&) const = default;
};

} // namespace chainfall
