#include "formats/peers/panel_attack.h"
#include "formats/peers/panel_origin.h"
#include "formats/peers/panel_text.h"
#include "formats/peers/released_rows.h"
#include "model/goal.h"
#include "model/stack/well.h"

namespace chainfall::peers {
namespace {

PuzzleType nearestTypeFor(const Level& level)
{
    const Goal& goal = level.goal;
    const bool isPractice = isEmpty(goal) && level.rise && level.garbage.empty();
    if (isPractice || (goal.garbage != GarbageGoal::None && !goal.clearAll)) {
        return PuzzleType::Clear;
    }
    return level.limits.oneChain ? PuzzleType::Chain : PuzzleType::Moves;
}

/// Only a slab as wide as the well can be taller than a row, and it then breaks a row at a time.
/// Slabs of one row that lie on each other break together.
std::vector<Garbage> nearestSlabs(const Level& level)
{
    std::vector<Garbage> slabs;
    for (const Garbage& slab : level.garbage) {
        if (slab.area.width == stack::columns && level.garbageBreak == GarbageBreak::Row) {
            slabs.push_back({slab.area, slab.kind, slab.hides});
            continue;
        }
        for (int row = slab.area.topRight().row; row >= slab.area.at.row; --row) {
            Garbage part{slab.area.rowAt(row), slab.kind, Grid(slab.area.width)};
            for (const Cell cell : part.area) {
                part.hides.set(part.area.offsetOf(cell), slab.hiddenAt(cell));
            }
            slabs.push_back(std::move(part));
        }
    }
    return slabs;
}

Grid nearestReveals(Level level, const std::vector<Garbage>& slabs)
{
    const auto hides = [](const Garbage& slab) { return !slab.hides.empty(); };
    if (std::ranges::none_of(slabs, hides) && (level.fill == Fill::Stone || slabs.empty())) {
        return level.reveals;
    }
    level.garbage = slabs;
    level.garbageBreak = GarbageBreak::Row;
    return releasedRowsOf(level);
}

} // namespace

std::optional<QString> misfitForPanelAttack(const Level& level)
{
    const auto isOneWide = [](const Garbage& slab) { return slab.area.width == 1; };
    if (std::ranges::any_of(level.garbage, isOneWide)) {
        return Formats::tr("a slab that is one cell wide");
    }
    if (level.board->height() > stack::visibleRows) {
        return Formats::tr("blocks above row %1").arg(stack::visibleRows);
    }
    return std::nullopt;
}

Level nearestInPanelAttack(const Level& level)
{
    Level nearest = panelAttackLevel(nearestTypeFor(level));
    nearest.section = level.section;
    nearest.hint = level.hint;
    nearest.board = level.board;
    nearest.garbage = nearestSlabs(level);
    nearest.reveals = nearestReveals(level, nearest.garbage);
    for (Garbage& slab : nearest.garbage) {
        slab.hides = {};
    }
    dropGoalWithoutGarbage(nearest);
    nearest.start = level.start;
    nearest.cursor = level.cursor;
    nearest.limits.moves = level.limits.moves == 0 ? std::nullopt : level.limits.moves;
    if (nearest.rise && level.rise) {
        nearest.rise = {
            .rows = level.rise->rows, .stop = level.rise->stop, .shake = level.rise->shake};
    } else if (nearest.rise) {
        nearest.rise->stop = secondsHeldStill * ticksPerSecond;
    }
    return nearest;
}

/// One key that Panel Attack does not know makes it drop the whole set, so none is added.
json::Object writePanelPuzzle(const Level& level, const std::string& recording)
{
    json::Object keys{
        {"Puzzle Type", wordOf(nearestTypeFor(level))},
        {"StartTiming", std::string(startTimings[static_cast<std::size_t>(level.start)])},
        {"Moves", level.limits.moves.value_or(0)},
    };
    const auto addText = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            keys.push_back({key, text});
        }
    };
    if (level.rise) {
        keys.push_back({"Stop", level.rise->stop});
        keys.push_back({"Shake", level.rise->shake});
    }
    addText("Stack", writePanelStack(level));
    addText("PanelBuffer", writePanelBuffer(level.rise.value_or(Rise()).rows));
    addText("GarbagePanelBuffer", writePanelBuffer(level.reveals));
    if (level.cursor) {
        keys.push_back({"CursorStartLeft", json::Object{{"Row", level.cursor->row + 1},
                                                        {"Column", level.cursor->column + 1}}});
    }
    addText("Help Description", level.hint);
    addText("Solution", recording);
    return keys;
}

QByteArray writePanelAttack(const std::vector<Level>& levels, const std::string& unnamedSet)
{
    std::vector<OutgoingPuzzle> puzzles;
    puzzles.reserve(levels.size());
    for (const Level& level : levels) {
        puzzles.push_back({level.id, level.section, writePanelPuzzle(level)});
    }
    return writePanelSets(std::move(puzzles), {}, unnamedSet);
}

} // namespace chainfall::peers
