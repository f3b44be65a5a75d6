#pragma once

// How far the blocks of one colour must move sideways before lines can use them all up.

#include "model/stack/well.h"

#include <atomic>

namespace chainfall::solver {

/// Arithmetic on eight numbers below 128 at once.
namespace bytes {

inline constexpr std::uint64_t ones = 0x0101010101010101;

/// By how much each number exceeds its counterpart, or 0.
constexpr std::uint64_t excess(std::uint64_t numbers, std::uint64_t others)
{
    const std::uint64_t differences = (numbers | ones << 7) - others;
    const std::uint64_t isMore = differences & ones << 7;
    return differences & (isMore - (isMore >> 7));
}

/// The sum must be below 256.
constexpr int sum(std::uint64_t numbers)
{
    return static_cast<int>(numbers * ones >> 56);
}

} // namespace bytes

/// How many blocks of one colour stand in each column of a well. Byte n holds the sum of the
/// columns up to n, so that a step over a boundary changes one byte, and spreads can be added.
class Spread {
public:
    void add(int column) { sums_ += oneFrom(column); }
    void remove(int column) { sums_ -= oneFrom(column); }
    /// Boundary n lies between the columns n and n + 1.
    void stepRight(int boundary) { sums_ -= std::uint64_t{1} << 8 * boundary; }
    void stepLeft(int boundary) { sums_ += std::uint64_t{1} << 8 * boundary; }

    std::uint64_t sums() const { return sums_; }
    int upTo(int column) const { return static_cast<int>(sums_ >> 8 * column & 0xff); }
    int in(int column) const { return upTo(column) - (column > 0 ? upTo(column - 1) : 0); }
    int total() const { return upTo(stack::columns - 1); }

    Spread operator+(Spread other) const
    {
        other.sums_ += sums_;
        return other;
    }
    bool operator==(const Spread&) const = default;

private:
    static std::uint64_t oneFrom(int column)
    {
        constexpr std::uint64_t everyColumn = 0x010101010101;
        return everyColumn << 8 * column & everyColumn;
    }

    std::uint64_t sums_ = 0;
};

/// Whether some set of lines of three or more has just these numbers of blocks in each column.
bool linesCanUseUp(Spread spread);

/// The blocks that cross each boundary, a byte for each.
struct Flow {
    std::uint64_t right = 0;
    std::uint64_t left = 0;
    int steps = 0;

    Flow operator+(const Flow& other) const
    {
        return {right + other.right, left + other.left, steps + other.steps};
    }

    /// A swap takes at most one block each way over one boundary.
    int swaps() const { return bytes::sum(left + bytes::excess(right, left)); }
};

/// The ways to take a spread to one that lines can use up.
class Demand {
public:
    using Id = std::uint16_t;

    /// A colour with more blocks than this is taken to need no move, which is always sound.
    static constexpr int mostBlocks = 15;
    /// The steps that a colour needs if it can never be used up.
    static constexpr int endless = 1000;

    /// Numbers the spreads densely, by the combinatorial number system.
    static Id idOf(Spread spread)
    {
        int id = 0;
        if (spread.total() <= mostBlocks) {
            for (int column = 0; column < stack::columns; ++column) {
                id += binomials[column][spread.upTo(column)];
            }
        }
        return static_cast<Id>(id);
    }

    /// Each is worked out once and kept for all threads and all searches.
    static const Demand& of(Id id)
    {
        const Demand* demand = known[id].load(std::memory_order_acquire);
        return demand ? *demand : learn(id);
    }

    explicit Demand(Spread spread);

    /// Fewest steps first, and without those that only add steps to another.
    const std::vector<Flow>& flows() const { return flows_; }
    int fewestSteps() const { return fewestSteps_; }

private:
    /// At [c][n]: n + c choose c + 1.
    static constexpr auto binomials = [] {
        std::array<std::array<int, mostBlocks + 2>, stack::columns> table{};
        for (int column = 0; column < stack::columns; ++column) {
            for (int sum = 1; sum <= mostBlocks + 1; ++sum) {
                table[column][sum] =
                    table[column][sum - 1] + (column > 0 ? table[column - 1][sum] : 1);
            }
        }
        return table;
    }();

    static Spread spreadOf(int id);
    static const Demand& learn(Id id);

    static inline std::array<std::atomic<const Demand*>, binomials.back().back()> known{};

    std::vector<Flow> flows_;
    int fewestSteps_ = endless;
};

} // namespace chainfall::solver
