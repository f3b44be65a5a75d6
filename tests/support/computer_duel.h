#pragma once

#include "model/replay.h"
#include "solver/computer_player.h"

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

} // namespace chainfall::test
