#include "tests/solver/mixed_levels.h"

#include "model/goal.h"
#include "tests/support/random_keys.h"
#include "tests/support/random_pieces.h"

namespace chainfall::test {
namespace {

Color anyTile(Random& random, int colors)
{
    return random.oneIn(10) ? Color::Stone : nthColor(random.below(colors));
}

void paintTiles(Level& level, Random& random)
{
    const int colors = level.swaps == Swaps::Free ? random.between(2, 3) : random.between(3, 4);
    const int rows = level.swaps == Swaps::Free ? 2 : 4;
    for (const Cell cell : Area{{0, 0}, rows + 1, rows}) {
        setTile(level, cell,
                {.color = random.oneIn(12) ? Color::None : anyTile(random, colors),
                 .pattern = static_cast<std::uint8_t>(random.oneIn(6) ? random.between(1, 5) : 0),
                 .shiny = random.oneIn(15)});
    }
    for (int tiles = random.oneIn(3) ? random.between(1, 6) : 0; tiles > 0; --tiles) {
        const int column = random.below(level.cascade.width);
        level.cascade.feed[column].push_back(anyTile(random, colors));
    }
}

void chooseCascadeGoal(Goal& goal, Random& random)
{
    goal.clearAll = random.oneIn(2);
    if (!goal.clearAll && random.oneIn(2)) {
        const Color color = nthColor(random.below(3));
        goal.collect[color] = random.between(1, 7);
    } else if (!goal.clearAll) {
        goal.score = 100 * random.between(2, 12);
    }
}

} // namespace

Level withMoreStackKeys(Level level, Random& random)
{
    level.seed = random.below(1000);
    if (random.oneIn(60)) {
        level.board.reset();
        level.garbage.clear();
        level.goal = {.score = 30};
    }
    if (random.oneIn(4)) {
        level.cursor = Cell{random.below(5), random.below(12)};
    }
    if (random.oneIn(2)) {
        level.start = random.oneIn(2) ? Start::FirstInput : Start::FirstSwap;
    }
    drawPlainKeys(level, random);
    if (isEmpty(level.goal)) {
        level.goal.clearAll = true;
    }
    return level;
}

Level mixedCascadeLevel(Random& random)
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.seed = random.below(1000);
    level.cascade.width = random.between(5, 6);
    level.cascade.height = random.between(5, 6);
    level.fill = Fill::None;
    level.swaps = random.oneIn(3) ? Swaps::Free : Swaps::Matching;
    chooseCascadeGoal(level.goal, random);
    if (random.oneIn(4)) {
        level.colors = random.between(3, 5);
        level.cascade.shinyOneIn = random.between(1, 4);
    } else {
        paintTiles(level, random);
    }
    if (random.oneIn(4)) {
        sprinklePieces(level, {{}, 5, 4}, random);
    }
    drawPlainKeys(level, random);
    if (isEmpty(level.goal)) {
        level.goal.clearAll = true;
    }
    return level;
}

Level smallLevelWithPieces(Random& random)
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.seed = random.below(1000);
    level.cascade.width = level.cascade.height = 5;
    level.fill = Fill::None;
    level.colors = 4;
    level.swaps = random.oneIn(4) ? Swaps::Free : Swaps::Matching;
    paintTiles(level, random);
    sprinklePieces(level, level.swaps == Swaps::Free ? Area{{}, 3, 2} : Area{{}, 5, 4}, random);
    if (isEmpty(level.goal) || random.oneIn(5)) {
        chooseCascadeGoal(level.goal, random);
    }
    return level;
}

} // namespace chainfall::test
