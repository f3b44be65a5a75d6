#pragma once

#include "model/script.h"

#include <vector>

namespace chainfall {

/// One play of a level: the game, the moves made in it, and the way back and forth through them.
class Session {
public:
    explicit Session(const Game& start) : start_(start), now_{start, {}} { }

    const Game& game() const { return now_.game; }
    /// The game or, after its end, what follows while the last blocks clear and fall.
    const Game& shown() const { return aftermath_ ? *aftermath_ : now_.game; }
    /// The swaps and raises so far, each with its tick.
    const Moves& moves() const { return now_.moves; }
    /// The position before each swap, and last the present one.
    std::vector<Game> history() const;

    /// While a demonstration runs, it gives the input.
    Events tick(const Input& input);
    /// Whether a tick without input would change anything.
    bool isMoving() const;

    bool canUndo() const { return !undoPoints_.empty(); }
    bool canRedo() const { return !redoPoints_.empty(); }
    void undo();
    void redo();
    /// For a game without undo, which would otherwise grow with every swap.
    void forgetUndoPoints() { undoPoints_.clear(); }
    /// Goes back to an earlier tick.
    void rewindTo(int tick);

    /// Plays moves from the present position, slowly enough to be followed.
    void demonstrate(const Moves& moves);
    bool isDemonstrating() const { return script_.has_value(); }
    /// The swap that the demonstration is about to make.
    std::optional<Swap> announced() const { return announced_; }

private:
    struct Point {
        Game game;
        Moves moves;
    };
    struct UndoPoint {
        Game game;
        std::size_t moveCount = 0;
    };

    Events advance(const Input& input);
    Events tickDemonstration();
    void stopEverything();

    Game start_;
    Point now_;
    std::vector<UndoPoint> undoPoints_;
    std::vector<Point> redoPoints_;
    std::optional<Game> aftermath_;
    std::optional<Script> script_;
    std::optional<Swap> announced_;
    int waited_ = 0;
};

} // namespace chainfall
