#include "formats/json/writer.h"
#include "formats/peers/panel_attack.h"
#include "formats/peers/panel_text.h"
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

/// Only a slab as wide as the well can be taller than a row, and none hides blocks of its own.
std::vector<Garbage> nearestSlabs(const std::vector<Garbage>& garbage)
{
    std::vector<Garbage> slabs;
    for (const Garbage& slab : garbage) {
        if (slab.area.width == stack::columns) {
            slabs.push_back({slab.area, slab.kind});
            continue;
        }
        for (int row = slab.area.topRight().row; row >= slab.area.at.row; --row) {
            slabs.push_back({slab.area.rowAt(row), slab.kind});
        }
    }
    return slabs;
}

/// One key that Panel Attack does not know makes it drop the whole set, so none is added.
json::Object puzzleOf(const Level& level)
{
    json::Object keys{
        {"Puzzle Type", wordOf(nearestTypeFor(level))},
        {"StartTiming", std::string(startTimings[static_cast<std::size_t>(level.start)])},
        {"Moves", level.limits.moves.value_or(0)},
        {"Stack", writePanelStack(level)},
    };
    const auto addText = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            keys.push_back({key, text});
        }
    };
    if (level.rise) {
        keys.push_back({"Stop", level.rise->stop});
        keys.push_back({"Shake", level.rise->shake});
        addText("PanelBuffer", writePanelBuffer(level.rise->rows));
    }
    addText("GarbagePanelBuffer", writePanelBuffer(level.reveals));
    if (level.cursor) {
        keys.push_back({"CursorStartLeft", json::Object{{"Row", level.cursor->row + 1},
                                                        {"Column", level.cursor->column + 1}}});
    }
    addText("Help Description", level.hint);
    return keys;
}

} // namespace

std::optional<QString> misfitForPanelAttack(const Level& level)
{
    const auto isOneWide = [](const Garbage& slab) { return slab.area.width == 1; };
    if (std::ranges::any_of(level.garbage, isOneWide)) {
        return Formats::tr("a slab that is one cell wide");
    }
    return std::nullopt;
}

Level nearestInPanelAttack(const Level& level)
{
    Level nearest = panelAttackLevel(nearestTypeFor(level));
    nearest.section = level.section;
    nearest.hint = level.hint;
    nearest.board = level.board;
    nearest.garbage = nearestSlabs(level.garbage);
    dropGoalWithoutGarbage(nearest);
    nearest.reveals = level.reveals;
    nearest.start = level.start;
    nearest.cursor = level.cursor;
    nearest.limits.moves = level.limits.moves == 0 ? std::nullopt : level.limits.moves;
    if (nearest.rise && level.rise) {
        nearest.rise = {
            .rows = level.rise->rows, .stop = level.rise->stop, .shake = level.rise->shake};
    }
    return nearest;
}

QByteArray writePanelAttack(const std::vector<Level>& levels, const std::string& unnamedSet)
{
    json::Array sets;
    for (auto level = levels.begin(); level != levels.end();) {
        const std::string& section = level->section;
        json::Array puzzles;
        for (; level != levels.end() && level->section == section; ++level) {
            puzzles.emplace_back(puzzleOf(*level));
        }
        sets.emplace_back(json::Object{{"Set Name", section.empty() ? unnamedSet : section},
                                       {"Puzzles", std::move(puzzles)}});
    }
    return QByteArray::fromStdString(json::write(
        json::Object{{"Version", panelAttackVersion}, {"Puzzle Sets", std::move(sets)}}));
}

} // namespace chainfall::peers
