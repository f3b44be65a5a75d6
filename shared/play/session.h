#pragma once

#include "model/script.h"
#include "model/stretch.h"
#include "play/aftermath.h"

#include <vector>

namespace chainfall {

/// One play of a level: the game, the moves made in it, and the way back and forth through them.
class Session {
public:
    /// A game without undo keeps no earlier positions, which would grow with every swap.
    enum class Undo { Kept, None };

    explicit Session(const Game& start) : start_(start), game_(start) { }
    /// The session that once gave these `played` and `undone`. Nothing if they cannot be played.
    static std::optional<Session> restored(const Game& start, const Stretch& played,
                                           const std::vector<Stretch>& undone, Undo undo);

    const Game& game() const { return game_; }
    /// The game or, after its end, what follows while the last blocks clear and fall.
    const Game& shown() const { return aftermath_.shownFor(game_); }
    /// The swaps and raises so far, each with its tick.
    const Moves& moves() const { return moves_; }
    Stretch played() const { return {moves_, game_.tick()}; }
    /// What each redo in turn would bring back.
    std::vector<Stretch> undone() const;
    /// The position before each swap, and last the present one.
    std::vector<Game> history() const;
    /// Whether it is open, and starting again would lose anything.
    bool isInProgress() const;

    /// While a demonstration runs, it gives the input.
    Events tick(const Input& input);
    /// Whether a tick without input would change anything.
    bool isMoving() const;
    /// Whether `settle` would win a game that is still open.
    bool isAboutToWin() const;
    /// Plays out the moves that have been asked for, until the board is at rest or the game over.
    void settle();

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
    /// How many of the moves came before the first that was demonstrated, if any of them was.
    std::optional<int> shownFrom() const;
    void setShownFrom(std::optional<int> count) { shownFrom_ = count; }

private:
    struct UndoPoint {
        Game game;
        std::size_t moveCount = 0;
    };
    struct RedoPoint {
        Game game;
        Moves moves; ///< Those that lead to it from the point before.
    };

    Events advance(const Input& input);
    void follow(const Stretch& stretch, Undo undo);
    Events tickDemonstration();
    void stopDemonstration();
    void stopEverything();

    Game start_;
    Game game_;
    Moves moves_;
    std::vector<UndoPoint> undoPoints_;
    std::vector<RedoPoint> redoPoints_; ///< The next one last.
    Aftermath aftermath_;
    std::optional<Script> script_;
    std::optional<Swap> announced_;
    std::optional<int> shownFrom_; ///< It outlasts an undo, since a redo brings the move back.
    int waited_ = 0;
};

} // namespace chainfall
