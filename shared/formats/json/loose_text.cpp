#include "formats/json/loose_text.h"

#include "formats/json/reader.h"

#include <algorithm>

namespace chainfall::json {

LooseText::LooseText(std::string_view typed) : typed_(typed)
{
    strict_.reserve(typed.size());
    while (position_ < typed_.size() && !tooDeep_) {
        const char next = typed_[position_];
        if (next == ' ' || next == '\n' || next == '\t') {
            strict_ += typed_[position_++];
        } else if (!skipComment()) {
            copyToken();
        }
    }
}

std::size_t LooseText::typedOffset(std::size_t strictOffset) const
{
    const auto inserted = std::ranges::lower_bound(insertions_, strictOffset) - insertions_.begin();
    return std::min(strictOffset - inserted, typed_.size());
}

void LooseText::copyToken()
{
    const char next = typed_[position_];
    if (next == ']' || next == '}') {
        --depth_;
        if (commaAfterValue_) {
            strict_[*commaAfterValue_] = ' ';
        }
    } else if ((next == '[' || next == '{') && ++depth_ > deepestNesting) {
        tooDeep_ = position_;
    }
    commaAfterValue_ = next == ',' && afterValue_ ? std::optional(strict_.size()) : std::nullopt;
    afterValue_ = std::string_view("[{:,").find(next) == std::string_view::npos;
    strict_ += typed_[position_++];
    if (next == '"') {
        copyString();
    }
}

void LooseText::copyString()
{
    while (position_ < typed_.size()) {
        const char next = typed_[position_++];
        if (next == '\n' || next == '\t') {
            insertions_.push_back(strict_.size());
            strict_ += next == '\n' ? "\\n" : "\\t";
            continue;
        }
        strict_ += next;
        if (next == '"') {
            return;
        }
        if (next == '\\' && position_ < typed_.size()) {
            strict_ += typed_[position_++];
        }
    }
}

bool LooseText::skipComment()
{
    const std::string_view rest = typed_.substr(position_);
    std::size_t length = 0;
    if (rest.starts_with("//")) {
        length = std::min(rest.find('\n'), rest.size());
    } else if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        if (end == std::string_view::npos) {
            openComment_ = position_;
        }
        length = openComment_ ? rest.size() : end + 2;
    }
    strict_.append(length, ' ');
    position_ += length;
    return length > 0;
}

} // namespace chainfall::json
