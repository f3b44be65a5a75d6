#include "solver/bots/worth.h"

#include <algorithm>

namespace chainfall::solver::bots {
namespace {

using cascade::Board;

constexpr int forLayer = 10;
constexpr int forTile = 4;
constexpr int pointsForUnit = 15;

int coverOf(const Tile& tile)
{
    return layersOf(tile.color) + (tile.locked ? 1 : 0);
}

template <typename Count>
int sumOver(const Board& board, Count count)
{
    int sum = 0;
    for (const Cell cell : board.area()) {
        sum += count(board.at(cell));
    }
    return sum;
}

/// Jelly with little around it is the hardest to reach, so it is best taken when it can be.
int workOnJelly(const Board& board)
{
    int work = 0;
    board.jelly().cells().forEach([&](Cell cell) {
        const auto edges =
            std::ranges::count_if(cell.neighbors(), [&](Cell next) { return !board.exists(next); });
        work += (board.jelly().at(cell) + coverOf(board.at(cell)))
                * (forLayer + 3 * static_cast<int>(edges));
    });
    return work;
}

int workOnAcorns(const Board& board, int wanted)
{
    const int forOneToCome = forLayer * (board.area().height + 2);
    int work = 0;
    board.cellsOf(Color::Acorn).forEach([&](Cell acorn) {
        if (wanted-- > 0) {
            for (const Cell cell : Area{{acorn.column, 0}, 1, acorn.row + 1}) {
                work += board.exists(cell) ? forLayer * (1 + coverOf(board.at(cell))) : 0;
            }
        }
    });
    return work + std::max(0, wanted) * forOneToCome;
}

int workOn(const GoalPart& part, const Game& game)
{
    using enum GoalPart::Kind;
    const Board& board = game.cascade().board();
    switch (part.kind) {
    case Jelly:
        return workOnJelly(board);
    case Crates:
        return forLayer * sumOver(board, [](const Tile& tile) {
                   return isCrate(tile.color) ? layersOf(tile.color) : 0;
               });
    case Ivy:
    case Locks:
        return forLayer * part.left();
    case Acorns:
        return workOnAcorns(board, part.left());
    case Collect:
        return forTile * std::min(part.left(), 1'000'000);
    case Score:
        return (part.left() + pointsForUnit - 1) / pointsForUnit;
    case ClearAll:
        return forTile * game.facts().coloredBlocks;
    default:
        return part.holds() ? 0 : 10 * forLayer;
    }
}

} // namespace

int workLeft(const Game& game)
{
    const std::vector<GoalPart> parts = game.goalParts();
    int work = parts.empty() ? -game.tally().score / pointsForUnit : 0;
    for (const GoalPart& part : parts) {
        work += workOn(part, game);
    }
    return work;
}

int prospectsOf(const Game& game)
{
    return sumOver(game.cascade().board(), [](const Tile& tile) {
        constexpr int forPower = 14;
        constexpr int forPrism = 45;
        constexpr int forCover = 4;
        const int held = tile.color == Color::Prism ? forPrism : forPower;
        return (tile.hasPower() ? held : 0) - forCover * coverOf(tile);
    });
}

} // namespace chainfall::solver::bots
