#include "model/move.h"

#include <algorithm>
#include <charconv>
#include <sstream>
#include <variant>

namespace chainfall {
namespace {

using Cause = MoveError::Cause;

constexpr std::string_view raiseWord = "raise";

bool isRaiseWord(std::string_view word)
{
    return std::ranges::equal(word, raiseWord, [](char typed, char lower) {
        return typed == lower || typed == lower - 'a' + 'A';
    });
}

std::optional<int> parseTick(std::string_view text)
{
    const char* end = text.data() + text.size();
    int tick = 0;
    if (std::from_chars(text.data(), end, tick).ptr != end || tick < 1 || tick > latestTick) {
        return std::nullopt;
    }
    return tick;
}

std::variant<Move, Cause> parseMove(std::string_view word)
{
    Move move;
    if (const auto at = word.find('@'); at != std::string_view::npos) {
        move.tick = parseTick(word.substr(at + 1));
        if (!move.tick) {
            return Cause::BadTick;
        }
        word = word.substr(0, at);
    }
    if (isRaiseWord(word)) {
        return move;
    }
    const auto dash = word.find('-');
    if (dash == std::string_view::npos) {
        return Cause::NotAMove;
    }
    const auto one = cellNamed(word.substr(0, dash));
    const auto other = cellNamed(word.substr(dash + 1));
    if (!one || !other) {
        return Cause::NotAMove;
    }
    move.swap = Swap::between(*one, *other);
    if (!move.swap) {
        return Cause::NotNeighbors;
    }
    return move;
}

/// Ticks never go back, and a tick has room for one swap.
class TickOrder {
public:
    bool admit(const Move& move)
    {
        if (!move.tick) {
            return true;
        }
        if (*move.tick < lastTick_ || (move.swap && *move.tick == lastSwapTick_)) {
            return false;
        }
        lastTick_ = *move.tick;
        if (move.swap) {
            lastSwapTick_ = *move.tick;
        }
        return true;
    }

private:
    int lastTick_ = 0;
    int lastSwapTick_ = 0;
};

} // namespace

std::optional<Swap> Swap::between(Cell one, Cell other)
{
    if (other == one.right() || other == one.above()) {
        return Swap{one, other};
    }
    if (other == one.left() || other == one.below()) {
        return Swap{other, one};
    }
    return std::nullopt;
}

Moves untimed(const std::vector<Swap>& swaps)
{
    Moves moves;
    for (const Swap swap : swaps) {
        moves.push_back({.swap = swap});
    }
    return moves;
}

bool hasTicks(const Moves& moves)
{
    return std::ranges::any_of(moves, [](const Move& move) { return move.tick.has_value(); });
}

int swapCount(const Moves& moves)
{
    return static_cast<int>(
        std::ranges::count_if(moves, [](const Move& move) { return move.swap.has_value(); }));
}

std::string textOf(Swap swap)
{
    return nameOf(swap.first) + '-' + nameOf(swap.second);
}

std::string textOf(const Move& move)
{
    const std::string action = move.swap ? textOf(*move.swap) : std::string(raiseWord);
    return move.tick ? action + '@' + std::to_string(*move.tick) : action;
}

std::string textOf(const Moves& moves)
{
    std::string text;
    for (const Move& move : moves) {
        if (!text.empty()) {
            text += ' ';
        }
        text += textOf(move);
    }
    return text;
}

ParsedMoves parseMoves(std::string_view text)
{
    ParsedMoves parsed;
    TickOrder order;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        const auto result = parseMove(word);
        const Move* move = std::get_if<Move>(&result);
        if (!move || !order.admit(*move)) {
            parsed.error = MoveError{move ? Cause::OutOfOrder : std::get<Cause>(result), word};
            break;
        }
        parsed.moves.push_back(*move);
    }
    return parsed;
}

} // namespace chainfall
