#include "solver/generator/plan.h"

#include "solver/generator/sketch.h"

#include <algorithm>

namespace chainfall::solver {
namespace generator {
namespace {

/// A lid hides blocks of two lines at least, and a third line breaks it.
constexpr int linesInLid = 2;

int rowsOfBoard(const Recipe& recipe)
{
    return recipe.rules == RuleSet::Stack ? Sketch::tallest - 1 : cascadeHeight;
}

/// The last move makes the chain. In Cascade every other move has to match as well.
std::vector<PlannedMove> barestMoves(const Recipe& recipe)
{
    std::vector<PlannedMove> moves(recipe.moves);
    for (PlannedMove& move : moves) {
        move.resize(recipe.rules == RuleSet::Cascade ? 1 : 0);
    }
    moves.front().assign(recipe.chain.value_or(1), {.isInChainOfGoal = true});
    return moves;
}

std::vector<Line*> linesOf(std::vector<PlannedMove>& moves)
{
    std::vector<Line*> lines;
    for (PlannedMove& move : moves) {
        for (Line& line : move) {
            lines.push_back(&line);
        }
    }
    return lines;
}

int usualBlocks(const Recipe& recipe, Random& random)
{
    const Range possible = blocksFor(recipe);
    const int least = std::max(possible.low, 5 + 3 * recipe.moves / 2);
    return std::min(least + random.below(7), possible.high);
}

/// Every colour that is drawn gets a line, and some get several.
void paint(const std::vector<Line*>& lines, std::optional<int> mostColors, Random& random)
{
    constexpr int usualColors = 5;
    const int most = std::min(mostColors.value_or(usualColors), static_cast<int>(lines.size()));
    const int used = random.between(std::min(most, std::max(2, most - 1)), most);
    std::vector<Color> palette(std::max(used, usualColors));
    for (int index = 0; index < std::ssize(palette); ++index) {
        palette[index] = nthColor(index);
    }
    random.shuffle(palette);
    std::vector<Line*> order = lines;
    random.shuffle(order);
    for (int index = 0; index < std::ssize(order); ++index) {
        order[index]->color = palette[index % used];
    }
}

} // namespace

Plan planFor(const Recipe& recipe, Random& random)
{
    const int blocks = recipe.blocks ? *recipe.blocks : usualBlocks(recipe, random);
    Plan plan{.moves = barestMoves(recipe)};
    for (auto count = std::ssize(linesOf(plan.moves)); count < blocks / shortestLine; ++count) {
        plan.moves[recipe.lateClears ? 0 : random.below(recipe.moves)].emplace_back();
    }
    const std::vector<Line*> lines = linesOf(plan.moves);
    for (int spare = 0; spare < blocks % shortestLine; ++spare) {
        ++random.pick(lines)->length;
    }
    paint(lines, recipe.colors, random);
    if (recipe.garbage) {
        lines[random.between(linesInLid, static_cast<int>(lines.size()) - 1)]->breaksLid = true;
    }
    // Low enough to be a heap and not a tower.
    constexpr int headroom = 3;
    plan.tallest = std::min(rowsOfBoard(recipe), headroom + (blocks + recipe.stones + 3) / 4);
    return plan;
}

} // namespace generator

Range blocksFor(const Recipe& recipe)
{
    const int otherMatches = recipe.rules == RuleSet::Cascade ? recipe.moves - 1 : 0;
    const int lines = std::max(recipe.chain.value_or(1) + otherMatches,
                               recipe.garbage ? generator::linesInLid + 1 : 0);
    const int cells = generator::Sketch::width * generator::rowsOfBoard(recipe);
    return {lines * shortestLine, cells - recipe.stones};
}

} // namespace chainfall::solver
