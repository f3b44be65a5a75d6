#include "solver/design/polish.h"

#include "solver/design/cells.h"
#include "solver/design/tweaks.h"
#include "solver/purse.h"

#include <algorithm>

namespace chainfall::solver::design {
namespace {

/// What slabs hide stays as it is.
template <typename Recolor>
Level repainted(Level level, Recolor recolor)
{
    for (const Cell cell : blocksOf(level)) {
        level.board->set(cell, recolor(level.board->at(cell)));
    }
    return level;
}

std::vector<Level> mergersOf(const Level& level)
{
    const std::vector<Color> colors = colorsOf(level);
    std::vector<Level> mergers;
    for (const Color gone : colors) {
        for (const Color kept : colors) {
            Level merged =
                repainted(level, [=](Color color) { return color == gone ? kept : color; });
            const bool isRepeat = gone < kept && level.garbage.empty();
            if (!isRepeat && colorsOf(merged).size() < colors.size()) {
                mergers.push_back(std::move(merged));
            }
        }
    }
    std::ranges::stable_sort(mergers, std::greater(), symmetryOf);
    return mergers;
}

} // namespace

Variant withFewerColors(const Brief& brief, Variant variant, const Budget& budget)
{
    constexpr std::size_t enough = 2;
    const Purse purse(budget);
    const auto tryMerger = [&](const Level& merged) {
        const auto proved = purse.isEmpty() ? std::nullopt : brief.prove(merged, purse.rest());
        variant = proved.value_or(variant);
        return proved.has_value();
    };
    while (colorsOf(variant.level).size() > enough
           && std::ranges::any_of(mergersOf(variant.level), tryMerger)) {
    }
    return variant;
}

Variant inAuthorsColors(const Brief& brief, Variant variant, const Budget& budget)
{
    const auto costOf = [&](const Level& level) {
        int sum = 0;
        for (const Color color : colorsOf(level)) {
            sum += indexOf(color);
        }
        return std::pair(cellsThatDiffer(brief.level(), level).size(), sum);
    };
    Level best = variant.level;
    for (const Color one : matchingColors) {
        for (const Color other : matchingColors) {
            const Level traded = repainted(best, [=](Color color) {
                if (color == one) {
                    return other;
                }
                return color == other ? one : color;
            });
            best = costOf(traded) < costOf(best) ? traded : best;
        }
    }
    return brief.prove(best, budget).value_or(std::move(variant));
}

Variant withFewerBlocks(const Brief& brief, Variant variant, Random& random, const Budget& budget)
{
    constexpr int tries = 60;
    const Purse purse(budget);
    for (int left = tries; left > 0 && !purse.isEmpty(); --left) {
        const auto thinner = brief.prove(thinned(variant.level, random), purse.rest());
        if (thinner && thinner->profile.ways <= variant.profile.ways) {
            variant = *thinner;
        }
    }
    return variant;
}

} // namespace chainfall::solver::design
