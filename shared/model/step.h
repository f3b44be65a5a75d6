#pragma once

// What goes into one tick of a game, and what comes out.

#include "model/color.h"
#include "model/move.h"

#include <optional>

namespace chainfall {

struct Input {
    std::optional<Swap> swap = {};
    bool raise = false;
    bool stirred = false; ///< A press or cursor move that asks for nothing. It can start a level.

    bool operator==(const Input&) const = default;
};

struct Match {
    static constexpr int smallestCombo = 4;
    CellSet cells; ///< Everything that it clears.
    int size = 0; ///< The blocks in its lines.
    int chain = 1; ///< The chain counter if the match is a link.
    int slabCells = 0; ///< All the cells of the slabs that it hit.
    /// Stack: its bonus, to which each block adds as it pops. Cascade: all that it scores.
    int points = 0;

    bool isCombo() const { return size >= smallestCombo; }
    bool isLink() const { return chain > 1; }
};

/// What a tick did to Cascade's pieces.
struct PieceEvents {
    CellSet cracked; ///< Crates and ivy that lost a layer.
    CellSet unlocked;
    CellSet wiped; ///< Cells that lost a layer of jelly.
    CellSet made; ///< New tiles with powers.
    bool acornsLeave = false;
    bool ivyGrows = false;
};

struct Events {
    std::optional<Swap> swapped;
    std::optional<Swap> refused;
    std::optional<Match> match;
    CellSet popped;
    CellSet landed; ///< Blocks that stopped falling.
    int slabCellsLanded = 0;
    bool rowEntered = false;
    bool shuffled = false;
    PieceEvents pieces = {};
};

/// What the player has achieved so far.
struct Tally {
    int score = 0;
    int moves = 0;
    int matches = 0;
    int bestChain = 0; ///< 1 for a match that is no link.
    int bestCombo = 0;
    int rows = 0;
    int centisecondsWon = 0; ///< Added to the time limit.
    ColorCounts cleared; ///< With the acorns that have left.

    bool operator==(const Tally&) const = default;
};

/// How many cells of a Cascade board have each of the things that a goal can ask to remove.
struct Remains {
    int jelly = 0;
    int crates = 0;
    int ivy = 0;
    int locks = 0;

    bool operator==(const Remains&) const = default;
};

/// What goals need to know about a board, whatever its rules.
struct BoardFacts {
    int coloredBlocks = 0; ///< On the board, clearing, or due from a breaking slab.
    int slabs = 0; ///< On the board, queued or still to come.
    /// Of those, the ones that are neither breaking nor lying out of sight above the well.
    int unhitSlabs = 0;
    Remains left = {};
    Remains atStart = {};
};

enum class Outcome { Open, Won, Lost };
enum class Loss { None, ToppedOut, Stuck, OutOfMoves, OutOfTime, ChainEnded };

} // namespace chainfall
