#include "solver/cascade_bot.h"

#include "model/cascade/modes.h"
#include "model/script.h"
#include "solver/allowance.h"

namespace chainfall::solver {

CascadeBot::CascadeBot(const Level& level, Seed seed) : random_(seed)
{
    const Area area = playAreaOf(level);
    for (const Cell cell : area) {
        for (const Cell neighbor : {cell.right(), cell.above()}) {
            if (area.contains(neighbor)) {
                swaps_.push_back({cell, neighbor});
            }
        }
    }
}

std::optional<Swap> CascadeBot::choose(const Game& game)
{
    // A shuffle that stops at the first legal swap.
    for (int untried = static_cast<int>(swaps_.size()); untried > 0; --untried) {
        Swap& drawn = swaps_[random_.below(untried)];
        if (game.accepts(drawn)) {
            return drawn;
        }
        std::swap(drawn, swaps_[untried - 1]);
    }
    return std::nullopt;
}

void CascadeBot::takeTurn(Game& game)
{
    game.begin();
    settle(game);
    if (runsOnClock(game.level())) {
        while (!game.isOver() && game.tick() + 1 < lastMoveTick_ + ticksForMove) {
            game.step();
        }
    }
    game.step({.swap = choose(game)});
    lastMoveTick_ = game.tick();
    settle(game);
}

void CascadeBot::play(Game& game)
{
    for (int turn = 0; turn < mostMoves && !game.isOver(); ++turn) {
        takeTurn(game);
    }
}

WinRate botWinRate(const Level& level, int games, const Budget& budget)
{
    const SharedLevel shared(level);
    Allowance allowance(budget);
    WinRate rate;
    for (; rate.games < games; ++rate.games) {
        const Seed seed = rate.games + 1;
        Game game(shared, level.seed.value_or(seed));
        CascadeBot bot(level, seed);
        for (int turn = 0; turn < CascadeBot::mostMoves && !game.isOver(); ++turn) {
            if (allowance.isSpent()) {
                return rate;
            }
            allowance.spend(1);
            bot.takeTurn(game);
        }
        rate.wins += game.outcome() == Outcome::Won ? 1 : 0;
    }
    return rate;
}

int botRushLevel(Seed seed)
{
    Random seeds(seed);
    for (int number = 1;; ++number) {
        Game game(cascade::rushLevel(number), seeds.next());
        CascadeBot(game.level(), seeds.next()).play(game);
        if (game.outcome() != Outcome::Won) {
            return number;
        }
    }
}

} // namespace chainfall::solver
