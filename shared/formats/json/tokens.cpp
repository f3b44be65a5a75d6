#include "formats/json/tokens.h"

#include <algorithm>
#include <array>

namespace chainfall::json {
namespace {

constexpr auto endsWord = [] {
    std::array<bool, 256> table{};
    for (const unsigned char character : std::string_view(" \n\t[]{},:\"")) {
        table[character] = true;
    }
    return table;
}();

} // namespace

std::string_view Token::bare() const
{
    return kind == Kind::String && text.size() >= 2 ? text.substr(1, text.size() - 2) : text;
}

Token Tokens::next()
{
    using Kind = Token::Kind;
    while (position_ < text_.size()) {
        switch (text_[position_]) {
        case ' ':
        case '\n':
        case '\t':
            ++position_;
            break;
        case '[':
        case '{':
            return take(Kind::Open, 1);
        case ']':
        case '}':
            return take(Kind::Close, 1);
        case ',':
            return take(Kind::Comma, 1);
        case ':':
            return take(Kind::Colon, 1);
        case '"':
            return take(Kind::String, stringLength());
        default:
            if (!isCommentAt(position_)) {
                return take(Kind::Word, wordLength());
            }
            if (!skipComment()) {
                return take(Kind::EndlessComment, text_.size() - position_);
            }
        }
    }
    return take(Kind::End, 0);
}

Token Tokens::take(Token::Kind kind, std::size_t length)
{
    const Token token{kind, {text_.data() + position_, length}};
    position_ += length;
    return token;
}

bool Tokens::isCommentAt(std::size_t offset) const
{
    return text_[offset] == '/' && offset + 1 < text_.size()
           && (text_[offset + 1] == '/' || text_[offset + 1] == '*');
}

/// Returns false, and stays where it is, if the comment never ends.
bool Tokens::skipComment()
{
    if (text_[position_ + 1] == '/') {
        position_ = std::min(text_.find('\n', position_), text_.size());
        return true;
    }
    const std::size_t end = text_.find("*/", position_ + 2);
    if (end == std::string_view::npos) {
        return false;
    }
    position_ = end + 2;
    return true;
}

std::size_t Tokens::stringLength() const
{
    std::size_t end = position_ + 1;
    while (end < text_.size() && text_[end] != '"') {
        end += text_[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text_.size()) - position_;
}

std::size_t Tokens::wordLength() const
{
    std::size_t end = position_ + 1;
    while (end < text_.size() && !endsWord[static_cast<unsigned char>(text_[end])]
           && !isCommentAt(end)) {
        ++end;
    }
    return end - position_;
}

} // namespace chainfall::json
