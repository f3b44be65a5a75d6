#include "game/coach/techniques.h"

#include "view/wording.h"

namespace chainfall::game {
namespace {

struct TechniqueRow {
    const char* explanation;
    const char* pack;
    const char* lesson;
};

constexpr const char* lessons = ":/packs/1-lessons.json";
constexpr const char* stackPuzzles = ":/packs/2-stack-puzzles.json";
constexpr const char* garbagePuzzles = ":/packs/3-garbage-puzzles.json";

/// In the order of `Technique`.
constexpr std::array<TechniqueRow, solver::trainedTechniques> techniqueRows{{
    {QT_TRANSLATE_NOOP("Techniques", "Push a block off an edge, and let it fall."), lessons,
     "over-the-edge"},
    {QT_TRANSLATE_NOOP("Techniques", "Run a line through a gap in the heap."), lessons,
     "over-the-edge"},
    {QT_TRANSLATE_NOOP("Techniques", "Pull a block out from under others."), lessons, "tablecloth"},
    {QT_TRANSLATE_NOOP("Techniques", "Clear four or more blocks at once."), lessons, "high-five"},
    {QT_TRANSLATE_NOOP("Techniques", "Clear two lines that meet."), stackPuzzles, "tee-time"},
    {QT_TRANSLATE_NOOP("Techniques", "Let one clear set off the next."), lessons, "knock-on"},
    {QT_TRANSLATE_NOOP("Techniques", "Move a stone out of the way, or into it."), lessons,
     "stones"},
    {QT_TRANSLATE_NOOP("Techniques", "Pass over the clears that tempt you."), lessons, "chimney"},
    {QT_TRANSLATE_NOOP("Techniques", "Prepare with moves that clear nothing."), lessons,
     "step-by-step"},
    {QT_TRANSLATE_NOOP("Techniques", "Break a slab to bring down what lies on it."), lessons,
     "under-the-lid"},
    {QT_TRANSLATE_NOOP("Techniques", "Move a block onto a slab, or off it."), garbagePuzzles,
     "footbridge"},
    {QT_TRANSLATE_NOOP("Techniques", "Use the blocks that a slab hides."), lessons,
     "hidden-blocks"},
    {QT_TRANSLATE_NOOP("Techniques", "Run a chain on through a breaking slab."), lessons,
     "avalanche"},
    {QT_TRANSLATE_NOOP("Techniques", "Break a tall slab row by row."), garbagePuzzles, "onion"},
    {QT_TRANSLATE_NOOP("Techniques", "Give metal and plain slabs hits of their own."), lessons,
     "sheet-metal"},
}};

const TechniqueRow& rowOf(solver::Technique technique)
{
    return techniqueRows.at(static_cast<std::size_t>(technique));
}

} // namespace

QString nameOfTechnique(solver::Technique technique)
{
    return nameOfTag(wordOf(technique));
}

QString explanationOf(solver::Technique technique)
{
    return QCoreApplication::translate("Techniques", rowOf(technique).explanation);
}

Lesson lessonFor(std::optional<solver::Technique> technique)
{
    const TechniqueRow& row = rowOf(technique.value_or(solver::Technique::Quiet));
    return {QLatin1String(row.pack), QLatin1String(row.lesson)};
}

} // namespace chainfall::game
