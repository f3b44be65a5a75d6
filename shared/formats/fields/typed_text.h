#pragma once

// Words and numbers as people type them.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace chainfall {

// The small functions are inline, since they run on each of the millions of keys of a large file.

constexpr bool isSpace(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

constexpr char lowerCase(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Whether a typed word differs from one of these at most in letter case and in the spaces around
/// it.
inline bool isOneOf(std::string_view typed, std::initializer_list<std::string_view> words)
{
    const std::string_view bare = trimmed(typed);
    for (const std::string_view word : words) {
        if (std::ranges::equal(bare, word, {}, lowerCase, lowerCase)) {
            return true;
        }
    }
    return false;
}

inline bool sameWord(std::string_view typed, std::string_view word)
{
    return isOneOf(typed, {word});
}

/// How many letters must be added, dropped or changed to turn one word into the other.
std::size_t editDistance(std::string_view one, std::string_view other);

/// A decimal number times a power of ten, if that is whole and not negative.
std::optional<std::uint64_t> parseScaled(std::string_view text, int decimals);

} // namespace chainfall
