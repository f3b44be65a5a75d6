#include "solver/generator/exercise_plan.h"

#include "solver/generator/plan.h"

#include <algorithm>

namespace chainfall::solver::generator {
namespace {

/// What each line from the third last on does to a slab.
std::vector<HeapLine::Breaks> breaksFor(Technique technique, Random& random)
{
    using enum HeapLine::Breaks;
    if (technique == Technique::Layer) {
        return random.oneIn(3) ? std::vector{PlainSlab, OneMoreLayer, OneMoreLayer}
                               : std::vector{PlainSlab, OneMoreLayer};
    }
    if (technique == Technique::Metal) {
        return random.oneIn(2) ? std::vector{PlainSlab, MetalSlab}
                               : std::vector{MetalSlab, PlainSlab};
    }
    if (!needsSlab(technique)) {
        return {};
    }
    return {random.oneIn(5) ? TallSlab : PlainSlab};
}

Recipe recipeFor(int rating, Technique technique, int slabLines, Random& random)
{
    constexpr int mostMoves = 6;
    const int fewestMoves = technique == Technique::Quiet   ? 3
                            : technique == Technique::Decoy ? 2
                                                            : 1;
    const int aim = rating - 40 * slabLines + random.between(-200, 200);
    // A move that clears nothing adds more to the rating.
    Recipe recipe{.lateClears = aim > random.between(1300, 1900)};
    recipe.moves = std::clamp(recipe.lateClears ? (aim - 620) / 250 : (aim - 300) / 270,
                              fewestMoves, mostMoves);
    recipe.stones = technique == Technique::Stone || random.oneIn(8) ? random.between(1, 3) : 0;
    if (technique == Technique::Chain) {
        recipe.chain = std::clamp(rating / 400 + random.between(0, 1), 2, 5);
    }
    const int fewestLines = std::max(recipe.chain.value_or(2), slabLines > 0 ? slabLines + 2 : 0);
    recipe.blocks = std::max(shortestLine * fewestLines, 4 + 3 * recipe.moves / 2)
                    + random.below(rating < 1700 ? 11 : 8);
    return recipe;
}

Heap heapOfStones(int stones, int rows, Random& random)
{
    Heap heap(rows);
    while (stones > 0) {
        stones -= heap.insert({random.between(1, stack::columns - 2), 0}, Color::Stone) ? 1 : 0;
    }
    return heap;
}

/// Some line of the last move is given a second one across it.
void addCross(std::vector<HeapLine>& lastMove, Random& random)
{
    const auto index = random.below(static_cast<int>(lastMove.size()));
    lastMove.insert(lastMove.begin() + index + 1,
                    {.color = lastMove[index].color, .crosses = true});
}

} // namespace

ExercisePlan exercisePlanFor(int rating, Technique theme, Random& random)
{
    const std::vector<HeapLine::Breaks> breaks = breaksFor(theme, random);
    const Recipe recipe = recipeFor(rating, theme, static_cast<int>(breaks.size()), random);
    const Plan lines = planFor(recipe, random);
    ExercisePlan plan{heapOfStones(recipe.stones, std::max(5, lines.tallest - 1), random), {}};
    plan.garbageBreak = theme == Technique::Layer ? GarbageBreak::Row : GarbageBreak::Whole;
    const int lineCount = *recipe.blocks / shortestLine;
    int nth = breaks.empty() ? 0 : -random.between(2, lineCount - static_cast<int>(breaks.size()));
    for (const PlannedMove& move : lines.moves) {
        std::vector<HeapLine>& planned = plan.moves.emplace_back();
        for (const Line& line : move) {
            planned.push_back({line.length, line.color, !line.isInChainOfGoal});
            if (nth >= 0 && nth < std::ssize(breaks)) {
                planned.back().breaks = breaks[nth];
            }
            ++nth;
        }
    }
    if (theme == Technique::Cross) {
        addCross(plan.moves.front(), random);
    }
    return plan;
}

} // namespace chainfall::solver::generator
