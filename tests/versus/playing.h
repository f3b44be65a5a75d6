#pragma once

#include "model/replay.h"
#include "solver/computer_player.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {

/// Two computer players, and the round that they play.
struct ComputerDuel {
    ComputerDuel(const DuelSetup& setup, int first, int second)
        : duel(setup)
        , players{ComputerPlayer(first, setup.seed), ComputerPlayer(second, setup.seed + 1)}
    {
    }

    PerPlayer<Events> step()
    {
        inputs = {players[0].next(duel.game(0)), players[1].next(duel.game(1))};
        return stepAndRecord(duel, inputs, moves);
    }
    void playTo(int tick)
    {
        while (!duel.isOver() && duel.tick() < tick) {
            step();
        }
    }

    Duel duel;
    PerPlayer<ComputerPlayer> players;
    PerPlayer<Input> inputs = {}; ///< Of the latest step.
    PerPlayer<Moves> moves = {};
};

/// Plays at random for so many steps, and returns the moves as a session records them.
inline Moves playAtRandom(Game& game, Random& random, int steps)
{
    Moves moves;
    for (int step = 0; step < steps && !game.isOver(); ++step) {
        const Input input = randomInput(random, game.level());
        const int tickBefore = game.tick();
        if (const Events events = game.step(input); events.swapped) {
            moves.push_back({events.swapped, game.tick()});
        }
        if (input.raise && game.level().rise && game.tick() > tickBefore) {
            moves.push_back({std::nullopt, game.tick()});
        }
    }
    return moves;
}

inline Level randomLevelOfEitherRules(Random& random)
{
    return random.oneIn(2) ? randomStackLevel(random) : randomCascadeLevel(random);
}

} // namespace chainfall::test
