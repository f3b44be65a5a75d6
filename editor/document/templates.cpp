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
