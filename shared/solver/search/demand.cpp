#include "solver/search/demand.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace chainfall::solver {
namespace {

/// No line at all, and the columns of each horizontal line.
constexpr std::array<unsigned, 11> horizontalLines{0,        0b000111, 0b001110, 0b011100,
                                                   0b111000, 0b001111, 0b011110, 0b111100,
                                                   0b011111, 0b111110, 0b111111};

Flow flowBetween(Spread from, Spread to)
{
    Flow flow;
    for (int boundary = 0; boundary < stack::columns - 1; ++boundary) {
        const int surplus = from.upTo(boundary) - to.upTo(boundary);
        const std::uint64_t blocks = std::abs(surplus);
        (surplus > 0 ? flow.right : flow.left) |= blocks << 8 * boundary;
        flow.steps += static_cast<int>(blocks);
    }
    return flow;
}

bool isPartOf(const Flow& part, const Flow& whole)
{
    constexpr std::uint64_t signs = 0x8080808080808080;
    return (((whole.right | signs) - part.right) & ((whole.left | signs) - part.left) & signs)
           == signs;
}

} // namespace

/// A column of three or more can have a vertical line, so it fits any horizontal ones. In the
/// others, every block is in a horizontal line. Two such lines can stand for any number, as lines
/// that meet can be joined.
bool linesCanUseUp(Spread spread)
{
    std::array<unsigned, 4> columnsWith{};
    for (int column = 0; column < stack::columns; ++column) {
        columnsWith[std::min(spread.in(column), 3)] |= 1U << column;
    }
    const unsigned low = ~columnsWith[3];
    for (const unsigned one : horizontalLines) {
        for (const unsigned other : horizontalLines) {
            if (((one ^ other) & low) == columnsWith[1] && (one & other & low) == columnsWith[2]) {
                return true;
            }
        }
    }
    return false;
}

Demand::Demand(Spread spread)
{
    if (linesCanUseUp(spread)) {
        flows_.emplace_back();
        fewestSteps_ = 0;
        return;
    }
    std::vector<Flow> rest;
    for (const Spread target : usableSpreads(spread.total())) {
        rest.push_back(flowBetween(spread, target));
    }
    while (!rest.empty()) {
        const Flow least = *std::ranges::min_element(rest, {}, &Flow::steps);
        flows_.push_back(least);
        fewestSteps_ = std::min(fewestSteps_, least.steps);
        std::erase_if(rest, [&](const Flow& flow) { return isPartOf(least, flow); });
    }
}

Spread Demand::spreadOf(int id)
{
    std::array<int, stack::columns> sums{};
    for (int column = stack::columns - 1; column >= 0; --column) {
        while (binomials[column][sums[column] + 1] <= id) {
            ++sums[column];
        }
        id -= binomials[column][sums[column]];
    }
    Spread spread;
    for (int column = 0; column < stack::columns; ++column) {
        while (spread.total() < sums[column]) {
            spread.add(column);
        }
    }
    return spread;
}

const std::vector<Spread>& Demand::usableSpreads(int total)
{
    static std::array<std::vector<Spread>, mostBlocks + 1> byTotal;
    static std::array<std::once_flag, mostBlocks + 1> listed;
    std::call_once(listed[total], [total] {
        for (int id = binomials.back()[total]; id < binomials.back()[total + 1]; ++id) {
            if (const Spread spread = spreadOf(id); linesCanUseUp(spread)) {
                byTotal[total].push_back(spread);
            }
        }
    });
    return byTotal[total];
}

const Demand& Demand::learn(Id id)
{
    static std::mutex mutex;
    static std::deque<Demand> learnt;
    Demand demand(spreadOf(id));
    const std::scoped_lock lock(mutex);
    if (!known[id]) {
        known[id] = &learnt.emplace_back(std::move(demand));
    }
    return *known[id];
}

} // namespace chainfall::solver
