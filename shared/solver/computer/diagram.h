#pragma once

#include "model/stack/well.h"
#include "solver/computer/skill.h"

namespace chainfall::computer {

/// The visible well without its clocks: blocks fall at once, and all that clears goes together.
/// It is far quicker than the real step and only roughly right, so it serves to sift ideas.
class Diagram {
public:
    enum class Role : std::uint8_t {
        Empty,
        Block,
        Clearing,
        Slab,
        Breaking, ///< Part of a breaking slab. If it has a colour, it turns into a block.
    };

    struct Spot {
        Role role = Role::Empty;
        Color color = Color::None;
        std::uint8_t slab = 0;
        std::uint8_t firstRow = 0; ///< Where it was before the diagram was played out.
        bool fell = false; ///< In the latest collapse, so that a match with it is a link.
    };

    /// Whatever is in motion is taken to rest where it is.
    Diagram(const stack::Well& well, int chainCounter);

    const Spot& at(Cell cell) const { return spots_[cell.row * stack::columns + cell.column]; }
    /// All rows from here up are empty.
    int height() const { return height_; }
    bool isClearing() const { return isClearing_ || isBreaking_; }
    bool canSwap(Cell cell) const
    {
        return at(cell).role == Role::Empty || at(cell).role == Role::Block;
    }

    /// Swaps a cell with the one to its right. What lines up starts clearing, and stays in place.
    /// Returns whether the swap was possible.
    bool swap(Cell left);
    /// Lets everything clear and fall until nothing more matches.
    Forecast playOut();
    Shape shape() const;

private:
    Spot& spot(Cell cell) { return spots_[cell.row * stack::columns + cell.column]; }
    Area usedArea() const { return {{0, 0}, stack::columns, height_}; }
    Color colorToMatch(Cell cell) const;
    bool isInLine(Cell cell) const;
    bool touchesSlab(Cell cell) const;
    void match();
    void startClearing(const CellSet& lines);
    void collapse();
    void fall();
    void lower(Area piece, int toRow);

    std::array<Spot, stack::visibleArea.size()> spots_{};
    int height_ = 0;
    bool isClearing_ = false;
    bool isBreaking_ = false;
    Forecast forecast_;
};

} // namespace chainfall::computer
