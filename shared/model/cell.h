#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chainfall {

/// A place on a board, counted from 0 at the bottom left. People call {0, 0} "a1".
struct Cell {
    int column = 0;
    int row = 0;

    constexpr Cell left() const { return {column - 1, row}; }
    constexpr Cell right() const { return {column + 1, row}; }
    constexpr Cell above() const { return {column, row + 1}; }
    constexpr Cell below() const { return {column, row - 1}; }
    constexpr std::array<Cell, 4> neighbors() const { return {left(), right(), above(), below()}; }
    bool operator==(const Cell&) const = default;
};

std::string nameOf(Cell cell);

/// Reads a name such as "c4", in either letter case. The cell may lie outside any board.
std::optional<Cell> cellNamed(std::string_view name);

/// A rectangle of cells, which can be walked from the bottom row up, left to right.
struct Area {
    Cell at; ///< The bottom left cell.
    int width = 1;
    int height = 1;

    /// The smallest area that holds both cells.
    static Area spanning(Cell first, Cell second);

    constexpr int size() const { return width * height; }
    constexpr Cell topRight() const { return {at.column + width - 1, at.row + height - 1}; }
    constexpr Area rowAt(int row) const { return {{at.column, row}, width, 1}; }
    /// A cell of the board, counted from this area's bottom left instead.
    constexpr Cell offsetOf(Cell cell) const
    {
        return {cell.column - at.column, cell.row - at.row};
    }
    constexpr Area movedBy(int columns, int rows) const
    {
        return {{at.column + columns, at.row + rows}, width, height};
    }
    constexpr bool contains(Cell cell) const
    {
        return cell.column >= at.column && cell.column < at.column + width && cell.row >= at.row
               && cell.row < at.row + height;
    }
    constexpr bool contains(const Area& other) const
    {
        return contains(other.at) && contains(other.topRight());
    }
    bool overlaps(const Area& other) const;

    /// The cell of this area that is closest to `cell`.
    Cell nearestTo(Cell cell) const;

    bool operator==(const Area&) const = default;

    struct Iterator {
        Cell cell;
        int firstColumn = 0;
        int width = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++()
        {
            if (++cell.column == firstColumn + width) {
                cell = {firstColumn, cell.row + 1};
            }
            return *this;
        }
        constexpr bool operator!=(const Iterator& end) const { return cell.row != end.cell.row; }
    };
    constexpr Iterator begin() const { return {at, at.column, width}; }
    constexpr Iterator end() const
    {
        const int rows = width > 0 && height > 0 ? height : 0;
        return {{at.column, at.row + rows}, at.column, width};
    }
};

/// A set of the visible cells of a board of any rule set. It never allocates.
class CellSet {
public:
    static constexpr Area bounds{{0, 0}, 10, 12};

    /// Cells out of sight are left out.
    void insert(Cell cell)
    {
        if (bounds.contains(cell)) {
            words_[wordOf(cell)] |= bitOf(cell);
        }
    }
    void insertAll(Area area)
    {
        for (const Cell cell : area) {
            insert(cell);
        }
    }
    void set(Cell cell, bool isMember) { isMember ? insert(cell) : erase(cell); }
    void erase(Cell cell)
    {
        if (bounds.contains(cell)) {
            words_[wordOf(cell)] &= ~bitOf(cell);
        }
    }
    bool contains(Cell cell) const
    {
        return bounds.contains(cell) && (words_[wordOf(cell)] & bitOf(cell)) != 0;
    }
    bool empty() const { return (words_[0] | words_[1]) == 0; }
    int size() const { return std::popcount(words_[0]) + std::popcount(words_[1]); }
    bool operator==(const CellSet&) const = default;

    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    CellSet operator|(CellSet other) const
    {
        other.words_ = {words_[0] | other.words_[0], words_[1] | other.words_[1]};
        return other;
    }
    CellSet operator&(CellSet other) const
    {
        other.words_ = {words_[0] & other.words_[0], words_[1] & other.words_[1]};
        return other;
    }
    CellSet operator-(CellSet other) const
    {
        other.words_ = {words_[0] & ~other.words_[0], words_[1] & ~other.words_[1]};
        return other;
    }

    /// The lowest, and of those the leftmost.
    std::optional<Cell> first() const
    {
        const int word = words_[0] != 0 ? 0 : 1;
        return empty() ? std::nullopt : std::optional(firstIn(word, words_[word]));
    }

    /// From the bottom row up, left to right.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int word = 0; word < std::ssize(words_); ++word) {
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
                visit(firstIn(word, rest));
            }
        }
    }

private:
    static constexpr int wordBits = 64;

    static Cell firstIn(int word, std::uint64_t bits)
    {
        const int place = word * wordBits + std::countr_zero(bits);
        return {place % bounds.width, place / bounds.width};
    }
    static unsigned placeOf(Cell cell) { return cell.row * bounds.width + cell.column; }
    static unsigned wordOf(Cell cell) { return placeOf(cell) / wordBits; }
    static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << placeOf(cell) % wordBits; }

    std::array<std::uint64_t, 2> words_{};
};

template <typename Test>
CellSet cellsWhere(Area area, Test isWanted)
{
    CellSet cells;
    for (const Cell cell : area) {
        if (isWanted(cell)) {
            cells.insert(cell);
        }
    }
    return cells;
}

} // namespace chainfall
