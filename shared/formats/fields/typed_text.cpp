#include "formats/fields/typed_text.h"

#include <charconv>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace chainfall {
namespace {

template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Integer number = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isWhole = result.ec == std::errc() && result.ptr == text.data() + text.size();
    return isWhole ? std::optional(number) : std::nullopt;
}

} // namespace

std::size_t editDistance(std::string_view one, std::string_view other)
{
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t replaced =
                diagonal + (lowerCase(letter) == lowerCase(other[index - 1]) ? 0 : 1);
            diagonal =
                std::exchange(row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
        }
    }
    return row.back();
}

/// It works on the digits, since floating point would round.
std::optional<std::uint64_t> parseScaled(std::string_view text, int decimals)
{
    constexpr int mostDigits = 20;
    const std::size_t exponentAt = text.find_first_of("eE");
    const auto exponent = exponentAt == std::string_view::npos
                              ? std::optional<short>(0)
                              : parseInteger<short>(text.substr(exponentAt + 1));
    std::string digits(text.substr(0, exponentAt));
    if (!exponent || digits.find_first_of("0123456789") == std::string::npos) {
        return std::nullopt;
    }
    long long shift = decimals + *exponent;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        shift -= static_cast<long long>(digits.size() - point);
    }
    for (; shift < 0 && digits.ends_with('0'); ++shift) {
        digits.pop_back();
    }
    if (digits.empty()) {
        return 0;
    }
    if (shift < 0 || shift > mostDigits) {
        return std::nullopt;
    }
    return parseInteger<std::uint64_t>(digits.append(shift, '0'));
}

} // namespace chainfall
