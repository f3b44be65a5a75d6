#include "game/coach/first_attempt.h"

namespace chainfall::game {

bool FirstAttempt::follow(const solver::Exercise& exercise, const Moves& made)
{
    if (state_ != State::Open) {
        return false;
    }
    if (const std::optional<int> losing = exercise.losingMove(made)) {
        slip_.assign(made.begin(), made.begin() + *losing + 1);
        state_ = State::Failed;
    } else if (made.size() == exercise.level.solution.size()) {
        state_ = State::Solved;
    }
    return state_ != State::Open;
}

bool FirstAttempt::giveUp()
{
    const bool wasOpen = state_ == State::Open;
    state_ = wasOpen ? State::Failed : state_;
    return wasOpen;
}

} // namespace chainfall::game
