#pragma once

// One level on its way into another game: it is changed to fit, read back, and played.

#include "formats/json/value.h"
#include "formats/pack.h"

#include <functional>

namespace chainfall {

/// Searches for any moves that win a level. The formats know no solver, so a caller lends one.
using WinFinder = std::function<std::optional<Moves>(const Level&)>;

namespace peers {

struct Passage {
    enum class Result {
        Unchanged, ///< It came from that game, and goes back as it was.
        Won,
        NotWon, ///< It can be won here, and no win was found there.
        Unchecked, ///< No win is known, here or there.
    };

    Result result = Result::Unchecked;
    Level arrived = {}; ///< As it is read back.
    json::Object puzzle = {}; ///< For Panel Attack.
};

/// The level must have no misfit for the game. `findWin` may be empty.
Passage passageToBlockAttack(const Level& level, const WinFinder& findWin);
/// `original` is the puzzle that the level came from, or empty.
Passage passageToPanelAttack(const Level& level, const json::Object& original,
                             const WinFinder& findWin);

/// The original with the level's hint, if the level still plays as that does and has its solution.
std::optional<Passage> unchangedPassage(const Level& level, const json::Object& original);

} // namespace peers
} // namespace chainfall
