#pragma once

#include "model/contract.h"
#include "model/level.h"

#include <array>
#include <cstdint>
#include <span>

namespace chainfall::stack {

inline constexpr int columns = 6;
inline constexpr int visibleRows = 12;
inline constexpr int allRows = 32;
inline constexpr Area visibleArea{{0, 0}, columns, visibleRows};
inline constexpr Area wholeArea{{0, 0}, columns, allRows};

/// The cells that can be the left one of a swap.
inline constexpr Area cursorArea{{0, 0}, columns - 1, visibleRows};

inline bool isSwapOfWell(Swap swap)
{
    return swap.second == swap.first.right() && cursorArea.contains(swap.first);
}

enum class Motion : std::uint8_t { Resting, Swapping, Hovering, Falling, Clearing, Breaking };

struct Marks {
    bool chaining : 1 = false; ///< A match that it joins is a link.
    bool committed : 1 = false; ///< It cannot be swapped again yet.
    bool undermined : 1 = false; ///< What was under it vanished while it was swapping.
    bool catchable : 1 = false; ///< It can match although it hovers.
    bool cameFromLeft : 1 = false; ///< While swapping. Only the view cares.

    bool operator==(const Marks&) const = default;
};

/// The content of one cell: nothing, a block, or part of a slab.
struct Square {
    Color color = Color::None; ///< In a slab: what it hides here, if that is known yet.
    Motion motion = Motion::Resting; ///< In a slab: always resting. The slab knows its own.
    Marks marks = {};
    std::uint8_t slab = 0; ///< The number of the slab, from 1.
    std::int16_t timer = 0; ///< While clearing: the ticks until it vanishes.
    std::uint8_t popOrder = 0; ///< While clearing: its turn to pop, from 1.
    std::uint8_t matchSize = 0;

    bool isEmpty() const { return color == Color::None && slab == 0; }
    bool isBlock() const { return color != Color::None && slab == 0; }
    bool isSlab() const { return slab != 0; }
    bool is(Motion wanted) const { return motion == wanted; }

    /// Enters a new state, in which only the chaining mark is kept.
    void become(Motion next, int ticks)
    {
        motion = next;
        timer = static_cast<std::int16_t>(ticks);
        marks = {.chaining = marks.chaining};
    }

    bool operator==(const Square&) const = default;
};

/// A slab in play. It is packed small because a well has room for one in every cell.
struct Slab {
    std::uint8_t column = 0;
    std::uint8_t row = 0;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    SlabKind kind = SlabKind::Plain;
    Motion motion = Motion::Resting;
    std::uint8_t firstArea = 0;
    std::uint8_t fewestRowsAbove = 0;
    std::uint8_t releasing = 0; ///< While breaking: how many of its rows turn into blocks.
    bool wasHit : 1 = false;
    bool hitByLink : 1 = false;
    std::int16_t timer = 0; ///< While breaking: the ticks until it releases.

    Area area() const { return {{column, row}, width, height}; }
    Area releasingArea() const { return {{column, row}, width, releasing}; }
    bool isVisible() const { return row < visibleRows; }
    int rowsAbove() const;
    int visibleCells() const { return width * (height - rowsAbove()); }

    bool operator==(const Slab&) const = default;
};

/// The blocks and slabs of a Stack board. It keeps the two consistent, and knows no rule.
class Well {
public:
    const Square& at(Cell cell) const
    {
        CHAINFALL_EXPECT(wholeArea.contains(cell));
        return squares_[cell.row * columns + cell.column];
    }
    Square& at(Cell cell)
    {
        CHAINFALL_EXPECT(wholeArea.contains(cell));
        return squares_[cell.row * columns + cell.column];
    }
    /// The floor counts as a resting block.
    const Square& under(Cell cell) const { return cell.row == 0 ? floor : at(cell.below()); }

    /// All rows from here up are empty and at rest.
    int height() const { return height_; }
    Area usedArea() const { return {{0, 0}, columns, height_}; }
    std::span<Square> usedSquares() { return std::span(squares_).first(usedArea().size()); }
    std::span<const Square> usedSquares() const
    {
        return std::span(squares_).first(usedArea().size());
    }

    std::span<Slab> slabs() { return std::span(slabs_).first(slabCount_); }
    std::span<const Slab> slabs() const { return std::span(slabs_).first(slabCount_); }
    Slab& slabOf(const Square& square) { return slabs_[square.slab - 1]; }
    const Slab& slabOf(const Square& square) const { return slabs_[square.slab - 1]; }
    Motion motionOf(const Square& square) const
    {
        return square.isSlab() ? slabOf(square).motion : square.motion;
    }

    /// Puts a resting block, or nothing, in a cell.
    void put(Cell cell, Color color);
    Slab& addSlab(Area area, SlabKind kind);
    bool hasRoomUnder(const Slab& slab) const;
    void lowerSlab(Slab& slab);
    /// Turns the releasing rows of a slab into resting blocks. References to slabs go stale.
    void releaseSlab(Slab& slab);
    /// Moves everything up a row, and leaves row 1 empty.
    void shiftUp();
    void trimHeight();

    /// Row 12 holds a block, or part of a slab that is not falling.
    bool isTopped() const;
    bool hasFallingSlab() const;
    bool isConsistent() const;
    std::vector<std::string> picture() const;

    bool operator==(const Well&) const = default;

private:
    static constexpr Square floor{.color = Color::Stone};

    void numberSquares(Area area, int slabNumber);

    std::array<Square, wholeArea.size()> squares_{};
    std::array<Slab, wholeArea.size()> slabs_{};
    int slabCount_ = 0;
    int height_ = 0;
};

/// The well that a level's board and garbage describe.
Well authoredWell(const Level& level);

} // namespace chainfall::stack
