#include "formats/recognition.h"

#include "formats/fields/typed_text.h"
#include "formats/json/reader.h"
#include "formats/json/tokens.h"

namespace chainfall {
namespace {

using json::Token;

/// It begins with two numbers. But the new file of its editor has no puzzle, and is just "0".
bool looksLikeBlockAttack(std::string_view text)
{
    const auto isNumber = [](const Token& token) {
        return token.kind == Token::Kind::Word
               && token.text.find_first_not_of("+-.0123456789") == std::string_view::npos;
    };
    json::Tokens tokens(text);
    const Token first = tokens.next();
    const Token second = tokens.next();
    return isNumber(first)
           && (isNumber(second) || (first.text == "0" && second.kind == Token::Kind::End));
}

/// Counts the signs of each format in the values of a text.
class Skimmer {
public:
    explicit Skimmer(std::string_view text)
    {
        json::Tokens tokens(text);
        std::string_view key;
        Token token = tokens.next();
        while (token.kind != Token::Kind::End && std::ssize(open_) <= json::deepestNesting) {
            const Token next = tokens.next();
            if (token.kind == Token::Kind::String && next.kind == Token::Kind::Colon) {
                key = token.bare();
            } else if (token.beginsValue()) {
                noteValue(std::exchange(key, {}), token);
            } else if (token.kind == Token::Kind::Close && !open_.empty()) {
                open_.pop_back();
            }
            token = next;
        }
    }

    Recognition verdict() const
    {
        if (!hasPackKey_ && hasPuzzleSets_) {
            return {.format = PackFormat::PanelAttack, .levels = puzzles_};
        }
        if (!hasPackKey_ && hasAttackPatterns_) {
            return {.format = PackFormat::PanelAttack, .isAttackFile = true};
        }
        // A set of version 1 can have any name, even that of a level's key.
        if (!hasPackKey_ && !hasBoard_ && listsInLists_ > 0 && (hasOnlyLists_ || !hasLevelKey_)) {
            return {.format = PackFormat::PanelAttack, .levels = listsInLists_};
        }
        if (!hasPackKey_) {
            return {.isLoneLevel = hasLevelKey_};
        }
        return {.levels = levels_, .heading = heading_};
    }

private:
    enum class Holds { Anything, Levels, Puzzles, ListsOfVersion1 };

    void noteValue(std::string_view key, const Token& token)
    {
        const Holds outer = open_.empty() ? Holds::Anything : open_.back();
        levels_ += outer == Holds::Levels ? 1 : 0;
        puzzles_ += outer == Holds::Puzzles ? 1 : 0;
        listsInLists_ += outer == Holds::ListsOfVersion1 && token.text == "[" ? 1 : 0;
        if (open_.size() == 1 && !key.empty()) {
            noteTopKey(key, token);
        }
        if (token.kind == Token::Kind::Open) {
            open_.push_back(token.text == "[" && !key.empty() ? contentOf(key) : Holds::Anything);
        }
    }

    Holds contentOf(std::string_view key) const
    {
        if (open_.size() > 1) {
            return sameWord(key, "Puzzles") ? Holds::Puzzles : Holds::Anything;
        }
        return sameWord(key, "levels") ? Holds::Levels : Holds::ListsOfVersion1;
    }

    void noteTopKey(std::string_view key, const Token& value)
    {
        hasOnlyLists_ = hasOnlyLists_ && value.text == "[";
        hasPackKey_ = hasPackKey_ || isOneOf(key, {"format", "levels"});
        hasPuzzleSets_ = hasPuzzleSets_ || sameWord(key, "Puzzle Sets");
        hasAttackPatterns_ = hasAttackPatterns_ || sameWord(key, "attackPatterns");
        hasBoard_ = hasBoard_ || sameWord(key, "board");
        hasLevelKey_ = hasLevelKey_
                       || isOneOf(key, {"board", "rules", "goal", "limits", "rise", "tempo", "seed",
                                        "attacks", "colors", "swaps", "garbage", "solution"});
        if (heading_.size() < 2 && value.isScalar() && isOneOf(key, {"format", "version"})) {
            heading_.push_back({std::string(key), std::string(value.bare())});
        }
    }

    std::vector<Holds> open_;
    json::Object heading_;
    qint64 levels_ = 0;
    qint64 puzzles_ = 0;
    qint64 listsInLists_ = 0;
    bool hasOnlyLists_ = true;
    bool hasPackKey_ = false;
    bool hasPuzzleSets_ = false;
    bool hasAttackPatterns_ = false;
    bool hasBoard_ = false;
    bool hasLevelKey_ = false;
};

} // namespace

Recognition recognize(std::string_view text)
{
    if (looksLikeBlockAttack(text)) {
        return {.format = PackFormat::BlockAttack};
    }
    return Skimmer(text).verdict();
}

} // namespace chainfall
