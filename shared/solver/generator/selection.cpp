// The single puzzles that the game asks for.

#include "model/script.h"
#include "solver/difficulty.h"
#include "solver/generator/growth.h"

#include <cstdlib>

namespace chainfall::solver {
namespace {

/// Neither the caller's time nor its memory may change which puzzle comes of it.
generator::Attempt attemptPuzzle(const Recipe& recipe, Random& random, const Budget& budget)
{
    constexpr std::uint64_t mostWork = 1'000'000;
    return generator::grow(recipe, random.next(),
                           {.states = mostWork, .threads = 1, .cancelled = budget.cancelled});
}

/// A recipe whose puzzles are often rated so.
Recipe recipeNear(int difficulty, Random& random)
{
    struct Style {
        Range moves;
        Range blocks;
        bool lateClears = false;
    };
    static constexpr std::array<Style, 10> styles{{
        {{1, 1}, {7, 13}},
        {{2, 2}, {9, 13}},
        {{2, 3}, {9, 15}},
        {{3, 4}, {12, 18}},
        {{4, 4}, {12, 20}},
        {{4, 5}, {14, 21}},
        {{5, 6}, {15, 21}},
        {{5, 5}, {15, 20}, true},
        {{6, 6}, {15, 18}, true},
        {{6, 6}, {19, 21}, true},
    }};
    const Style& style = styles[difficulty - 1];
    Recipe recipe{.lateClears = style.lateClears};
    recipe.moves = random.between(style.moves.low, style.moves.high);
    recipe.blocks = random.between(style.blocks.low, style.blocks.high);
    if (!style.lateClears) {
        recipe.stones = random.oneIn(4) ? random.between(1, 3) : 0;
        recipe.garbage = difficulty >= 3 && random.oneIn(6);
    }
    return recipe;
}

int ratingOf(const Level& puzzle, const Budget& budget)
{
    const Result solved{.status = Status::Solved, .solutions = {puzzle.solution}, .count = 1};
    return difficultyOf(repeatableGame(puzzle), solved, budget);
}

} // namespace

std::optional<Level> puzzleOfDifficulty(int difficulty, Seed seed, const Budget& budget)
{
    constexpr std::uint64_t patience = 2'000'000;
    constexpr std::uint64_t workOfRating = 10'000;
    const int wanted = std::clamp(difficulty, 1, 10);
    Random random(scramble(seed) + wanted);
    std::optional<Level> closest;
    int closestMiss = 10;
    std::uint64_t work = 0;
    while (!closest || (closestMiss > 0 && work < patience)) {
        // Easier puzzles are found sooner, so that there is one in the end.
        const int aim = std::max(1, wanted - static_cast<int>(work / patience));
        const Recipe recipe = recipeNear(aim, random);
        generator::Attempt attempt = attemptPuzzle(recipe, random, budget);
        work += attempt.work + workOfRating;
        const int miss = attempt.level ? std::abs(ratingOf(*attempt.level, budget) - wanted) : 10;
        if (budget.isCancelled()) {
            return std::nullopt;
        }
        if (miss < closestMiss) {
            closest = std::move(attempt.level);
            closestMiss = miss;
        }
    }
    return closest;
}

/// It goes by recipe and not by rating, so that a better estimate of difficulty leaves it alone.
std::optional<Level> dailyPuzzle(std::int64_t julianDay, const Budget& budget)
{
    constexpr int days = 7;
    static constexpr std::array<Recipe, days> fromMonday{{
        {.moves = 2, .blocks = 13},
        {.moves = 3, .blocks = 13},
        {.moves = 3, .blocks = 14, .stones = 3},
        {.moves = 3, .blocks = 14, .garbage = true},
        {.moves = 3, .blocks = 16, .chain = 3},
        {.moves = 4, .blocks = 16},
        {.moves = 5, .blocks = 16},
    }};
    Random random(scramble(static_cast<Seed>(julianDay)));
    const Recipe& recipe = fromMonday[(julianDay % days + days) % days];
    std::optional<Level> puzzle;
    while (!puzzle && !budget.isCancelled()) {
        puzzle = attemptPuzzle(recipe, random, budget).level;
    }
    return budget.isCancelled() ? std::nullopt : puzzle;
}

} // namespace chainfall::solver
