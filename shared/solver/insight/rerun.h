#pragma once

#include "model/script.h"

namespace chainfall::solver {

/// Plays moves tick by tick, whatever the level's move limit, until all has come to rest.
class Rerun {
public:
    Rerun(Level level, const Moves& moves) : game_(withoutLimit(std::move(level))), script_(moves)
    {
    }

    const Game& game() const { return game_; }
    int movesTaken() const { return script_.taken(); }

    bool isDone() const
    {
        if (game_.isOver()) {
            return game_.settled() || game_.level().rise;
        }
        return script_.finished() && (game_.ready() || ticksAfterLastMove_ > 60 * ticksPerSecond);
    }

    /// The next tick's input is taken first, so that the board can be looked at before it acts.
    void takeInput() { input_ = game_.isOver() ? Input() : script_.next(game_); }
    Events step()
    {
        ticksAfterLastMove_ += script_.finished() ? 1 : 0;
        return game_.isOver() ? game_.windDown() : game_.step(input_);
    }

    bool isClearing(Cell cell) const
    {
        if (game_.level().rules == RuleSet::Stack) {
            return game_.stack().well().at(cell).is(stack::Motion::Clearing);
        }
        return game_.cascade().phase() == cascade::Phase::Blinking
               && game_.cascade().involved().contains(cell);
    }

private:
    static Game withoutLimit(Level level)
    {
        level.limits.moves.reset();
        return repeatableGame(level);
    }

    Game game_;
    Script script_;
    Input input_;
    int ticksAfterLastMove_ = 0;
};

} // namespace chainfall::solver
