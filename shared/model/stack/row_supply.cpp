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
    , shockColumns_(scramble(seed + 3))
{
    for (const Cell cell : wholeArea.rowAt(0)) {
        rising_.last[cell.column] = start.at(cell).color;
    }
    waiting_ = rising_.last;
    advanceWaitingRow(level);
}

void RowSupply::advanceWaitingRow(const Level& level)
{
    if (level.rise) {
        rising_.advance(level.rise->rows, level);
        mixInShockBlocks(std::exchange(waiting_, rising_.last));
    }
}

/// No more than two in a row, and none under another, so that they never enter in a line.
void RowSupply::mixInShockBlocks(const Row& before)
{
    if (shockBlocksDue_ == 0) {
        return;
    }
    std::array<int, columns> order{0, 1, 2, 3, 4, 5};
    shockColumns_.shuffle(order);
    int room = 2;
    for (const int column : order) {
        if (room > 0 && shockBlocksDue_ > 0 && before[column] != Color::Shock) {
            waiting_[column] = Color::Shock;
            --room;
            --shockBlocksDue_;
        }
    }
}

void RowSupply::forgetUnseen()
{
    rising_ = {.random = Random(), .isForgotten = true};
    revealed_ = rising_;
    shockColumns_ = Random();
    shockBlocksDue_ = 0;
}

Row RowSupply::nextReveal(const Level& level)
{
    revealed_.advance(level.reveals, level);
    return revealed_.last;
}

void RowSupply::Stream::advance(const Grid& authored, const Level& level)
{
    if (!isForgotten && used < authored.height()) {
        for (const Cell cell : wholeArea.rowAt(used)) {
            last[cell.column] = authored.at(cell);
        }
    } else if (isForgotten || level.fill == Fill::Stone) {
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
