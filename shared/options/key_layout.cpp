#include "options/key_layout.h"

#include <string_view>

namespace chainfall {
namespace {

/// By code. A space stands for a key that is none of the places.
constexpr std::string_view placesByCode = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
static_assert(placesByCode.size() == KeyLayout::lastCode + 1);

bool isLatinLetter(int key)
{
    return key >= Qt::Key_A && key <= Qt::Key_Z;
}

KeyLayout& layoutInUse()
{
    static KeyLayout inUse;
    return inUse;
}

} // namespace

std::optional<int> KeyLayout::placeOfCode(int code)
{
    if (code < 0 || code > lastCode || placesByCode[code] == ' ') {
        return std::nullopt;
    }
    return placesByCode[code];
}

std::optional<int> KeyLayout::placeOf(int key) const
{
    for (const char place : placesByCode) {
        if (place != ' ' && keyAt(place) == key) {
            return place;
        }
    }
    return std::nullopt;
}

int KeyLayout::plainKeyOf(int key) const
{
    const std::optional<int> place = placeOf(key);
    return key != 0 && !isLatinLetter(key) && place && !placeOf(*place) ? *place : key;
}

void KeyLayout::put(int key, int place)
{
    if (const std::optional<int> before = placeOf(key)) {
        keys_[*before] = isLatinLetter(key) && isLatinLetter(keyAt(place)) ? keyAt(place) : 0;
    }
    keys_[place] = key;
    keys_.removeIf([](const auto& entry) { return entry.key() == entry.value(); });
}

const KeyLayout& keyLayout()
{
    return layoutInUse();
}

void setKeyLayout(const KeyLayout& layout)
{
    layoutInUse() = layout;
}

} // namespace chainfall
