#pragma once

#include "model/game.h"
#include "model/short_list.h"

#include <span>

namespace chainfall::computer {

/// Swaps to make in turn, each named by its left cell.
class Plan {
public:
    void add(Cell left) { cells_.add(left); }
    int size() const { return cells_.size(); }
    std::span<const Cell> swaps() const { return cells_.items(); }
    /// The cursor steps and swaps that it takes, for a cursor that starts at `cursor`.
    int actionsFrom(Cell cursor) const;

private:
    ShortList<Cell, 12> cells_;
};

/// Works the pad: one cursor step, swap or raise at a time, and no faster than its pace.
class Hand {
public:
    explicit Hand(int pace) : pace_(pace) { }

    /// Lets the cursor ride up with the rows that have entered since the last look.
    void watch(const Game& game);
    /// Takes on a plan that was made for `start`, and begins it when the game has come that far.
    void take(const Plan& plan, const Game& start);
    void raiseAt(int tick);
    /// The input for the game's next step.
    Input act(const Game& game);

    /// Starts a level that waits. If only a swap will do, it goes down to the first that it can
    /// make.
    Input wake(const Game& game);

    bool isIdle() const { return done_ == plan_.size() && !wantsRaise_; }
    /// Ticks without input that are sure to come first.
    int restingTicks(const Game& game) const { return readyAt_ - game.tick(); }
    Cell cursor() const { return cursor_; }

private:
    Input swapHere(const Game& game);
    void stepTowards(Cell target);

    int pace_;
    Cell cursor_{2, 2};
    std::optional<int> rowsSeen_;
    int readyAt_ = 0;
    int stepsWaited_ = 0; ///< Before tick 1, while the game's clock stands still.
    Plan plan_;
    int rowsAtPlan_ = 0;
    int done_ = 0;
    bool wantsRaise_ = false;
};

} // namespace chainfall::computer
