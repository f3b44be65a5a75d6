#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace chainfall {

/// What kind of block a cell holds. A stone moves like any block, but never matches.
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
    Stone
};

/// The size of an array that is indexed by colour.
inline constexpr int colorCount = 10;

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
    return color != Color::None && color != Color::Stone;
}

/// The letter that stands for a colour in files; '.' for none.
char letterOf(Color color);

/// Takes either letter case.
std::optional<Color> colorOfLetter(char letter);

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
    std::array<int, colorCount> counts_{};
};

} // namespace chainfall
