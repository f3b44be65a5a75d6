#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace chainfall {

/// What kind of block a cell holds. A stone moves like any block, but never matches. The kinds
/// after it are Cascade's pieces.
enum class Color : std::uint8_t {
    None,
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Cyan,
    Orange,
    Shock,
    Stone,
    Prism,
    Acorn,
    Random, ///< Only in a level: a tile that is drawn when play begins.
    Crate1, ///< The number is that of its layers.
    Crate2,
    Crate3,
    Ivy,
    Hole, ///< No cell at all.
};

/// The size of an array that is indexed by colour, up to the stone.
inline constexpr int colorCount = 10;
/// The same with the pieces.
inline constexpr int kindCount = 18;

inline constexpr std::array matchingColors{Color::Red,    Color::Green,  Color::Blue,
                                           Color::Yellow, Color::Purple, Color::Cyan,
                                           Color::Orange, Color::Shock};

constexpr int indexOf(Color color)
{
    return static_cast<int>(color);
}

/// A level with n colours uses the first n, counted from 0.
constexpr Color nthColor(int n)
{
    return static_cast<Color>(n + 1);
}

/// The fewest blocks of one colour that match, in a line across or down.
inline constexpr int shortestLine = 3;

constexpr bool canMatch(Color color)
{
    return color != Color::None && color < Color::Stone;
}

constexpr bool isPiece(Color color)
{
    return color > Color::Stone;
}

constexpr bool isCrate(Color color)
{
    return color >= Color::Crate1 && color <= Color::Crate3;
}

/// Crates and ivy: they fill their cell, and lose a layer when they are hit.
constexpr bool isBlocker(Color color)
{
    return isCrate(color) || color == Color::Ivy;
}

/// Of a crate or ivy; anything else has none.
constexpr int layersOf(Color color)
{
    if (isCrate(color)) {
        return indexOf(color) - indexOf(Color::Crate1) + 1;
    }
    return color == Color::Ivy ? 1 : 0;
}

/// The letter that stands for a colour in files; '.' for none.
char letterOf(Color color);

/// Takes either letter case.
std::optional<Color> colorOfLetter(char letter);
/// The same, and the letters of the pieces too.
std::optional<Color> kindOfLetter(char letter);

/// The letter that marks a cell under a slab.
inline constexpr char slabLetter = '#';

/// A number for each colour.
class ColorCounts {
public:
    int& operator[](Color color) { return counts_[indexOf(color)]; }
    int operator[](Color color) const { return counts_[indexOf(color)]; }
    bool any() const { return *this != ColorCounts{}; }
    bool operator==(const ColorCounts&) const = default;

private:
    std::array<int, kindCount> counts_{};
};

} // namespace chainfall
