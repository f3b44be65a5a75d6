#include "model/stack/row_supply.h"

#include "model/stack/tempo.h"

namespace chainfall::stack {
namespace {

/// A row with no three in a line, in which no block repeats its neighbour in `before`.
Row randomRow(Random& random, const Row& before, const Level& level)
{
    const int colors = level.colors.value_or(tempoOf(level).colors);
    Row row{};
    for (int column = 0; column < columns; ++column) {
        const bool followsPair = column >= 2 && row[column - 1] == row[column - 2];
        do {
            row[column] = nthColor(random.below(colors));
        } while (row[column] == before[column] || (followsPair && row[column] == row[column - 1]));
    }
    return row;
}

std::array<int, columns> unevenHeights(Random& random)
{
    constexpr int blocks = 30;
    constexpr int tallest = 7;
    std::array<int, columns> even{};
    even.fill(blocks / columns);
    std::array<int, columns> heights{};
    do {
        heights.fill(tallest);
        for (int surplus = tallest * columns - blocks; surplus > 0;) {
            if (int& height = heights[random.below(columns)]; height > 1) {
                --height;
                --surplus;
            }
        }
    } while (heights == even);
    return heights;
}

} // namespace

RowSupply::RowSupply(const Level& level, Seed seed, const Well& start)
    : rising_{Random(scramble(seed + 1))}
    , revealed_{Random(scramble(seed + 2))}
{
    for (const Cell cell : wholeArea.rowAt(0)) {
        rising_.last[cell.column] = start.at(cell).color;
    }
    advanceWaitingRow(level);
}

void RowSupply::advanceWaitingRow(const Level& level)
{
    if (level.rise) {
        rising_.advance(level.rise->rows, level);
    }
}

Row RowSupply::nextReveal(const Level& level)
{
    revealed_.advance(level.reveals, level);
    return revealed_.last;
}

void RowSupply::Stream::advance(const Grid& authored, const Level& level)
{
    if (used < authored.height()) {
        for (const Cell cell : wholeArea.rowAt(used)) {
            last[cell.column] = authored.at(cell);
        }
    } else if (level.fill == Fill::Stone) {
        last.fill(Color::Stone);
    } else {
        last = randomRow(random, last, level);
    }
    ++used;
}

Well randomWell(const Level& level, Seed seed)
{
    Random random(scramble(seed));
    const std::array<int, columns> heights = unevenHeights(random);
    Well well;
    Row colors{};
    for (int row = 0; row < visibleRows; ++row) {
        colors = randomRow(random, colors, level);
        for (const Cell cell : wholeArea.rowAt(row)) {
            well.put(cell, row < heights[cell.column] ? colors[cell.column] : Color::None);
        }
    }
    return well;
}

} // namespace chainfall::stack
