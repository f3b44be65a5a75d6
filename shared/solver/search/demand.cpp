#include "solver/search/demand.h"

#include <algorithm>
#include <bitset>
#include <deque>
#include <mutex>

namespace chainfall::solver {
namespace {

/// No line at all, and the columns of each horizontal line.
constexpr std::array<unsigned, 11> horizontalLines{0,        0b000111, 0b001110, 0b011100,
                                                   0b111000, 0b001111, 0b011110, 0b111100,
                                                   0b011111, 0b111110, 0b111111};

/// Two bits for each column: its number of blocks, or 3 for more.
constexpr int outlineCount = 1 << 2 * stack::columns;

/// A column of three or more can have a vertical line, so it fits any horizontal ones. In the
/// others, every block is in a horizontal line. Two such lines can stand for any number, as lines
/// that meet can be joined.
std::bitset<outlineCount> listUsableOutlines()
{
    const auto widen = [](unsigned columns) {
        unsigned outline = 0;
        for (int column = 0; column < stack::columns; ++column) {
            outline |= (columns >> column & 1U) << 2 * column;
        }
        return outline;
    };
    std::bitset<outlineCount> usable;
    for (unsigned tall = 0; tall < 1U << stack::columns; ++tall) {
        for (const unsigned one : horizontalLines) {
            for (const unsigned other : horizontalLines) {
                usable[(widen(one) + widen(other)) | 3 * widen(tall)] = true;
            }
        }
    }
    return usable;
}

/// Adds each usable spread that has these blocks before `column`, and `rest` more from there on.
void listUsableSpreads(Spread spread, int column, int rest, std::vector<Spread>& usable)
{
    if (rest == 0) {
        if (linesCanUseUp(spread)) {
            usable.push_back(spread);
        }
        return;
    }
    for (; column < stack::columns; ++column) {
        Spread more = spread;
        more.add(column);
        listUsableSpreads(more, column, rest - 1, usable);
    }
}

const std::vector<Spread>& usableSpreads(int total)
{
    static std::array<std::vector<Spread>, Demand::mostBlocks + 1> byTotal;
    static std::array<std::once_flag, Demand::mostBlocks + 1> listed;
    std::call_once(listed[total], [total] {
        byTotal[total].clear(); // An earlier try may have run out of memory.
        listUsableSpreads({}, 0, total, byTotal[total]);
    });
    return byTotal[total];
}

Flow flowBetween(Spread from, Spread to)
{
    const std::uint64_t right = bytes::excess(from.sums(), to.sums());
    const std::uint64_t left = bytes::excess(to.sums(), from.sums());
    return {right, left, bytes::sum(right + left)};
}

bool isPartOf(const Flow& part, const Flow& whole)
{
    return (bytes::excess(part.right, whole.right) | bytes::excess(part.left, whole.left)) == 0;
}

} // namespace

bool linesCanUseUp(Spread spread)
{
    static const std::bitset<outlineCount> usable = listUsableOutlines();
    std::size_t outline = 0;
    for (int column = 0; column < stack::columns; ++column) {
        outline |= std::min(spread.in(column), 3) << 2 * column;
    }
    return usable[outline];
}

Demand::Demand(Spread spread)
{
    if (linesCanUseUp(spread)) {
        flows_.emplace_back();
        fewestSteps_ = 0;
        return;
    }
    const std::vector<Spread>& targets = usableSpreads(spread.total());
    std::vector<Flow> rest(targets.size());
    std::ranges::transform(targets, rest.begin(),
                           [&](Spread to) { return flowBetween(spread, to); });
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
