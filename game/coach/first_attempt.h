#pragma once

#include "solver/exercise.h"

namespace chainfall::game {

/// How the first attempt at an exercise goes. It fails with the first swap that leaves no win, or
/// with a hint. A right swap may be taken back.
class FirstAttempt {
public:
    enum class State { Open, Solved, Failed };

    State state() const { return state_; }
    /// The swaps up to the one that lost it; empty if none did.
    const Moves& slip() const { return slip_; }

    /// Each returns whether it has just decided the attempt.
    bool follow(const solver::Exercise& exercise, const Moves& made);
    bool giveUp();

private:
    State state_ = State::Open;
    Moves slip_;
};

} // namespace chainfall::game
