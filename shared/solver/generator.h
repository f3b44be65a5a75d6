#pragma once

#include "model/validate.h"
#include "solver/budget.h"

#include <functional>

namespace chainfall::solver {

/// What each number of a recipe may be.
namespace recipe_ranges {
inline constexpr Range moves{1, 7};
inline constexpr Range count{1, 100'000};
inline constexpr Range blocks{1, 100};
inline constexpr Range colors{1, 7};
inline constexpr Range stones{0, 100};
inline constexpr Range chain{1, 20};
} // namespace recipe_ranges

/// What kind of puzzles to make.
struct Recipe {
    RuleSet rules = RuleSet::Stack;
    int moves = 3; ///< From 1 to 7.
    int count = 1;
    Seed seed = 1;
    std::optional<int> blocks = {}; ///< The size: about so many coloured blocks.
    std::optional<int> colors = {}; ///< At most so many.
    int stones = 0;
    std::optional<int> chain = {}; ///< The goal also asks for a chain of this length.
    bool garbage = false; ///< With a slab that matters to the solution.
    bool lateClears =
        false; ///< Clears are saved for the last move where they can be, which is harder.
};

struct Generated {
    enum class Shortfall {
        None,
        TooFewBlocks, ///< For the chain or the moves that were asked for.
        TooManyBlocks, ///< With the stones, they do not fit on the board.
        GarbageNeedsStack,
        NotFound, ///< The search for more such puzzles stopped bringing any.
        Cancelled,
        OutOfBudget,
        OutOfRange, ///< A number of the recipe is not within `recipe_ranges`.
    };

    std::vector<Level> levels; ///< Each with an id, its move limit and its solution, and no title.
    Shortfall shortfall = Shortfall::None;
};

/// The sizes that leave room for the rest of a recipe. Within them, puzzles may still be too rare
/// to find.
Range blocksFor(const Recipe& recipe);

/// Puzzles that start settled, need exactly the recipe's moves, have one shortest solution, and
/// never repeat one another under mirroring or recolouring. The same recipe gives the same puzzles.
/// `onProgress` gets the number made so far, on the caller's thread. It makes do with the threads
/// that it gets, and throws std::bad_alloc if even one thread has too little memory.
Generated generate(const Recipe& recipe, const Budget& budget = {},
                   const std::function<void(int)>& onProgress = {});

/// A Stack puzzle rated at or close to a difficulty from 1 to 10. Nothing only if cancelled.
std::optional<Level> puzzleOfDifficulty(int difficulty, Seed seed, const Budget& budget = {});

/// The same puzzle for everyone on a day, which is given as a Julian day number. Nothing only
/// if cancelled: neither function stops for the budget's time or states.
std::optional<Level> dailyPuzzle(std::int64_t julianDay, const Budget& budget = {});

} // namespace chainfall::solver
