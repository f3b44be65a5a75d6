#pragma once

#include "model/game.h"
#include "solver/budget.h"

namespace chainfall::solver {

/// Picks at random among the legal moves of a Cascade game.
class CascadeBot {
public:
    static constexpr int ticksForMove = 3 * ticksPerSecond;
    /// A game that is still open after so many moves counts as not won.
    static constexpr int mostMoves = 1000;

    CascadeBot(const Level& level, Seed seed);

    /// Every legal move is as likely as any other. Nothing if there is none.
    std::optional<Swap> choose(const Game& game);

    /// Waits three seconds from its last move, or until the board has settled if that is later.
    /// Then it moves, and lets the board settle.
    void takeTurn(Game& game);

    /// Takes turns until the game is over, or for `mostMoves`.
    void play(Game& game);

private:
    std::vector<Swap> swaps_;
    Random random_;
    int lastMoveTick_ = 0;
};

struct WinRate {
    int wins = 0;
    int games = 0; ///< Fewer than were asked for if the budget ran out.
};

/// How often a bot that makes a random legal move every three seconds wins a Cascade level,
/// over games with the seeds 1 to `games`. A level with a seed of its own keeps that seed.
/// Each turn counts as one of the budget's states.
WinRate botWinRate(const Level& level, int games, const Budget& budget = {});

/// The level of Rush, from 1, in which the bot's game ends.
int botRushLevel(Seed seed);

} // namespace chainfall::solver
