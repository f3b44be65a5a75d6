#include "solver/design/climber.h"

#include "model/cascade/runs.h"
#include "model/script.h"
#include "solver/bots/worth.h"
#include "solver/purse.h"
#include "solver/search/game_space.h"

#include <algorithm>
#include <limits>

namespace chainfall::solver::design {
namespace {

/// The least work that a narrow search leaves undone when the moves are spent: 0 if it wins.
int workLeftAtBest(const Game& start, const Purse& purse)
{
    constexpr std::size_t width = 6;
    int least = bots::workLeft(start) + 1;
    for (std::vector<Game> games{start}; !games.empty() && !purse.isEmpty();) {
        std::vector<std::pair<int, Game>> further;
        for (const Game& game : games) {
            for (const Swap swap : usefulSwaps(game)) {
                Game next = game;
                swapAndSettle(next, swap);
                if (next.outcome() == Outcome::Won) {
                    return 0;
                }
                const int work = bots::workLeft(next) + 1;
                least = std::min(least, work);
                if (!next.isOver()) {
                    further.emplace_back(work, std::move(next));
                }
            }
        }
        games.clear();
        for (; games.size() < width && !further.empty(); further.pop_back()) {
            const auto best = std::ranges::min_element(further, {}, &std::pair<int, Game>::first);
            games.push_back(best->second);
            *best = further.back();
        }
    }
    return least;
}

class Climber {
public:
    Climber(const Brief& brief, const std::vector<Cell>& open, Random& random, const Budget& budget)
        : open_(open)
        , random_(random)
        , purse_(budget)
        , level_(brief.level())
        , colors_(random.between(3, 6))
    {
        level_.limits.moves = brief.mostMoves();
    }

    std::optional<Level> run()
    {
        constexpr int mostSteps = 400;
        constexpr int smallLoss = 12; // Now and then one is taken, to get out of a dead end.
        for (const Cell cell : open_) {
            level_.board->set(cell, Color::Stone);
        }
        for (const Cell cell : open_) {
            level_.board->set(cell, calmColorFor(cell));
        }
        int cost = costOfBoard();
        for (int step = 0; step < mostSteps && cost > 0 && !purse_.isEmpty(); ++step) {
            const Cell cell = random_.pick(open_);
            const Color before = level_.board->at(cell);
            level_.board->set(cell, calmColorFor(cell));
            if (const int changed = level_.board->at(cell) == before ? cost : costOfBoard();
                changed <= cost
                || (cost > tooShort && changed - cost <= smallLoss && random_.oneIn(8))) {
                cost = changed;
            } else {
                level_.board->set(cell, before);
            }
        }
        return cost < tooShort ? std::optional(level_) : std::nullopt;
    }

private:
    // A board that is won too soon is about as far off as one that is almost won.
    static constexpr int tooShort = 100;

    Color calmColorFor(Cell cell)
    {
        const cascade::Board board = cascade::authoredBoard(level_);
        Color color = nthColor(random_.below(colors_));
        for (int tries = 0; tries < colors_ && cascade::wouldBeInRun(board, cell, color); ++tries) {
            color = nthColor(indexOf(color) % colors_);
        }
        return color;
    }

    /// 0 for one solution, of just the wanted length.
    int costOfBoard() const
    {
        const Game game = repeatableGame(level_);
        if (!game.settled()) {
            return std::numeric_limits<int>::max();
        }
        if (const int work = workLeftAtBest(game, purse_); work > 0) {
            return tooShort + work;
        }
        const Result result = solve(game, {.count = true, .budget = purse_.rest()});
        const int spare = *level_.limits.moves - result.fewestMoves;
        if (result.status != Status::Solved || spare > 0) {
            return tooShort + 10 * std::max(1, spare);
        }
        return static_cast<int>(std::min<std::uint64_t>(*result.count, tooShort)) - 1;
    }

    const std::vector<Cell>& open_;
    Random& random_;
    Purse purse_;
    Level level_;
    int colors_;
};

} // namespace

std::optional<Level> climbToColoring(const Brief& brief, const std::vector<Cell>& open,
                                     Random& random, const Budget& budget)
{
    return open.empty() ? std::nullopt : Climber(brief, open, random, budget).run();
}

} // namespace chainfall::solver::design
