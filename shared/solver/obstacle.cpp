#include "solver/obstacle.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

/// The blocks that a game has, and at most will have.
struct Stock {
    ColorCounts onBoard;
    ColorCounts toCome;
    bool isEndless = false;
    bool onlyLinesClear = true;

    int total(Color color) const { return onBoard[color] + toCome[color]; }

    void addRows(const Grid& rows, int firstRow)
    {
        for (const Cell cell : rows.area()) {
            toCome[rows.at(cell)] += cell.row >= firstRow ? 1 : 0;
        }
    }
};

Stock stackStock(const Game& game)
{
    const Level& level = game.level();
    Stock stock;
    bool takesReveals = game.stack().drops().pending(level) > 0;
    for (const stack::Square& square : game.stack().well().usedSquares()) {
        ColorCounts& counts = square.isSlab() ? stock.toCome : stock.onBoard;
        ++counts[square.color];
        takesReveals = takesReveals || (square.isSlab() && square.color == Color::None);
    }
    if (takesReveals) {
        stock.addRows(level.reveals, game.stack().supply().revealsUsed());
    }
    if (level.rise) {
        stock.addRows(level.rise->rows, game.tally().rows);
    }
    stock.isEndless = level.fill == Fill::Random && (takesReveals || level.rise);
    return stock;
}

Stock cascadeStock(const Game& game)
{
    const CascadeOptions& options = game.level().cascade;
    const cascade::Board& board = game.cascade().board();
    Stock stock;
    stock.isEndless = game.level().fill == Fill::Random;
    stock.onlyLinesClear = !options.lineClears && !options.blasts && options.shiny.empty();
    for (const Cell cell : board.area()) {
        ++stock.onBoard[board.colorAt(cell)];
    }
    for (int column = 0; column < board.area().width; ++column) {
        const std::span<const Color> feed = options.feed[column];
        for (const Color color : feed.subspan(game.cascade().supply().fed(column))) {
            ++stock.toCome[color];
        }
    }
    return stock;
}

/// The cells in which a colour stands or is hidden.
std::vector<Cell> cellsWith(const Game& game, Color color)
{
    const bool isStack = game.level().rules == RuleSet::Stack;
    const Area area = isStack ? game.stack().well().usedArea() : playAreaOf(game.level());
    std::vector<Cell> cells;
    for (const Cell cell : area) {
        const Color held = isStack ? game.stack().well().at(cell).color : game.blockAt(cell);
        if (held == color) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// A rising stack scores for a raise, and can push a slab out of sight.
bool needsMatch(const GoalPart& part, const Level& level)
{
    using enum GoalPart::Kind;
    const bool comesWithTime = part.kind == Rows || part.kind == Survive;
    const bool comesWithRise = part.kind == Score || part.kind == HitGarbage;
    const bool comesWithDrop = part.kind == HitGarbage && !level.attacks.empty();
    return !part.holds() && !comesWithTime && !comesWithDrop && !(comesWithRise && level.rise);
}

/// A slab that is breaking or falling can meet a garbage goal by itself.
bool hasSlabUnderWay(const Game& game)
{
    const auto isUnderWay = [](const stack::Slab& slab) {
        return slab.motion != stack::Motion::Resting;
    };
    return game.level().rules == RuleSet::Stack
           && std::ranges::any_of(game.stack().well().slabs(), isUnderWay);
}

bool lacksMatch(const Game& game, const Stock& stock)
{
    const auto canLineUp = [&](Color color) { return stock.total(color) >= shortestLine; };
    return std::ranges::none_of(matchingColors, canLineUp)
           && std::ranges::any_of(game.goalParts(), [&](const GoalPart& part) {
                  return needsMatch(part, game.level());
              });
}

} // namespace

std::optional<Obstacle> obstacleIn(const Game& game)
{
    const Stock stock =
        game.level().rules == RuleSet::Stack ? stackStock(game) : cascadeStock(game);
    if (stock.isEndless || game.outcome() == Outcome::Won) {
        return std::nullopt;
    }
    const Goal& goal = game.level().goal;
    for (const Color color : matchingColors) {
        const int total = stock.total(color);
        if (goal.clearAll && stock.onlyLinesClear && stock.onBoard[color] > 0
            && total < shortestLine) {
            return Obstacle{Obstacle::Kind::TooFewToClear, color, total, cellsWith(game, color)};
        }
        if (game.tally().cleared[color] + total < goal.collect[color]) {
            return Obstacle{Obstacle::Kind::TooFewToCollect, color, total, cellsWith(game, color)};
        }
    }
    if (lacksMatch(game, stock) && !hasSlabUnderWay(game)) {
        return Obstacle{Obstacle::Kind::NoMatchPossible};
    }
    return std::nullopt;
}

} // namespace chainfall::solver
