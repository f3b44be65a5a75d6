#include "formats/json/loose_text.h"

#include "formats/json/tokens.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace chainfall::json {
namespace {

class Tightener {
public:
    /// It counts the bytes that it inserts before the offset `watched` of the strict text.
    Tightener(std::string_view typed, Dialect dialect, std::size_t watched = 0)
        : tokens_(typed)
        , isPanelAttack_(dialect == Dialect::PanelAttack)
        , watched_(watched)
    {
        strict_.reserve(typed.size());
        Token token;
        do {
            const Token previous = std::exchange(token, tokens_.next());
            strict_.resize(tokens_.offsetOf(token) + inserted_, ' ');
            copy(token, previous);
        } while (token.kind != Token::Kind::End);
    }

    std::string takeText() { return std::move(strict_); }
    std::size_t insertedBeforeWatched() const { return insertedBeforeWatched_; }

private:
    void copy(const Token& token, const Token& previous)
    {
        if (isPanelAttack_ && previous.endsValue() && token.beginsValue() && !retyped_.empty()) {
            insert(',');
        }
        if (token.kind == Token::Kind::String) {
            copyString(token.text);
        } else if (token.kind == Token::Kind::Open) {
            retyped_.push_back(isPanelAttack_ && token.text == "[" && keyFollows());
            strict_ += retyped_.back() ? "{" : token.text;
        } else if (token.kind == Token::Kind::Close && !retyped_.empty()) {
            strict_ += retyped_.back() && token.text == "]" ? "}" : token.text;
            retyped_.pop_back();
        } else if (token.kind != Token::Kind::Comma || !previous.endsValue() || !closeFollows()) {
            strict_ += token.text;
        }
    }

    void copyString(std::string_view text)
    {
        bool isEscaped = false;
        for (const char character : text) {
            if (!isEscaped && (character == '\n' || character == '\t')) {
                insert('\\');
                strict_ += character == '\n' ? 'n' : 't';
            } else {
                strict_ += character;
            }
            isEscaped = !isEscaped && character == '\\';
        }
    }

    void insert(char character)
    {
        ++inserted_;
        insertedBeforeWatched_ += strict_.size() < watched_ ? 1 : 0;
        strict_ += character;
    }

    bool keyFollows() const
    {
        Tokens ahead = tokens_;
        return ahead.next().kind == Token::Kind::String && ahead.next().kind == Token::Kind::Colon;
    }

    bool closeFollows() const { return Tokens(tokens_).next().kind == Token::Kind::Close; }

    Tokens tokens_;
    bool isPanelAttack_;
    std::size_t watched_;
    std::string strict_;
    std::vector<bool> retyped_; ///< For each open bracket: whether a [ became a {.
    std::size_t inserted_ = 0;
    std::size_t insertedBeforeWatched_ = 0;
};

} // namespace

std::string strictTextOf(std::string_view typed, Dialect dialect)
{
    return Tightener(typed, dialect).takeText();
}

std::size_t typedOffsetOf(std::string_view typed, Dialect dialect, std::size_t strictOffset)
{
    const std::size_t inserted = Tightener(typed, dialect, strictOffset).insertedBeforeWatched();
    return std::min(strictOffset - inserted, typed.size());
}

} // namespace chainfall::json
