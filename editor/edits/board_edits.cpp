#include "editor/edits/board_edits.h"

#include "editor/edits/board_facts.h"
#include "editor/edits/pieces.h"
#include "model/cascade/tile_supply.h"
#include "model/keys.h"
#include "model/position.h"

#include <algorithm>

namespace chainfall::editor {
namespace {

/// A solution that would leave the board is dropped.
template <typename MoveCell>
void moveSolution(Level& level, MoveCell moveCell)
{
    for (Move& move : level.solution) {
        if (move.swap) {
            move.swap = Swap::between(moveCell(move.swap->first), moveCell(move.swap->second));
        }
    }
    if (std::ranges::any_of(level.solution, [&](const Move& move) {
            return move.swap && !fitsBoard(level, *move.swap);
        })) {
        level.solution.clear();
    }
}

} // namespace

void mirror(Level& level)
{
    const Area area = authoringAreaOf(level);
    mirrorArea(level, area);
    level.reveals = level.reveals.mirrored();
    if (level.rise) {
        level.rise->rows = level.rise->rows.mirrored();
    }
    std::reverse(level.cascade.feed.begin(), level.cascade.feed.begin() + area.width);
    if (level.cursor) {
        level.cursor->column = area.width - 2 - level.cursor->column;
    }
    moveSolution(level, [&](Cell cell) { return Cell{area.width - 1 - cell.column, cell.row}; });
}

bool mirrorArea(Level& level, Area area)
{
    Level flipped = level;
    keepDealtBoard(flipped);
    if (!put(flipped, lift(flipped, area).mirroredIn(area))) {
        return false;
    }
    level = std::move(flipped);
    return true;
}

bool moveShownArea(Level& level, Area area, int columns, int rows)
{
    Level moved = level;
    if (columns != 0 || rows != 0) {
        keepDealtBoard(moved);
    }
    if (!moveArea(moved, area, columns, rows)) {
        return false;
    }
    level = std::move(moved);
    return true;
}

void eraseShownArea(Level& level, Area area)
{
    keepDealtBoard(level);
    lift(level, area);
}

bool putOnShownBoard(Level& level, const Pieces& pieces)
{
    Level filled = level;
    keepDealtBoard(filled);
    if (!put(filled, pieces)) {
        return false;
    }
    level = std::move(filled);
    return true;
}

bool shift(Level& level, int columns, int rows)
{
    if (!moveShownArea(level, authoringAreaOf(level), columns, rows)) {
        return false;
    }
    moveSolution(level, [&](Cell cell) { return Cell{cell.column + columns, cell.row}; });
    return true;
}

void letFall(Level& level)
{
    if (level.rules == RuleSet::Cascade) {
        return cascade::letTilesFall(level);
    }
    for (auto cells = floatingCells(level); !cells.empty(); cells = floatingCells(level)) {
        const Cell cell = cells.front();
        if (const auto slab = slabIndexAt(level, cell)) {
            moveSlab(level, *slab, level.garbage[*slab].area.at.below());
        } else {
            moveArea(level, {cell}, 0, -1);
        }
    }
}

void propUp(Level& level)
{
    for (auto cells = floatingCells(level); !cells.empty(); cells = floatingCells(level)) {
        Cell cell = cells.front();
        if (const auto slab = slabIndexAt(level, cell)) {
            cell.column += level.garbage[*slab].area.width / 2;
        }
        while (tileAt(level, cell.below()).isHole()) {
            cell = cell.below();
        }
        setTile(level, cell.below(), {Color::Stone});
    }
}

void keepDealtBoard(Level& level)
{
    if (level.board || !level.seed) {
        return;
    }
    const Level dealt = levelFromPosition(Game(level, *level.seed));
    for (const Cell cell : playAreaOf(level)) {
        setTile(level, cell, tileAt(dealt, cell));
    }
}

bool exchange(Level& level, Cell one, Cell other)
{
    if (slabIndexAt(level, one) || slabIndexAt(level, other)) {
        return false;
    }
    if (tileAt(level, one) != tileAt(level, other)) {
        spellOutRandomBoard(level);
        const Tile first = tileAt(level, one);
        setTile(level, one, tileAt(level, other));
        setTile(level, other, first);
    }
    return true;
}

void swapColors(Level& level, Color one, Color other)
{
    keepDealtBoard(level);
    const auto swapped = [&](Color color) {
        if (color == one || color == other) {
            return color == one ? other : one;
        }
        return color;
    };
    const auto recolor = [&](Grid& rows) {
        for (const Cell cell : rows.area()) {
            rows.set(cell, swapped(rows.at(cell)));
        }
    };
    for (Block block : piecesIn(level, authoringAreaOf(level)).blocks) {
        block.color = swapped(block.color);
        setBlock(level, block);
    }
    for (Garbage& slab : level.garbage) {
        recolor(slab.hides);
    }
    recolor(level.reveals);
    if (level.rise) {
        recolor(level.rise->rows);
    }
    for (std::vector<Color>& feed : level.cascade.feed) {
        std::ranges::transform(feed, feed.begin(), swapped);
    }
    if (canMatch(one) && canMatch(other)) {
        std::swap(level.goal.collect[one], level.goal.collect[other]);
    }
}

void clearBoard(Level& level)
{
    lift(level, authoringAreaOf(level));
    level.solution.clear();
}

void resizeBoard(Level& level, int width, int height)
{
    const Area before = authoringAreaOf(level);
    const bool growsAtRandom = startsAtRandom(level);
    Pieces pieces = lift(level, before);
    for (const Cell cell : Area{{0, 0}, width, height}) {
        if (level.board && growsAtRandom && !before.contains(cell)) {
            pieces.blocks.emplace_back(cell, Color::Random);
        }
    }
    level.cascade.width = width;
    level.cascade.height = height;
    std::fill(level.cascade.feed.begin() + width, level.cascade.feed.end(), std::vector<Color>());
    putWhatFits(level, pieces);
    moveSolution(level, std::identity());
}

void changeRules(Level& level, RuleSet rules)
{
    if (rules == level.rules) {
        return;
    }
    Level changed = defaultLevel(rules);
    for (const KeySpec& key : levelKeys()) {
        const bool meansTheSame = !key.rules && key.rulesOfWords.empty();
        if (meansTheSame && key.name != "rules" && key.name != "board") {
            key.member.copy(changed, level);
        }
    }
    if (level.board) {
        changed.board = Grid(playAreaOf(changed).width);
        changed.fill = rules == RuleSet::Cascade ? Fill::None : Fill::Random;
        changed.swaps = rules == RuleSet::Cascade ? Swaps::Matching : Swaps::Settled;
        putWhatFits(changed, piecesIn(level, authoringAreaOf(level)));
    }
    takePlayedPart(level, changed);
}

void takePlayedPart(Level& level, const Level& from)
{
    Level taken = playedPartOf(from);
    for (const KeySpec& key : levelKeys()) {
        if (key.role == KeyRole::Describes && key.name != "solution") {
            key.member.copy(taken, level);
        }
    }
    taken.unknownKeys = level.unknownKeys;
    level = std::move(taken);
}

} // namespace chainfall::editor
