#include "tests/solver/small_levels.h"

#include "formats/pack.h"
#include "model/script.h"
#include "tests/solver/mixed_levels.h"

#include <algorithm>

namespace chainfall::test {
namespace {

/// Builds a Stack level by dropping things into a few neighbouring columns.
class Builder {
public:
    Builder(Random& random, int width)
        : random_(random)
        , width_(width)
        , left_(random.between(0, stack::columns - width))
    {
        level.board = Grid();
        level.tempo = random.between(1, 10);
        level.fill = Fill::Stone;
        level.goal.clearAll = true;
        level.garbageBreak = random.oneIn(2) ? GarbageBreak::Whole : GarbageBreak::Row;
        level.swaps = random.oneIn(2) ? Swaps::Live : Swaps::Settled;
    }

    /// Three or four blocks of each colour, and now and then a stone.
    void dropSets(int colors)
    {
        std::vector<Color> blocks(random_.oneIn(4) ? 1 : 0, Color::Stone);
        for (int color = 0; color < colors; ++color) {
            blocks.insert(blocks.end(), random_.oneIn(4) ? 4 : 3, palette[color]);
        }
        random_.shuffle(blocks);
        for (const Color color : blocks) {
            drop(color);
        }
    }

    void dropAny(int blocks, int colors)
    {
        for (int block = 0; block < blocks; ++block) {
            drop(anyColor(colors));
        }
    }

    void dropStones(int rows)
    {
        for (const Cell cell : Area{{0, 0}, stack::columns, rows}) {
            level.board->set(cell, Color::Stone);
            heights_[cell.column] = cell.row + 1;
        }
    }

    void dropSlab(int colors)
    {
        Garbage slab{{{left_ + random_.below(width_ - 1), 0}, 0, random_.between(1, 2)}};
        slab.area.width = random_.between(1, std::min(3, stack::columns - slab.area.at.column));
        slab.kind = random_.oneIn(4) ? SlabKind::Metal : SlabKind::Plain;
        const auto under = std::span(heights_).subspan(slab.area.at.column, slab.area.width);
        slab.area.at.row = std::ranges::max(under);
        std::ranges::fill(under, slab.area.topRight().row + 1);
        if (random_.oneIn(3)) {
            level.reveals = anyRows({{0, 0}, stack::columns, random_.between(1, 3)}, colors);
        } else {
            slab.hides = anyRows({{0, 0}, slab.area.width, slab.area.height}, colors);
        }
        level.garbage.push_back(slab);
    }

    void leaveGaps()
    {
        for (int& height : heights_) {
            height += random_.below(2);
        }
    }

    Grid anyRows(Area area, int colors)
    {
        Grid rows(area.width);
        for (const Cell cell : area) {
            rows.set(cell, random_.oneIn(3) ? Color::Stone : anyColor(colors));
        }
        return rows;
    }

    Level level;

private:
    static constexpr std::array palette{Color::Red, Color::Shock, Color::Orange, Color::Yellow,
                                        Color::Green};

    Color anyColor(int colors) { return palette[random_.below(colors)]; }

    void drop(Color color)
    {
        const int column = left_ + random_.below(width_);
        if (heights_[column] < 20) {
            level.board->set({column, heights_[column]++}, color);
        }
    }

    Random& random_;
    int width_;
    int left_;
    std::array<int, stack::columns> heights_{};
};

void addGarbage(Builder& builder, Random& random)
{
    for (int slabs = random.between(1, 2); slabs > 0; --slabs) {
        const int colors = random.between(1, 2);
        builder.dropSlab(colors);
        builder.dropAny(random.below(3), colors);
    }
}

void chooseGoal(Level& level, Random& random)
{
    Goal& goal = level.goal;
    goal.clearAll = random.oneIn(3);
    level.limits.oneChain = random.oneIn(5);
    switch (random.below(level.garbage.empty() ? 4 : 6)) {
    case 0:
        goal.chain = 2;
        break;
    case 1:
        goal.combo = random.between(4, 6);
        break;
    case 2:
        goal.score = 10 * random.between(4, 12);
        break;
    case 3:
        goal.collect[Color::Red] = random.between(3, 4);
        goal.collect[Color::Shock] = random.between(0, 3);
        break;
    default:
        goal.garbage = random.oneIn(2) ? GarbageGoal::Cleared : GarbageGoal::Hit;
    }
}

void addClock(Builder& builder, Random& random)
{
    Level& level = builder.level;
    switch (random.below(4)) {
    case 0:
        level.limits.seconds = random.between(2, 4);
        break;
    case 1:
        level.goal.survive = random.between(1, 4);
        break;
    case 2:
        level.attacks = {{.tick = random.between(1, 60), .width = random.between(1, 4)}};
        break;
    default:
        level.rise = Rise{.speed = 99, .rows = builder.anyRows({{0, 0}, stack::columns, 1}, 2)};
        level.limits.seconds = 4;
        level.goal = {};
        level.goal.collect[Color::Red] = 4;
    }
}

Level randomCascade(Random& random)
{
    constexpr int side = 5;
    Level level = defaultLevel(RuleSet::Cascade);
    level.cascade.width = side;
    level.cascade.height = side;
    level.fill = Fill::None;
    level.swaps = random.oneIn(3) ? Swaps::Free : Swaps::Matching;
    level.cascade.lineClears = random.oneIn(4);
    level.board = Grid(side);
    const int rows = level.swaps == Swaps::Free ? 2 : 4;
    for (const Cell cell : Area{{0, 0}, rows + 1, rows}) {
        level.board->set(cell, nthColor(random.below(level.swaps == Swaps::Free ? 2 : 4)));
        level.cascade.patterns.set(cell, random.oneIn(6) ? 1 : 0);
    }
    if (random.oneIn(5)) {
        level.cascade.shiny.insert({1, 1});
    }
    if (level.swaps == Swaps::Matching) {
        level.cascade.feed[random.below(side)] = {Color::Red, Color::Green, Color::Red};
        level.goal.score = 100 * random.between(3, 9);
    } else {
        level.goal.clearAll = true;
    }
    if (level.swaps == Swaps::Matching && random.oneIn(3)) {
        level.fill = Fill::Random;
        level.seed = random.below(1000);
    }
    return level;
}

} // namespace

Level smallLevel(Flavor flavor, Seed seed)
{
    Random random(scramble(seed) + static_cast<int>(flavor));
    if (flavor == Flavor::Cascade) {
        return randomCascade(random);
    }
    if (flavor == Flavor::MixedCascade) {
        return mixedCascadeLevel(random);
    }
    if (flavor == Flavor::Pieces) {
        return smallLevelWithPieces(random);
    }
    if (flavor == Flavor::Mixed) {
        constexpr std::array bases{Flavor::Garbage,   Flavor::Tall,      Flavor::Goals,
                                   Flavor::Unsettled, Flavor::Unsettled, Flavor::Clock};
        const Flavor base = random.pick(bases);
        return withMoreStackKeys(smallLevel(base, random.next()), random);
    }
    Builder builder(random, random.between(2, 4));
    if (flavor == Flavor::Tall) {
        builder.dropStones(random.between(8, 10));
    }
    if (flavor == Flavor::Unsettled) {
        builder.dropAny(3, random.between(1, 2));
        builder.leaveGaps();
        builder.level.start = static_cast<Start>(random.below(4));
    }
    const int fewestColors = flavor == Flavor::Plain || flavor == Flavor::Goals ? 2 : 1;
    builder.dropSets(fewestColors + random.below(2));
    if (flavor == Flavor::Garbage || (flavor != Flavor::Plain && random.oneIn(3))) {
        addGarbage(builder, random);
    }
    if (flavor == Flavor::Goals) {
        chooseGoal(builder.level, random);
    }
    if (flavor == Flavor::Clock) {
        addClock(builder, random);
    }
    return builder.level;
}

Game crowdedGame(Seed seed)
{
    Random random(seed);
    Builder builder(random, random.between(3, stack::columns));
    const int colors = random.between(3, 5);
    for (int layers = random.between(1, 4); layers > 0; --layers) {
        builder.dropAny(random.between(10, 20), colors);
        if (random.oneIn(4)) {
            builder.dropSlab(colors);
        }
    }
    builder.level.goal = {};
    Game game(builder.level);
    settle(game);
    return game;
}

std::string describe(const Level& level)
{
    return writePack({.info = {}, .entries = {{level}}}).toStdString();
}

} // namespace chainfall::test
