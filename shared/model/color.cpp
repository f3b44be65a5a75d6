#include "model/color.h"

#include <string_view>

namespace chainfall {
namespace {

constexpr std::string_view upperLetters = ".RGBYPCO!X";
constexpr std::string_view lowerLetters = ".rgbypco!x";

} // namespace

char letterOf(Color color)
{
    return upperLetters[indexOf(color)];
}

std::optional<Color> colorOfLetter(char letter)
{
    for (int index = 0; index < colorCount; ++index) {
        if (letter == upperLetters[index] || letter == lowerLetters[index]) {
            return static_cast<Color>(index);
        }
    }
    return std::nullopt;
}

} // namespace chainfall
