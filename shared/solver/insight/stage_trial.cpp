#include "solver/insight/stage_trial.h"

#include "solver/purse.h"

namespace chainfall::solver {

Game playedByComputer(const Level& level, int strength, Seed seed, const Budget& budget)
{
    Game game(level, level.seed.value_or(seed));
    game.begin();
    ComputerPlayer player(strength, seed);
    while (!game.isOver() && game.tick() < StageTrial::longestGame && !budget.isCancelled()) {
        game.step(player.next(game));
    }
    return game;
}

std::optional<int> StageTrial::strengthNeeded() const
{
    for (int index = 0; index < std::ssize(wins); ++index) {
        if (2 * wins[index] > games) {
            return ComputerPlayer::weakest + index;
        }
    }
    return std::nullopt;
}

StageTrial tryStage(const Level& level, int games, const Budget& budget)
{
    const Purse purse(budget);
    StageTrial trial;
    while (trial.games < games && (trial.games == 0 || !purse.isEmpty())) {
        ++trial.games;
        for (int index = 0; index < std::ssize(trial.wins); ++index) {
            const Game end =
                playedByComputer(level, ComputerPlayer::weakest + index, trial.games, budget);
            trial.wins[index] += end.outcome() == Outcome::Won ? 1 : 0;
            trial.ticks[index] += end.tick();
        }
    }
    return purse.isCancelled() ? StageTrial() : trial;
}

} // namespace chainfall::solver
