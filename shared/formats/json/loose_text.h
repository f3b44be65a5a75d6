#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chainfall::json {

/// Turns JSON as people type it into strict JSON: comments and trailing commas become spaces, and
/// line breaks and tabs inside strings are escaped. Anything else is left for the parser to judge.
class LooseText {
public:
    explicit LooseText(std::string_view typed);

    const std::string& strict() const { return strict_; }
    /// Where a byte of the strict text stood in the typed one.
    std::size_t typedOffset(std::size_t strictOffset) const;
    /// Where a comment begins that never ends.
    std::optional<std::size_t> openComment() const { return openComment_; }
    /// Where the first bracket opens that is nested deeper than `deepestNesting`.
    std::optional<std::size_t> tooDeep() const { return tooDeep_; }

private:
    void copyString();
    bool skipComment();
    void copyToken();

    std::string_view typed_;
    std::size_t position_ = 0;
    std::string strict_;
    std::vector<std::size_t> insertions_; ///< Offsets in the strict text.
    std::optional<std::size_t> openComment_;
    std::optional<std::size_t> commaAfterValue_;
    std::optional<std::size_t> tooDeep_;
    int depth_ = 0;
    bool afterValue_ = false;
};

} // namespace chainfall::json
