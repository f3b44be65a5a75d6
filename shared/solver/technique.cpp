#include "solver/technique.h"

#include "model/script.h"
#include "solver/search/game_space.h"
#include "solver/solve.h"

#include <algorithm>
#include <map>

namespace chainfall::solver {
namespace {

using Walk = std::vector<WalkedMove>;

constexpr auto techniqueWords = std::to_array<std::string_view>(
    {"drop", "gap", "tower", "combo", "cross", "chain", "stone", "decoy", "quiet", "lid", "bridge",
     "supply", "link", "layer", "metal", "mirror", "flat"});

bool hasBlockAt(const Game& game, Cell cell)
{
    return playAreaOf(game.level()).contains(cell) && game.blockAt(cell) != Color::None;
}

bool hasSlabAt(const Game& game, Cell cell)
{
    return game.level().rules == RuleSet::Stack && stack::wholeArea.contains(cell)
           && game.stack().well().at(cell).isSlab();
}

/// Where a block that is let go in a cell comes to rest.
Cell landingFrom(const Game& game, Cell cell)
{
    while (cell.row > 0 && !hasBlockAt(game, cell.below()) && !hasSlabAt(game, cell.below())) {
        cell = cell.below();
    }
    return cell;
}

/// What the swap itself does, before anything clears.
void tagSwap(Techniques& found, const Game& game, Swap swap)
{
    for (const auto& [from, to] :
         {std::pair(swap.first, swap.second), std::pair(swap.second, swap.first)}) {
        if (!hasBlockAt(game, from)) {
            continue;
        }
        const bool isPushedOut = !hasBlockAt(game, to);
        const Cell landing = isPushedOut ? landingFrom(game, to) : to;
        if (to.row - landing.row >= 2) {
            found.insert(Technique::Drop);
        }
        if (isPushedOut && hasBlockAt(game, from.above())) {
            found.insert(Technique::Tower);
        }
        if (game.blockAt(from) == Color::Stone) {
            found.insert(Technique::Stone);
        }
        if (hasSlabAt(game, from.below()) || hasSlabAt(game, landing.below())) {
            found.insert(Technique::Bridge);
        }
    }
}

/// An empty cell with blocks on both sides in its row.
bool isGap(const Game& game, Cell cell)
{
    bool hasLeft = false;
    bool hasRight = false;
    for (const Cell other : playAreaOf(game.level()).rowAt(cell.row)) {
        hasLeft = hasLeft || (other.column < cell.column && hasBlockAt(game, other));
        hasRight = hasRight || (other.column > cell.column && hasBlockAt(game, other));
    }
    return hasLeft && hasRight && !hasBlockAt(game, cell) && !hasSlabAt(game, cell);
}

void tagClear(Techniques& found, const Game& start, const Clear& clear)
{
    for (const Cell cell : playAreaOf(start.level())) {
        if (clear.flat.contains(cell) && clear.upright.contains(cell)) {
            found.insert(Technique::Cross);
        }
        if (clear.flat.contains(cell) && isGap(start, cell)) {
            found.insert(Technique::Gap);
        }
    }
    if (clear.match.isCombo()) {
        found.insert(Technique::Combo);
    }
    if (clear.match.isLink()) {
        found.insert(Technique::Chain);
    }
    if (clear.match.isLink() && clear.followsRelease) {
        found.insert(Technique::Link);
    }
    if (!clear.upright.empty()) {
        found.erase(Technique::Flat);
    }
}

bool liesUnderBlock(const Level& level, const Garbage& slab)
{
    for (const Cell cell : slab.area.rowAt(slab.area.topRight().row + 1)) {
        if (tileAt(level, cell).color != Color::None) {
            return true;
        }
    }
    return false;
}

/// The ways in which slabs matter to a solution that hits one.
void tagSlabs(Techniques& found, const Level& level, const Game& end)
{
    std::set<SlabKind> kinds;
    for (const Garbage& slab : level.garbage) {
        kinds.insert(slab.kind);
        if (liesUnderBlock(level, slab)) {
            found.insert(Technique::Lid);
        }
        if (slab.area.height > 1 && level.garbageBreak == GarbageBreak::Row) {
            found.insert(Technique::Layer);
        }
    }
    if (kinds.size() > 1) {
        found.insert(Technique::Metal);
    }
    for (const Color color : matchingColors) {
        if (level.board && end.tally().cleared[color] > level.board->count(color)
            && !level.garbage.empty()) {
            found.insert(Technique::Supply);
        }
    }
}

/// Whether several first moves clear something, and each is proved to need more moves.
bool hasDecoys(const Walk& walk, const Budget& budget)
{
    const Game& start = walk.front().before;
    std::vector<Game> decoys;
    for (const Swap swap : usefulSwaps(start)) {
        Game next = start;
        swapAndSettle(next, swap);
        if (next.tally().matches > start.tally().matches) {
            decoys.push_back(next);
        }
    }
    const Options rest{.maxMoves = static_cast<int>(walk.size()) - 1,
                       .budget = {.states = 200'000, .threads = 1, .cancelled = budget.cancelled}};
    return decoys.size() >= 2 && walk.front().clears.empty()
           && std::ranges::all_of(decoys, [&](const Game& decoy) {
                  return solve(decoy, rest).status == Status::Unsolvable;
              });
}

/// Colours may be exchanged in pairs.
bool isOwnMirrorImage(const Game& game)
{
    const std::vector<std::string> rows = game.picture();
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    for (const std::string& row : rows) {
        left = std::min(left, row.find_first_not_of('.'));
        right = std::max(right, row.find_last_not_of('.') + 1);
    }
    const auto isColor = [](char letter) {
        return canMatch(colorOfLetter(letter).value_or(Color::None));
    };
    std::map<char, char> images;
    for (const std::string& row : rows) {
        for (std::size_t column = left; column < right; ++column) {
            const char letter = row[column];
            const char image = row[left + right - 1 - column];
            if (images.try_emplace(letter, image).first->second != image
                || (letter != image && !isColor(letter))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::string_view wordOf(Technique technique)
{
    return techniqueWords.at(static_cast<std::size_t>(technique));
}

std::optional<Technique> techniqueNamed(std::string_view word)
{
    const auto index = std::ranges::find(techniqueWords, word) - techniqueWords.begin();
    return index < std::ssize(techniqueWords) ? std::optional(static_cast<Technique>(index))
                                              : std::nullopt;
}

Techniques techniquesOf(const Walk& solution, const Budget& budget)
{
    if (solution.empty()) {
        return {};
    }
    const Game& start = solution.front().before;
    Techniques found{Technique::Flat};
    int quietMoves = 0;
    bool hitsSlab = false;
    for (const WalkedMove& move : solution) {
        tagSwap(found, move.before, move.swap);
        for (const Clear& clear : move.clears) {
            tagClear(found, start, clear);
            hitsSlab = hitsSlab || clear.match.slabCells > 0;
        }
        quietMoves += move.clears.empty() ? 1 : 0;
    }
    if (quietMoves >= 2) {
        found.insert(Technique::Quiet);
    }
    if (quietMoves == std::ssize(solution)) {
        found.erase(Technique::Flat);
    }
    if (hitsSlab) {
        Game end = solution.back().before;
        swapAndSettle(end, solution.back().swap);
        tagSlabs(found, start.level(), end);
    }
    if (hasDecoys(solution, budget)) {
        found.insert(Technique::Decoy);
    }
    if (isOwnMirrorImage(start)) {
        found.insert(Technique::Mirror);
    }
    return found;
}

} // namespace chainfall::solver
