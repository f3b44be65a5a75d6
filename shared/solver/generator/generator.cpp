#include "solver/generator.h"

#include "solver/allowance.h"
#include "solver/generator/workshop.h"

#include <unordered_set>

namespace chainfall::solver {
namespace generator {
namespace {

using Shortfall = Generated::Shortfall;

bool isInRange(const Recipe& recipe)
{
    const auto allows = [](Range range, std::optional<int> value) {
        return !value || range.contains(*value);
    };
    return allows(recipe_ranges::moves, recipe.moves) && allows(recipe_ranges::count, recipe.count)
           && allows(recipe_ranges::blocks, recipe.blocks)
           && allows(recipe_ranges::colors, recipe.colors)
           && allows(recipe_ranges::stones, recipe.stones)
           && allows(recipe_ranges::chain, recipe.chain);
}

Shortfall flawOf(const Recipe& recipe)
{
    if (!isInRange(recipe)) {
        return Shortfall::OutOfRange;
    }
    if (recipe.garbage && recipe.rules != RuleSet::Stack) {
        return Shortfall::GarbageNeedsStack;
    }
    const Range possible = blocksFor(recipe);
    const int blocks = recipe.blocks.value_or(possible.low);
    if (std::max(blocks, possible.low) > possible.high) {
        return Shortfall::TooManyBlocks;
    }
    return blocks < possible.low ? Shortfall::TooFewBlocks : Shortfall::None;
}

/// How long it is since the last new puzzle. It counts work, not time, so that a recipe falls short
/// at the same puzzle on every machine.
struct Drought {
    int attempts = 0;
    std::uint64_t work = 0;

    /// A recipe that has brought a puzzle is known to be possible, and earns more patience.
    bool isTooLong(bool hasBroughtAny) const
    {
        return attempts >= 2000 || work >= (hasBroughtAny ? 150'000'000U : 50'000'000U);
    }
};

} // namespace
} // namespace generator

Generated generate(const Recipe& recipe, const Budget& budget,
                   const std::function<void(int)>& onProgress)
{
    using Shortfall = Generated::Shortfall;
    Generated made{.levels = {}, .shortfall = generator::flawOf(recipe)};
    Allowance allowance(budget);
    generator::Workshop workshop(recipe, budget);
    std::unordered_set<std::string> ids;
    generator::Drought drought;
    while (made.shortfall == Shortfall::None && std::ssize(made.levels) < recipe.count) {
        std::optional<generator::Attempt> attempt = workshop.next(allowance);
        if (!attempt) {
            made.shortfall =
                allowance.isCancelled() ? Shortfall::Cancelled : Shortfall::OutOfBudget;
            break;
        }
        allowance.spend(attempt->work);
        if (attempt->level && ids.insert(attempt->level->id).second) {
            made.levels.push_back(std::move(*attempt->level));
            drought = {};
            if (onProgress) {
                onProgress(static_cast<int>(made.levels.size()));
            }
        } else {
            drought = {drought.attempts + 1, drought.work + attempt->work};
            made.shortfall =
                drought.isTooLong(!ids.empty()) ? Shortfall::NotFound : Shortfall::None;
        }
    }
    return made;
}

} // namespace chainfall::solver
