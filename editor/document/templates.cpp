#include "editor/document/templates.h"

#include <QUuid>

namespace chainfall::editor {
namespace {

struct Templates {
    Q_DECLARE_TR_FUNCTIONS(Templates)
};

Level emptyPuzzle()
{
    Level level;
    level.board = Grid();
    level.swaps = Swaps::Settled;
    level.goal.clearAll = true;
    level.limits.moves = 3;
    return level;
}

/// It begins as a small puzzle that works, to show what a slab does.
Level garbagePuzzle()
{
    Level level = emptyPuzzle();
    Garbage slab{{{0, 1}, 3, 1}, SlabKind::Plain, Grid(3)};
    for (const Cell cell : Area{{0, 0}, 3, 1}) {
        slab.hides.set(cell, Color::Green);
    }
    level.garbage = {slab};
    for (const int column : {0, 1, 3}) {
        level.board->set({column, 0}, Color::Red);
    }
    level.goal.garbage = GarbageGoal::Cleared;
    level.fill = Fill::Stone;
    level.limits.moves = 1;
    return level;
}

Level chainChallenge()
{
    Level level = emptyPuzzle();
    level.swaps = Swaps::Live;
    level.start = Start::FirstSwap;
    level.limits = {.oneChain = true};
    return level;
}

Level risingStage()
{
    Level level;
    level.tempo = 3;
    level.rise = Rise{};
    level.start = Start::Countdown;
    level.goal.rows = 15;
    return level;
}

Level cascadePuzzle()
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.cascade.width = level.cascade.height = 6;
    level.board = Grid(level.cascade.width);
    level.fill = Fill::None;
    level.goal.clearAll = true;
    level.limits.moves = 3;
    return level;
}

Level cascadeStage()
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.cascade.stuck = Stuck::Shuffle;
    level.goal.score = 5000;
    level.limits.moves = 15;
    return level;
}

/// A stage with powers, whose board is drawn in the letters of the file format, with dots for
/// random tiles.
Level shapedStage(std::initializer_list<std::string_view> rows, int moves)
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.cascade.width = static_cast<int>(rows.begin()->size());
    level.cascade.height = static_cast<int>(rows.size());
    for (const Cell cell : playAreaOf(level)) {
        const char letter = std::rbegin(rows)[cell.row][cell.column];
        setTile(level, cell, {letter == '.' ? Color::Random : *kindOfLetter(letter)});
    }
    level.cascade.makePowers = true;
    level.cascade.stuck = Stuck::Shuffle;
    level.colors = 5;
    level.limits.moves = moves;
    return level;
}

Level jellyStage()
{
    Level level = shapedStage({"--....--", "-......-", "........", "........", "........",
                               "........", "-......-", "--....--"},
                              16);
    for (const Cell cell : Area{{1, 2}, 6, 4}) {
        level.cascade.jelly.set(cell, Area{{3, 3}, 2, 2}.contains(cell) ? 2 : 1);
    }
    level.goal.remove.jelly = true;
    return level;
}

Level crateStage()
{
    Level level = shapedStage({"-......-", "........", "........", "........", "........",
                               "1......1", "211..112", "-222222-"},
                              20);
    level.goal.remove.crates = true;
    return level;
}

Level acornStage()
{
    Level level = shapedStage(
        {".A...A.", ".......", ".......", ".......", ".......", ".......", "-.....-", "--...--"},
        20);
    level.goal.acorns = 2;
    return level;
}

} // namespace

std::vector<Template> levelTemplates()
{
    return {
        {"puzzle", Templates::tr("&Puzzle"), emptyPuzzle()},
        {"garbagePuzzle", Templates::tr("&Garbage Puzzle"), garbagePuzzle()},
        {"chainChallenge", Templates::tr("&Chain Challenge"), chainChallenge()},
        {"risingStage", Templates::tr("&Rising Stage"), risingStage()},
        {"cascadePuzzle", Templates::tr("C&ascade Puzzle"), cascadePuzzle()},
        {"cascadeStage", Templates::tr("Cascade &Stage"), cascadeStage()},
        {"jellyStage", Templates::tr("&Jelly Stage"), jellyStage()},
        {"crateStage", Templates::tr("Cra&te Stage"), crateStage()},
        {"acornStage", Templates::tr("Ac&orn Stage"), acornStage()},
    };
}

std::string newId()
{
    constexpr int hexDigits = 10;
    return QUuid::createUuid().toString(QUuid::Id128).left(hexDigits).toStdString();
}

Pack newPack()
{
    Level level = emptyPuzzle();
    level.id = newId();
    return {{.id = "pack-" + newId()}, {{level}}};
}

} // namespace chainfall::editor
