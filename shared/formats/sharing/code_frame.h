#pragma once

// What every version of a share code has around its content: the prefix, the version, the length
// and the checksum. The length lets a code be found in a text although it is wrapped.

#include <QString>

#include <optional>
#include <string>

namespace chainfall::sharing {

inline constexpr std::string_view codePrefix = "chainfall:";
inline constexpr int codeVersion = 1;
/// In symbols.
inline constexpr int longestCodeContent = 4'000'000;

std::string framed(std::string_view content, int version = codeVersion);

struct FoundCode {
    std::string content = {};
    std::optional<QString> fault = {};
    bool isNewer = false;
    /// A space follows its colon, so if it is faulty, it may just be words about the game.
    bool mayBeProse = false;
};

/// Finds the first code in UTF-8 text, and takes it and all before it off the front.
std::optional<FoundCode> takeCode(std::string_view& text);

} // namespace chainfall::sharing
