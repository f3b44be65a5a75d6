#pragma once

#include "model/versus.h"
#include "net/notes.h"

namespace chainfall::net {

/// The same puzzles for both, the easiest first. Each has its solution.
std::vector<Level> racePuzzles(Seed seed);

/// Two players work through the same puzzles, and the first to solve five wins. "First" is by each
/// one's own clock, so the lag favours neither. Whatever takes a note throws a `Parting` at a foul.
class Race {
public:
    static constexpr int puzzlesToWin = 5;

    /// `side` is one's own.
    Race(Seed seed, int side, Send send);

    int side() const { return side_; }
    int countdown() const { return std::max(0, -tick_); }
    int tick() const { return std::max(0, tick_); }
    int solved(int player) const { return static_cast<int>(solved_[player].size()); }
    /// The tick of a player's fifth puzzle.
    std::optional<int> finish(int player) const;
    int puzzleCount() const { return static_cast<int>(puzzles_.size()); }
    /// The one to solve now, from 0.
    int current() const { return current_; }
    const Level& puzzle() const { return puzzles_[current_]; }
    /// Whether one's own clock runs.
    bool isRunning() const { return countdown() == 0 && !hasStopped_[side_]; }
    /// Open until both have stopped.
    DuelResult result() const;

    void advance();
    /// The moves must win the current puzzle. The next follows.
    void solve(const Moves& moves);
    /// Goes on to the next unsolved puzzle. After the last comes the first.
    void skip();

    void take(const Solved& solved);
    void take(const Stopped& stopped);

private:
    bool hasSolved(int player, int puzzle) const;
    void stopIfDecided();

    int side_;
    Send send_;
    std::vector<Level> puzzles_;
    int current_ = 0;
    int tick_ = -Game::countdownTicks;
    PerPlayer<std::vector<Solved>> solved_;
    PerPlayer<bool> hasStopped_{};
};

} // namespace chainfall::net
