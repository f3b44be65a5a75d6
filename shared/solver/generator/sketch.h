#pragma once

#include "model/stack/well.h"

namespace chainfall::solver::generator {

/// A slab of one row that lies on top of some columns.
struct Lid {
    static constexpr int widest = 4;

    int column = 0;
    int width = 0;
    std::array<Color, widest> hides = {};

    bool operator==(const Lid&) const = default;
};

/// A board under construction: columns of blocks without gaps, and perhaps a lid.
/// It knows no rule of timing, so only the solver can tell how it plays.
class Sketch {
public:
    static constexpr int width = stack::columns;
    static constexpr int tallest = stack::visibleRows;

    int heightAt(int column) const { return heights_[column]; }
    /// Of the highest block or the lid.
    int height() const;
    /// `Color::None` outside the columns.
    Color at(Cell cell) const;

    /// Whether the cell is in a column or just on top of it, and the column can still grow.
    bool hasRoomAt(Cell cell) const;
    /// Pushes up what is in the cell and above it.
    void insert(Cell cell, Color color);
    Color takeTop(int column);
    void swap(Swap cells);

    const std::optional<Lid>& lid() const { return lid_; }
    void setLid(const Lid& lid) { lid_ = lid; }
    /// Empty if there is no lid.
    Area lidArea() const;

    /// The blocks that are in lines of three or more.
    CellSet runs() const;
    /// The empty columns between those that hold something.
    int gaps() const;

    /// Gives a level this board, and the lid as its garbage.
    void drawOn(Level& level) const;

    bool operator==(const Sketch&) const = default;

private:
    std::array<std::array<Color, tallest>, width> columns_{};
    std::array<int, width> heights_{};
    std::optional<Lid> lid_;
};

} // namespace chainfall::solver::generator
