#pragma once

#include "model/cell.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chainfall {

/// Two cells that share an edge, the left or lower one first.
struct Swap {
    Cell first;
    Cell second;

    static constexpr Swap rightOf(Cell left) { return {left, left.right()}; }
    /// Nothing, unless the cells share an edge.
    static std::optional<Swap> between(Cell one, Cell other);

    bool isSideways() const { return first.row == second.row; }
    bool operator==(const Swap&) const = default;
};

/// One step of a solution: a swap or, without one, a raise.
struct Move {
    std::optional<Swap> swap = {};
    std::optional<int> tick = {}; ///< Without one: as soon as the board is settled.

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// The last tick that a move or an attack can name: one day of play.
inline constexpr int latestTick = 24 * 60 * 60 * 60;

Moves untimed(const std::vector<Swap>& swaps);
int swapCount(const Moves& moves);
/// Whether any of them names its tick.
bool hasTicks(const Moves& moves);

std::string textOf(Swap swap);
std::string textOf(const Move& move);
std::string textOf(const Moves& moves);

struct MoveError {
    enum class Cause { NotAMove, NotNeighbors, BadTick, OutOfOrder };
    Cause cause = Cause::NotAMove;
    std::string word;
};

struct ParsedMoves {
    Moves moves;
    std::optional<MoveError> error;
};

/// Reads moves such as "c1-d1 b2-c2@120 raise@200", and stops at the first that is wrong.
ParsedMoves parseMoves(std::string_view text);

} // namespace chainfall
