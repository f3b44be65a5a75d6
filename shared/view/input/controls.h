#pragma once

#include "model/game.h"
#include "view/input/order.h"

#include <QPointF>

#include <deque>
#include <memory>

namespace chainfall {

/// A block that the pointer holds, or that eases back into its cell.
struct Lift {
    Cell cell;
    QPointF center; ///< In cells.
    qreal size = 1;
};

/// What the board shows of the player's hands.
struct Pointing {
    std::optional<Area> cursor = {};
    std::optional<Cell> selected = {};
    std::optional<Lift> lift = {};
    bool isGripping = false;
    std::vector<Swap> waiting = {}; ///< Asked for early, and still to be played.
};

/// Turns the pointer and the keys into input for the game. Points are in cell coordinates.
/// Picking up and clicking two neighbours are shared; dragging and the cursor differ by rule set.
class Controls {
public:
    static std::unique_ptr<Controls> forLevel(const Level& level);
    virtual ~Controls() = default;

    void press(QPointF point, const Game& game);
    void drag(QPointF point);
    void release(QPointF point, const Game& game);

    /// A direction or a raise goes on for as long as it is held.
    void obey(const Order& order);

    /// The input for the next tick. Nothing that was asked for between two ticks is lost.
    Input takeInput(const Game& game);
    /// Only the swap of it, for a further tick within the same one of the clock's. Where time does
    /// not count, swaps wait their turn until the board is ready.
    std::optional<Swap> takeSwap(const Game& game);
    bool hasWaitingSwaps() const { return !requests_.empty(); }
    /// One of those, or a block that was let go and is still on its way.
    bool hasSwapToCome() const { return hasWaitingSwaps() || (grip_ && grip_->released); }
    void observe(const Events& events, const Game& game);
    /// A swap of like blocks was not made. A drag goes on with the other block, as if it had been.
    void passOver(Swap swap) { followSwap(swap); }
    /// Lets go of everything, as when the game has been wound back.
    void reset();

    /// Forgets which keys and buttons are held, as when their release may never come.
    void releaseAll();

    bool isBusy() const;
    Pointing pointing() const;

protected:
    /// A block in the pointer's hold.
    struct Grip {
        Cell cell;
        Color color = Color::None;
        QPointF offset; ///< From the pointer to the block's centre.
        QPointF target; ///< Where the pointer would have the block's centre.
        bool hasSwapped = false;
        bool released = false; ///< The pointer is gone, and the block is still on its way.
    };

    Controls(Area cursor, Area board) : cursor_(cursor), board_(board) { }

    /// The colour of the block in a cell, if it can be picked up now.
    virtual std::optional<Color> grippable(Cell cell, const Game& game) const = 0;
    /// The next swap that takes a held block towards its target. It may let go.
    virtual std::optional<Swap> pull(const Grip& grip, const Game& game) = 0;
    /// Where a held block is shown.
    virtual QPointF reach(const Grip& grip, const Game& game) const = 0;
    virtual bool areSwapNeighbors(Swap swap) const = 0;
    virtual void pressActionKey() = 0;
    /// Returns whether the arrow was used up, and should not move the cursor.
    virtual bool takeArrow(Cell /*towards*/) { return false; }

    void request(Swap swap) { requests_.push_back(swap); }
    void letGo() { grip_.reset(); }
    /// Selects a cell, or swaps it with the selected one.
    void choose(Cell cell);
    Area cursor() const { return cursor_; }
    std::optional<Cell> selected() const { return selected_; }

private:
    void perform(Command command);
    void moveCursor(int columns, int rows);
    void followSwap(Swap swap);
    void followRise();
    void easeLift(const Game& game);
    void putCursorAt(Cell cell);

    Area cursor_;
    Area board_;
    bool showsCursor_ = true;
    std::optional<Cell> selected_;
    std::optional<QPointF> clickStart_; ///< While a press may still be a click.
    std::optional<Grip> grip_;
    std::optional<Lift> lift_;
    std::deque<Swap> requests_;
    HeldDirections directions_;
    std::optional<int> raiseHeldFor_; ///< In ticks.
    bool raising_ = false;
    bool stirred_ = false;
};

std::unique_ptr<Controls> makeStackControls(const Level& level);
std::unique_ptr<Controls> makeCascadeControls(const Level& level);

} // namespace chainfall
