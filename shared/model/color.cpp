#include "model/color.h"

#include <string_view>

namespace chainfall {
namespace {

constexpr std::string_view upperLetters = ".RGBYPCO!X*A?123%-";
constexpr std::string_view lowerLetters = ".rgbypco!x*a?123%-";

} // namespace

char letterOf(Color color)
{
    return upperLetters[indexOf(color)];
}

std::optional<Color> colorOfLetter(char letter)
{
    const std::optional<Color> kind = kindOfLetter(letter);
    return kind && !isPiece(*kind) ? kind : std::nullopt;
}

std::optional<Color> kindOfLetter(char letter)
{
    for (int index = 0; index < kindCount; ++index) {
        if (letter == upperLetters[index] || letter == lowerLetters[index]) {
            return static_cast<Color>(index);
        }
    }
    return std::nullopt;
}

} // namespace chainfall
