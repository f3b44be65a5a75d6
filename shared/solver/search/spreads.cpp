#include "solver/search/spreads.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

/// Beyond this many, trying each costs more than the bound saves.
constexpr std::size_t mostReleases = 64;

bool hidesItsOwn(const stack::Well& well, const stack::Slab& slab)
{
    return well.at(slab.area().at).color != Color::None;
}

/// Which slab gets which of the level's rows depends on the order in which they break.
bool revealsAreForeseeable(const Game& game)
{
    const stack::Well& well = game.stack().well();
    const auto takers = std::ranges::count_if(
        well.slabs(), [&](const stack::Slab& slab) { return !hidesItsOwn(well, slab); });
    const bool onlyStonesAreLeft =
        game.level().fill == Fill::Stone
        && game.stack().supply().revealsUsed() >= game.level().reveals.height();
    return takers <= 1 || onlyStonesAreLeft;
}

/// Each release so far, with each number of this slab's rows that can break.
std::vector<Spreads> withReleasesOf(const stack::Slab& slab, std::vector<Spreads> releases,
                                    const Game& game)
{
    const stack::Well& well = game.stack().well();
    stack::RowSupply supply = game.stack().supply();
    std::vector<Spreads> broken = releases;
    bool addsBlocks = false;
    for (int row = slab.row; row < slab.row + slab.height; ++row) {
        const bool isHidden = hidesItsOwn(well, slab);
        const stack::Row revealed = isHidden ? stack::Row{} : supply.nextReveal(game.level());
        for (const Cell cell : slab.area().rowAt(row)) {
            const Color color = isHidden ? well.at(cell).color : revealed[cell.column];
            if (canMatch(color)) {
                addsBlocks = true;
                std::ranges::for_each(broken, [&](Spreads& one) { one[color].add(cell.column); });
            }
        }
        const bool canEndHere =
            game.level().garbageBreak == GarbageBreak::Row || row + 1 == slab.row + slab.height;
        if (canEndHere && addsBlocks) {
            releases.insert(releases.end(), broken.begin(), broken.end());
            addsBlocks = false;
        }
    }
    return releases;
}

} // namespace

Spreads spreadsOf(const stack::Well& well)
{
    Spreads spreads;
    for (const Cell cell : well.usedArea()) {
        if (const stack::Square& square = well.at(cell);
            square.isBlock() && canMatch(square.color)) {
            spreads[square.color].add(cell.column);
        }
    }
    return spreads;
}

std::vector<Spreads> possibleReleases(const Game& game)
{
    const Level& level = game.level();
    if (level.rules != RuleSet::Stack || !level.goal.clearAll || level.rise
        || !level.attacks.empty() || !revealsAreForeseeable(game)) {
        return {};
    }
    std::vector<Spreads> releases(1);
    for (const stack::Slab& slab : game.stack().well().slabs()) {
        releases = withReleasesOf(slab, std::move(releases), game);
        if (releases.size() > mostReleases) {
            return {};
        }
    }
    return releases;
}

} // namespace chainfall::solver
