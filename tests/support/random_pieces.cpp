#include "tests/support/random_pieces.h"

namespace chainfall::test {
namespace {

/// Returns whether there are any.
template <typename Change>
bool changeSomeCells(Area area, Random& random, Change change)
{
    const int count = random.oneIn(3) ? random.between(1, 1 + area.size() / 6) : 0;
    for (int left = count; left > 0; --left) {
        change(Cell{random.below(area.width), random.below(area.height)});
    }
    return count > 0;
}

} // namespace

void sprinklePieces(Level& level, Area area, Random& random)
{
    spellOutRandomBoard(level);
    const auto put = [&](std::initializer_list<Color> kinds) {
        return changeSomeCells(area, random, [&](Cell cell) {
            setTile(level, cell, {kinds.begin()[random.below(static_cast<int>(kinds.size()))]});
        });
    };
    const auto alter = [&](auto change) {
        return changeSomeCells(area, random, [&](Cell cell) {
            Tile tile = tileAt(level, cell);
            change(tile);
            setTile(level, cell, tile);
        });
    };
    const auto isWanted = [&](bool isThere) { return isThere && random.oneIn(2); };
    Goal& goal = level.goal;
    put({Color::Hole});
    put({Color::Prism, Color::Random});
    goal.remove.crates =
        isWanted(put({Color::Crate1, Color::Crate1, Color::Crate2, Color::Crate3}));
    goal.remove.ivy = isWanted(put({Color::Ivy}));
    if (isWanted(put({Color::Acorn}))) {
        level.cascade.feed[random.below(area.width)].push_back(Color::Acorn);
        goal.acorns = random.between(1, 2);
    }
    alter([&](Tile& tile) { tile.power = static_cast<Power>(random.between(1, 3)); });
    goal.remove.locks = isWanted(alter([](Tile& tile) { tile.locked = true; }));
    goal.remove.jelly = isWanted(changeSomeCells(area, random, [&](Cell cell) {
        level.cascade.jelly.set(cell, tileAt(level, cell).isHole() ? 0 : random.between(1, 2));
    }));
    if (random.oneIn(3)) {
        level.cascade.makePowers = true;
        level.cascade.lineClears = level.cascade.blasts = false;
    }
}

} // namespace chainfall::test
