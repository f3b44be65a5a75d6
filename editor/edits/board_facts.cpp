#include "editor/edits/board_facts.h"

#include "model/cascade/runs.h"
#include "model/stack/matching.h"
#include "model/stack/motion.h"

namespace chainfall::editor {
namespace {

template <typename Test>
std::vector<Cell> usedCellsWhere(const Level& level, Test test)
{
    std::vector<Cell> cells;
    for (const Cell cell : usedAreaOf(level)) {
        if (test(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

std::vector<Cell> floatingCells(const Level& level)
{
    if (level.rules == RuleSet::Stack) {
        const stack::Well well = stack::authoredWell(level);
        return usedCellsWhere(level, [&](Cell cell) { return stack::isFloating(well, cell); });
    }
    const cascade::Board board = cascade::authoredBoard(level);
    return usedCellsWhere(level, [&](Cell cell) { return cascade::isFloating(board, cell); });
}

std::vector<Cell> matchedCells(const Level& level)
{
    const CellSet match = level.rules == RuleSet::Stack
                              ? stack::findMatch(stack::authoredWell(level))
                              : cascade::findRuns(cascade::authoredBoard(level)).all;
    return usedCellsWhere(level, [&](Cell cell) { return match.contains(cell); });
}

bool isBlank(const Level& level)
{
    return level.board && level.board->empty() && level.garbage.empty() && !level.rise;
}

} // namespace chainfall::editor
