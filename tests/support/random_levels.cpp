#include "tests/support/random_levels.h"

#include "tests/support/random_keys.h"
#include "tests/support/random_pieces.h"

namespace chainfall::test {
namespace {

std::optional<int> sometimes(Random& random, int low, int high)
{
    return random.oneIn(5) ? std::optional(random.between(low, high)) : std::nullopt;
}

template <typename Choice>
Choice anyOf(Random& random, std::initializer_list<Choice> choices)
{
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

Cell anyCellOf(Random& random, Area area)
{
    return {random.below(area.width), random.below(area.height)};
}

/// Mostly four colours, so that matches are common.
Color anyBlock(Random& random)
{
    return nthColor(random.below(random.oneIn(8) ? colorCount - 1 : 4));
}

Grid fullRows(Random& random, int width, int height)
{
    Grid rows(width);
    for (const Cell cell : Area{{0, 0}, width, height}) {
        rows.set(cell, anyBlock(random));
    }
    return rows;
}

Grid rowsWithGaps(Random& random, int width, int height)
{
    Grid rows = fullRows(random, width, height);
    for (int gaps = random.below(width * height / 2 + 1); gaps > 0; --gaps) {
        rows.set(anyCellOf(random, {{0, 0}, width, height}), Color::None);
    }
    return rows;
}

Swap anySwap(Random& random, const Level& level)
{
    const Area area = playAreaOf(level);
    if (level.rules == RuleSet::Cascade && random.oneIn(2)) {
        const Cell lower = anyCellOf(random, {area.at, area.width, area.height - 1});
        return {lower, lower.above()};
    }
    const int rows = random.oneIn(2) ? area.height / 2 : area.height;
    return Swap::rightOf(anyCellOf(random, {area.at, area.width - 1, rows}));
}

std::string anyText(Random& random)
{
    return anyOf(random, {"", "", "Lid", " spaced ", R"("quoted" \ // not a comment, ])",
                          "two\nlines\r\n\t\x01", "Grüße 落 🎲", "12"});
}

void addGoalAndLimits(Random& random, Level& level)
{
    level.goal.clearAll = random.oneIn(4);
    level.goal.chain = sometimes(random, 2, 5);
    level.goal.combo = sometimes(random, 4, 8);
    level.goal.score = sometimes(random, 1, 5000);
    level.goal.collect[random.pick(matchingColors)] = sometimes(random, 1, 20).value_or(0);
    level.goal.survive = sometimes(random, 1, 20);
    level.limits.moves = sometimes(random, 0, 60);
    level.limits.seconds = sometimes(random, 1, 30);
    level.limits.oneChain = random.oneIn(10);
}

void addSharedKeys(Random& random, Level& level)
{
    level.title = anyText(random);
    level.hint = anyText(random);
    level.clue = anyText(random);
    level.section = anyText(random);
    level.seed = random.oneIn(2) ? std::optional(random.next()) : std::nullopt;
    level.colors = sometimes(random, ranges::colors.low, ranges::colors.high);
    addGoalAndLimits(random, level);
    for (int tick = 1; random.oneIn(2); tick += random.between(1, 200)) {
        level.solution.push_back(anyOf<Move>(
            random, {{anySwap(random, level), {}}, {anySwap(random, level), tick}, {{}, tick}}));
    }
}

void addSlab(Random& random, Level& level, Grid& board)
{
    const int width = random.between(1, stack::columns);
    const Cell at{random.below(stack::columns - width + 1), random.below(board.height() + 3)};
    Garbage slab{{at, width, random.between(1, random.oneIn(6) ? 14 : 2)},
                 anyOf(random, {SlabKind::Plain, SlabKind::Plain, SlabKind::Metal})};
    const auto overlaps = [&](const Garbage& other) { return other.area.overlaps(slab.area); };
    if (!authoringAreaOf(level).contains(slab.area)
        || std::ranges::any_of(level.garbage, overlaps)) {
        return;
    }
    if (random.oneIn(2)) {
        slab.hides = fullRows(random, width, slab.area.height);
    }
    for (const Cell cell : slab.area) {
        board.set(cell, Color::None);
    }
    level.garbage.push_back(slab);
}

void addTileExtras(Random& random, CascadeOptions& options, const Grid& board)
{
    for (const Cell cell : board.area()) {
        if (canMatch(board.at(cell)) && random.oneIn(12)) {
            options.patterns.set(cell, random.between(1, CascadeOptions::highestPattern));
        }
        if (canMatch(board.at(cell)) && random.oneIn(30)) {
            options.shiny.insert(cell);
        }
    }
}

/// The values above suit long games. This brings in any key that they leave out.
void drawPlainKeysAtTimes(Level& level, Random& random)
{
    if (random.oneIn(4)) {
        drawPlainKeys(level, random);
    }
}

} // namespace

Level randomStackLevel(Random& random)
{
    Level level;
    addSharedKeys(random, level);
    if (!random.oneIn(5)) {
        const int height = random.between(0, random.oneIn(5) ? ranges::boardRows.high : 9);
        Grid board = rowsWithGaps(random, stack::columns, height);
        for (int slabs = random.below(6); slabs > 0; --slabs) {
            addSlab(random, level, board);
        }
        level.board = board;
    }
    level.fill = anyOf(random, {Fill::Random, Fill::Stone});
    level.swaps = anyOf(random, {Swaps::Live, Swaps::Live, Swaps::Settled});
    level.tempo = random.between(ranges::tempo.low, ranges::tempo.high);
    level.garbageBreak = anyOf(random, {GarbageBreak::Whole, GarbageBreak::Row});
    level.reveals = fullRows(random, stack::columns, random.below(3));
    if (random.oneIn(2)) {
        level.rise =
            Rise{sometimes(random, 1, 99), fullRows(random, stack::columns, random.below(3)),
                 sometimes(random, 1, 200).value_or(0), sometimes(random, 1, 200).value_or(0)};
    }
    while (random.oneIn(2)) {
        level.attacks.push_back({random.between(1, 600), random.between(1, stack::columns),
                                 sometimes(random, 2, 12).value_or(1),
                                 anyOf(random, {SlabKind::Plain, SlabKind::Metal})});
    }
    level.start = static_cast<Start>(sometimes(random, 1, 3).value_or(0));
    level.cursor = random.oneIn(3) ? std::optional(anySwap(random, level).first) : std::nullopt;
    level.goal.garbage = static_cast<GarbageGoal>(sometimes(random, 1, 2).value_or(0));
    level.goal.rows = sometimes(random, 1, 5);
    drawPlainKeysAtTimes(level, random);
    return level;
}

Level randomCascadeLevel(Random& random)
{
    Level level = defaultLevel(RuleSet::Cascade);
    CascadeOptions& options = level.cascade;
    if (!random.oneIn(4)) {
        options.width = random.between(ranges::cascadeSide.low, ranges::cascadeSide.high);
        options.height = random.between(ranges::cascadeSide.low, ranges::cascadeSide.high);
    }
    addSharedKeys(random, level);
    if (random.oneIn(2)) {
        const Grid board = rowsWithGaps(random, options.width, random.between(0, options.height));
        addTileExtras(random, options, board);
        level.board = board;
    }
    level.fill = anyOf(random, {Fill::Random, Fill::None});
    level.swaps = anyOf(random, {Swaps::Matching, Swaps::Matching, Swaps::Free});
    options.randomPatterns = sometimes(random, 1, CascadeOptions::highestPattern).value_or(0);
    options.shinyOneIn = sometimes(random, 1, 60);
    for (int tiles = sometimes(random, 1, 30).value_or(0); tiles > 0; --tiles) {
        const int column = random.below(options.width);
        options.feed[column].push_back(anyBlock(random));
    }
    options.lineClears = random.oneIn(2);
    options.blasts = random.oneIn(2);
    options.centisecondsPerTile = sometimes(random, 1, 1000).value_or(0);
    options.stuck = anyOf(random, {Stuck::Lose, Stuck::Shuffle});
    drawPlainKeysAtTimes(level, random);
    return level;
}

Level randomLevelWithPieces(Random& random)
{
    Level level = randomCascadeLevel(random);
    sprinklePieces(level, playAreaOf(level), random);
    return level;
}

Input randomInput(Random& random, const Level& level)
{
    const int ticksForSwap = level.rules == RuleSet::Stack ? 6 : 2;
    return {.swap =
                random.oneIn(ticksForSwap) ? std::optional(anySwap(random, level)) : std::nullopt,
            .raise = random.oneIn(150),
            .stirred = random.oneIn(50)};
}

Level randomLevelOfEitherRules(Random& random)
{
    if (random.oneIn(2)) {
        return randomStackLevel(random);
    }
    return random.oneIn(2) ? randomCascadeLevel(random) : randomLevelWithPieces(random);
}

Moves playAtRandom(Game& game, Random& random, int steps)
{
    Moves moves;
    for (int step = 0; step < steps && !game.isOver(); ++step) {
        const Input input = randomInput(random, game.level());
        const int tickBefore = game.tick();
        if (const Events events = game.step(input); events.swapped) {
            moves.push_back({events.swapped, game.tick()});
        }
        if (input.raise && game.level().rise && game.tick() > tickBefore) {
            moves.push_back({std::nullopt, game.tick()});
        }
    }
    return moves;
}

} // namespace chainfall::test
