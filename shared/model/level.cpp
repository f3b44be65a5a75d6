#include "model/level.h"

#include "model/keys.h"
#include "model/picture.h"
#include "model/stack/well.h"
#include "model/validate.h"

#include <algorithm>

namespace chainfall {
namespace {

/// Each row of each slab may break at another moment, and so use up a row of its own.
int mostRevealsNeeded(const Level& level)
{
    int rows = 0;
    for (const Garbage& slab : level.garbage) {
        rows += slab.hides.empty() ? slab.area.height : 0;
    }
    for (const Attack& attack : level.attacks) {
        rows += attack.height;
    }
    return rows;
}

} // namespace

Level defaultLevel(RuleSet rules)
{
    Level level;
    level.rules = rules;
    level.swaps = rules == RuleSet::Stack ? Swaps::Live : Swaps::Matching;
    return level;
}

Area playAreaOf(const Level& level)
{
    return level.rules == RuleSet::Stack ? stack::visibleArea
                                         : Area{{0, 0}, level.cascade.width, level.cascade.height};
}

Area authoringAreaOf(const Level& level)
{
    return level.rules == RuleSet::Stack ? Area{{0, 0}, stack::columns, ranges::boardRows.high}
                                         : playAreaOf(level);
}

Tile tileAt(const Level& level, Cell cell)
{
    return {.color = level.board ? level.board->at(cell) : Color::None,
            .pattern = level.cascade.patterns.at(cell),
            .shiny = level.cascade.shiny.contains(cell),
            .power = level.cascade.powers.at(cell),
            .locked = level.cascade.locks.contains(cell)};
}

void setTile(Level& level, Cell cell, Tile tile)
{
    if (!level.board || level.board->empty()) {
        level.board = Grid(playAreaOf(level).width);
    }
    level.board->set(cell, tile.color);
    if (level.rules != RuleSet::Cascade) {
        return;
    }
    tile = withoutMisfits(tile);
    level.cascade.patterns.set(cell, tile.pattern);
    level.cascade.shiny.set(cell, tile.shiny);
    level.cascade.powers.set(cell, tile.power);
    level.cascade.locks.set(cell, tile.locked);
    if (tile.isHole()) {
        level.cascade.jelly.set(cell, 0);
    }
}

Tile withoutMisfits(Tile tile)
{
    return canMatch(tile.color)
               ? tile
               : Tile{.color = tile.color, .locked = tile.locked && tile.color == Color::Random};
}

void spellOutRandomBoard(Level& level)
{
    if (level.rules == RuleSet::Cascade && !level.board) {
        level.board = Grid(level.cascade.width);
        for (const Cell cell : playAreaOf(level)) {
            level.board->set(cell, Color::Random);
        }
    }
}

bool startsAtRandom(const Level& level)
{
    return !level.board
           || (level.rules == RuleSet::Cascade && level.board->count(Color::Random) > 0);
}

bool hasPieceLetters(const Level& level)
{
    const auto feedsPiece = [](const auto& feed) { return std::ranges::any_of(feed, isPiece); };
    return level.rules == RuleSet::Cascade
           && ((level.board && level.board->hasPiece())
               || std::ranges::any_of(level.cascade.feed, feedsPiece));
}

bool hasPieces(const Level& level)
{
    const CascadeOptions& options = level.cascade;
    return hasPieceLetters(level) || options.makePowers
           || !(options.powers.cells() | options.locks | options.jelly.cells()).empty();
}

std::optional<int> slabIndexAt(const Level& level, Cell cell)
{
    for (int index = 0; index < std::ssize(level.garbage); ++index) {
        if (level.garbage[index].area.contains(cell)) {
            return index;
        }
    }
    return std::nullopt;
}

int heightOf(const Level& level)
{
    if (level.rules == RuleSet::Cascade) {
        return level.cascade.height;
    }
    int height = level.board ? level.board->height() : 0;
    for (const Garbage& slab : level.garbage) {
        height = std::max(height, slab.area.topRight().row + 1);
    }
    return height;
}

Area usedAreaOf(const Level& level)
{
    return {{0, 0}, playAreaOf(level).width, heightOf(level)};
}

std::vector<std::string> pictureOf(const Level& level)
{
    if (!level.board) {
        return {};
    }
    return lettersIn(usedAreaOf(level), [&](Cell cell) {
        return slabIndexAt(level, cell) ? slabLetter : letterOf(level.board->at(cell));
    });
}

Level playedPartOf(Level level)
{
    for (const KeySpec& key : levelKeys()) {
        if (key.role == KeyRole::Describes) {
            key.reset(level);
        }
    }
    return level;
}

bool runsOnClock(const Level& level)
{
    return level.rise || !level.attacks.empty() || level.limits.seconds || level.goal.survive;
}

bool refillsAtRandom(const Level& level)
{
    return level.rules == RuleSet::Cascade && level.fill == Fill::Random;
}

bool dependsOnChance(const Level& level)
{
    if (level.seed) {
        return false;
    }
    if (startsAtRandom(level) || level.cascade.stuck == Stuck::Shuffle) {
        return true;
    }
    const bool rowsCanRunOut = level.rules == RuleSet::Cascade || level.rise
                               || (level.attacksRepeat && !level.attacks.empty())
                               || mostRevealsNeeded(level) > level.reveals.height();
    return level.fill == Fill::Random && rowsCanRunOut;
}

Seed seedFor(const Level& level)
{
    return level.seed ? *level.seed : freshSeed();
}

SharedLevel::SharedLevel(Level level)
{
    std::ranges::stable_sort(level.attacks, {}, &Attack::tick);
    level_ = std::make_shared<const Level>(std::move(level));
}

} // namespace chainfall
