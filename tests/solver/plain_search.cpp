#include "tests/solver/plain_search.h"

#include "model/script.h"

namespace chainfall::test {
namespace {

bool changesNothing(const Game& game, Swap swap)
{
    if (game.level().rules == RuleSet::Stack) {
        return game.stack().well().at(swap.first) == game.stack().well().at(swap.second);
    }
    const cascade::Board& board = game.cascade().board();
    return board.at(swap.first) == board.at(swap.second) && !board.at(swap.first).hasPower()
           && board.cellsOf(Color::Ivy).empty();
}

class PlainSearch {
public:
    explicit PlainSearch(const PlainOptions& options) : options_(options) { }

    PlainAnswer run(const Game& game)
    {
        for (int moves = 0; moves <= options_.mostMoves && answer_.solutions.empty(); ++moves) {
            Game start = game;
            tryAll(start, moves);
        }
        return answer_;
    }

private:
    using Clock = std::chrono::steady_clock;

    void tryAll(Game& game, int moves)
    {
        if (moves == 0) {
            if (game.outcome() == Outcome::Won || winByWaiting(game)) {
                answer_.solutions.push_back(path_);
            }
            return;
        }
        if (options_.time && Clock::now() - start_ > *options_.time) {
            answer_.finished = false;
        }
        for (const Cell cell : playAreaOf(game.level())) {
            tryOne(game, {cell, cell.right()}, moves);
            tryOne(game, {cell, cell.above()}, moves);
        }
    }

    void tryOne(const Game& game, Swap swap, int moves)
    {
        const bool isDone = !answer_.finished || (!options_.findsAll && !answer_.solutions.empty());
        if (isDone || game.isOver() || !game.accepts(swap)
            || (std::ssize(path_) >= options_.likeSwapsUntil && changesNothing(game, swap))) {
            return;
        }
        Game next = game;
        swapAndSettle(next, swap);
        path_.push_back({swap});
        tryAll(next, moves - 1);
        path_.pop_back();
    }

    PlainOptions options_;
    Clock::time_point start_ = Clock::now();
    Moves path_;
    PlainAnswer answer_;
};

} // namespace

PlainAnswer plainSearch(Game game, const PlainOptions& options)
{
    if (!game.waitsForInput()) {
        game.begin();
    }
    settle(game);
    return PlainSearch(options).run(game);
}

} // namespace chainfall::test
