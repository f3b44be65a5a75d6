#pragma once

// zlib itself, since qUncompress() takes whatever memory its input asks for.

#include <optional>
#include <string>
#include <string_view>

namespace chainfall::sharing {

std::string compressed(std::string_view data);

/// Nothing if the data is damaged, or would give more than `most` bytes.
std::optional<std::string> uncompressed(std::string_view data, std::size_t most);

} // namespace chainfall::sharing
