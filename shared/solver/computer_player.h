#pragma once

#include "model/game.h"

#include <memory>

namespace chainfall {

/// Plays a rising Stack game, alone or as one side of a duel, with the inputs that a person has
/// (docs/solver.md). It sees only what a person sees. Its thinking is bounded by work and spread
/// over ticks, so the same game, strength and seed always give the same inputs.
class ComputerPlayer {
public:
    static constexpr int weakest = 1;
    static constexpr int strongest = 5;

    /// One player plays one game. The seed decides between plans that seem equally good.
    explicit ComputerPlayer(int strength, Seed seed = 0);
    ComputerPlayer(ComputerPlayer&& other) noexcept;
    ComputerPlayer& operator=(ComputerPlayer&& other) noexcept;
    ~ComputerPlayer();

    /// The input for the game's next step. Call it once before each step, from any tick on.
    Input next(const Game& game);

    /// The left of the two cells under its cursor.
    Cell cursor() const;
    int strength() const;
    /// The fewest ticks from one action (a cursor step, a swap or a raise) to the next.
    int ticksPerAction() const;

private:
    class Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace chainfall
