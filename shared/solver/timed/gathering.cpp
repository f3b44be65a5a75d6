#include "solver/timed/gathering.h"

#include "model/short_list.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace chainfall::solver::timed {
namespace {

/// A block changes rows only by falling, which takes more than one swap to arrange.
constexpr int costOfRow = 2;

using Blocks = ShortList<Cell, stack::wholeArea.size()>;

/// From the bottom row up.
Blocks blocksOf(const stack::Well& well, Color color)
{
    Blocks blocks;
    for (const Cell cell : well.usedArea()) {
        if (well.at(cell).isBlock() && well.at(cell).color == color) {
            blocks.add(cell);
        }
    }
    return blocks;
}

int costOfLine(Cell low, Cell middle, Cell high)
{
    const auto [left, right] = std::minmax({low.column, middle.column, high.column});
    const int upright =
        right - left
        + costOfRow * (std::abs(middle.row - low.row - 1) + std::abs(high.row - middle.row - 1));
    const int flat = std::abs(right - left - 2) + costOfRow * (middle.row + high.row - 2 * low.row);
    return std::min(upright, flat);
}

/// Gives each cell of the line the nearest block that is left. Blocks never move up.
int costOfFilling(Area line, std::span<const Cell> blocks)
{
    CellSet taken;
    int total = 0;
    for (const Cell place : line) {
        int cheapest = hopeless / 2;
        std::optional<Cell> nearest;
        for (const Cell block : blocks) {
            const int cost =
                std::abs(block.column - place.column) + costOfRow * (block.row - place.row);
            if (block.row >= place.row && cost < cheapest && !taken.contains(block)) {
                cheapest = cost;
                nearest = block;
            }
        }
        if (nearest) {
            taken.insert(*nearest);
        }
        total += cheapest;
    }
    return total;
}

bool touchesSlab(const stack::Well& well, Cell cell)
{
    for (const Cell neighbor : cell.neighbors()) {
        if (stack::visibleArea.contains(neighbor) && well.at(neighbor).isSlab()) {
            return true;
        }
    }
    return false;
}

/// The empty cells in and under a line, which would have to be filled, or nothing if the line
/// cannot hit a slab.
std::optional<int> gapsOfHittingLine(const stack::Well& well, Area line)
{
    if (!stack::visibleArea.contains(line)) {
        return std::nullopt;
    }
    bool touches = false;
    int gaps = 0;
    for (const Cell cell : line) {
        if (well.at(cell).isSlab()) {
            return std::nullopt;
        }
        touches = touches || touchesSlab(well, cell);
    }
    for (Cell cell : line.rowAt(line.at.row)) {
        for (; well.under(cell).isEmpty(); cell = cell.below()) {
            ++gaps;
        }
    }
    return touches ? std::optional(gaps) : std::nullopt;
}

} // namespace

int costOfGathering(const stack::Well& well, Color color)
{
    constexpr std::size_t reach = 6; // Blocks further apart in the list are rows apart.
    const Blocks blocks = blocksOf(well, color);
    const std::span<const Cell> cells = blocks.items();
    std::array<int, stack::wholeArea.size()> cheapest;
    std::fill_n(cheapest.begin(), cells.size(), hopeless);
    for (std::size_t low = 0; low < cells.size(); ++low) {
        const std::size_t end = std::min(cells.size(), low + reach);
        for (std::size_t middle = low + 1; middle < end; ++middle) {
            for (std::size_t high = middle + 1; high < end; ++high) {
                const int cost = costOfLine(cells[low], cells[middle], cells[high]);
                for (const std::size_t index : {low, middle, high}) {
                    cheapest[index] = std::min(cheapest[index], cost);
                }
            }
        }
    }
    return std::accumulate(cheapest.begin(), cheapest.begin() + cells.size(), 0);
}

int costOfHitting(const stack::Well& well)
{
    struct Place {
        Area line;
        int gaps;
    };
    std::vector<Place> places;
    for (const Cell cell : stack::visibleArea) {
        for (const Area line : {Area{cell, 3, 1}, Area{cell, 1, 3}}) {
            if (const auto gaps = gapsOfHittingLine(well, line)) {
                places.push_back({line, *gaps});
            }
        }
    }
    int cheapest = hopeless;
    for (const Color color : matchingColors) {
        const Blocks blocks = blocksOf(well, color);
        for (const Place& place : places) {
            if (blocks.size() >= shortestLine && place.gaps < cheapest) {
                const int cost = place.gaps + costOfFilling(place.line, blocks.items());
                cheapest = std::min(cheapest, cost);
            }
        }
    }
    return cheapest;
}

} // namespace chainfall::solver::timed
