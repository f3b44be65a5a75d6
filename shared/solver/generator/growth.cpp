#include "solver/generator/growth.h"

#include "model/script.h"
#include "solver/allowance.h"
#include "solver/canonical.h"
#include "solver/generator/rewind.h"
#include "solver/solve.h"

#include <algorithm>

namespace chainfall::solver::generator {
namespace {

Level blankPuzzle(const Recipe& recipe)
{
    Level level = defaultLevel(recipe.rules);
    if (recipe.rules == RuleSet::Stack) {
        level.swaps = Swaps::Settled;
    } else {
        level.fill = Fill::None;
        level.cascade.width = Sketch::width;
        level.cascade.height = cascadeHeight;
    }
    level.goal.clearAll = true;
    level.goal.chain = recipe.chain;
    return level;
}

/// Whether a first swap could as well come second. That is what most often gives a puzzle a second
/// solution, and one replay shows it far sooner than a search.
bool canWait(const Level& level, Swap first, Moves rest)
{
    if (rest.empty()) {
        return false;
    }
    rest.insert(rest.begin() + 1, {.swap = first});
    return wins(level, rest);
}

/// Every tail of a lone shortest solution is a lone shortest solution itself. So a board that the
/// solver does not certify can be dropped at once, with all that could have grown from it.
class Growth {
public:
    Growth(const Recipe& recipe, Seed seed, const Budget& budget)
        : recipe_(recipe)
        , budget_(budget)
        , random_(seed)
        , plan_(planFor(recipe, random_))
        , rewinder_(recipe.rules, plan_.tallest, random_)
    {
    }

    Attempt run()
    {
        std::optional<Level> level = growFrom(rewinder_.heapOfStones(recipe_.stones), {});
        if (level) {
            level->id = idForPuzzle(*level);
        }
        return {std::move(level), allowance_.spent()};
    }

private:
    static constexpr int triesForMove = 24;
    static constexpr std::uint64_t workOfTry = 20;
    static constexpr std::uint64_t workOfCascadeState = 16;
    static constexpr std::uint64_t mostWorkForBoard = 1'000'000;

    bool mayGoOn() const { return triesLeft_ > 0 && !allowance_.isSpent(); }

    /// From a dead end, the caller tries another board.
    std::optional<Level> growFrom(const Sketch& sketch, const Moves& solution)
    {
        std::vector<Sketch> tried;
        for (int tries = 0; tries < triesForMove && mayGoOn(); ++tries) {
            --triesLeft_;
            allowance_.spend(workOfTry);
            const auto earlier = rewinder_.before(sketch, plan_.moves[solution.size()]);
            if (!earlier || std::ranges::find(tried, earlier->sketch) != tried.end()) {
                continue;
            }
            tried.push_back(earlier->sketch);
            std::optional<Level> level = certified(*earlier, solution);
            if (level && swapCount(level->solution) < recipe_.moves) {
                level = growFrom(earlier->sketch, level->solution);
            }
            if (level) {
                return level;
            }
        }
        return std::nullopt;
    }

    /// The level, if its one shortest solution is a move longer than `rest`.
    std::optional<Level> certified(const Rewound& earlier, const Moves& rest)
    {
        const Sketch& sketch = earlier.sketch;
        const int moves = swapCount(rest) + 1;
        // One heap looks like one puzzle. But RR.R, the first of all puzzles, has a gap.
        if (moves == recipe_.moves && moves > 1 && sketch.gaps() > 0) {
            return std::nullopt;
        }
        Level level = blankPuzzle(recipe_);
        sketch.drawOn(level);
        level.limits.moves = moves;
        if (canWait(level, earlier.swap, rest)) {
            return std::nullopt;
        }
        const Result result = solveCounting(level);
        if (result.count != 1U || swapCount(result.solutions.front()) != moves) {
            return std::nullopt;
        }
        level.solution = result.solutions.front();
        if (moves == recipe_.moves && recipe_.garbage && !garbageMatters(level)) {
            return std::nullopt;
        }
        return level;
    }

    /// The solution breaks the slab, and the same blocks without it cannot be cleared in time.
    bool garbageMatters(Level level)
    {
        if (playOut(repeatableGame(level), level.solution).facts().slabs > 0) {
            return false;
        }
        level.garbage.clear();
        return solveCounting(level).status == Status::Unsolvable;
    }

    Result solveCounting(const Level& level)
    {
        const std::uint64_t workOfState = level.rules == RuleSet::Stack ? 1 : workOfCascadeState;
        Budget budget = budget_;
        budget.states =
            std::min(mostWorkForBoard, budget_.states.value_or(mostWorkForBoard)) / workOfState;
        Result result = solve(repeatableGame(level), {.count = true, .budget = budget});
        allowance_.spend(result.states * workOfState);
        return result;
    }

    const Recipe& recipe_;
    const Budget& budget_;
    Random random_;
    Plan plan_;
    Rewinder rewinder_;
    int triesLeft_ = 2 * triesForMove * recipe_.moves;
    Allowance allowance_{budget_};
};

} // namespace

std::string idForPuzzle(const Level& level)
{
    constexpr int digits = 16;
    std::uint64_t hash = level.goal.chain.value_or(0) * 2 + static_cast<int>(level.rules);
    for (const char letter : canonicalForm(level)) {
        hash = scramble(scramble(hash) + static_cast<unsigned char>(letter));
    }
    std::string id = "puzzle-";
    for (int digit = 0; digit < digits; ++digit, hash >>= 4) {
        id += "0123456789abcdef"[hash % 16];
    }
    return id;
}

Attempt grow(const Recipe& recipe, Seed seed, const Budget& budget)
{
    return Growth(recipe, seed, budget).run();
}

} // namespace chainfall::solver::generator
