#pragma once

// Proved variants of a puzzle, for its author. docs/solver.md describes the search.

#include "solver/profile.h"

namespace chainfall::solver {

enum class Want { Colors, Solvable, Unique, Harder, Easier, Simpler, Chain, Technique };

struct Request {
    Want want = Want::Colors;
    std::optional<int> moves = {}; ///< In place of what the level and the want imply.
    Technique technique = Technique::Drop; ///< For `Want::Technique`.
    CellSet pinned = {}; ///< Cells that must not change.
    bool keepsSolution = false; ///< The stored solution must be a shortest one.
    int count = 4;
    Seed seed = 1;
    /// If no colouring is found, it tries with up to three moves more, or one fewer.
    bool mayChangeMoves = false;
};

struct Variant {
    Level level; ///< Its limit is its proved minimum, and it has a solution.
    CellSet changed = {};
    int moves = 0;
    std::uint64_t solutions = 0;
    int difficulty = 0;
    Profile profile = {};
};

struct Suggestions {
    enum class Shortfall {
        None,
        NotFound,
        NotExact,
        NoBlocks,
        Floating,
        TooTall,
        NotSolved,
        AlreadyShortest,
        NoStoredSolution,
        KeptSolutionDiffers,
        NeedsSlab,
    };

    std::vector<Variant> variants = {}; ///< The best first.
    Shortfall shortfall = Shortfall::None;
    int tweaksTried = 0; ///< Boards that differ from the level in a few cells.
    int coloringsTried = 0;
};

/// Why there is no variant: English, to be translated in the context "Suggestions".
const char* reasonOf(Suggestions::Shortfall shortfall);

/// Whether the exact search can prove the variants of a level.
bool suitsSuggestions(const Level& level);

/// `onFound` gets the best so far whenever there is news, on the caller's thread. Unless the time
/// runs out, the same request gives the same variants, on any number of threads.
Suggestions suggest(const Level& level, const Request& request, const Budget& budget,
                    const std::function<void(const Suggestions&)>& onFound = {});

} // namespace chainfall::solver
