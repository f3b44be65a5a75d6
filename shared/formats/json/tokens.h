#pragma once

#include <string_view>

namespace chainfall::json {

/// A piece of loosely typed JSON, which need not be valid.
struct Token {
    enum class Kind { Open, Close, Comma, Colon, String, Word, EndlessComment, End };

    Kind kind = Kind::End;
    std::string_view text = {}; ///< As typed, with any quotation marks and escapes.

    bool beginsValue() const { return kind == Kind::Open || isScalar(); }
    bool endsValue() const { return kind == Kind::Close || isScalar(); }
    bool isScalar() const { return kind == Kind::String || kind == Kind::Word; }
    /// A string without its quotation marks, or any other token as it is.
    std::string_view bare() const;
};

/// Splits decoded text into tokens, passing over white space and comments. A copy can look ahead.
class Tokens {
public:
    explicit Tokens(std::string_view text) : text_(text) { }

    Token next();
    std::size_t offsetOf(const Token& token) const { return token.text.data() - text_.data(); }

private:
    Token take(Token::Kind kind, std::size_t length);
    bool isCommentAt(std::size_t offset) const;
    bool skipComment();
    std::size_t stringLength() const;
    std::size_t wordLength() const;

    std::string_view text_;
    std::size_t position_ = 0;
};

} // namespace chainfall::json
