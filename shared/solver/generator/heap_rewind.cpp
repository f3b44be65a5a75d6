#include "solver/generator/heap_rewind.h"

namespace chainfall::solver::generator {
namespace {

using Breaks = HeapLine::Breaks;

/// Tries a random change on copies of the heap, and keeps the first that works.
template <typename Change>
bool changeSomehow(Heap& heap, const Change& change)
{
    constexpr int tries = 60;
    for (int tried = 0; tried < tries; ++tried) {
        if (Heap copy = heap; change(copy)) {
            heap = std::move(copy);
            return true;
        }
    }
    return false;
}

Area randomPlace(const Heap& heap, int width, int height, Random& random)
{
    const int column = random.between(0, stack::columns - width);
    return {{column, random.between(0, heap.heightAt(column))}, width, height};
}

/// The slab that the line is to hit is the last.
bool mendSlab(Heap& heap, Breaks breaks, Random& random)
{
    const int last = static_cast<int>(heap.slabs().size()) - 1;
    if (breaks == Breaks::OneMoreLayer) {
        return heap.deepen(last);
    }
    const int width =
        std::min(random.between(2, stack::columns), random.between(3, stack::columns));
    return heap.encase(randomPlace(heap, width, 1, random),
                       breaks == Breaks::MetalSlab ? SlabKind::Metal : SlabKind::Plain)
           && (breaks != Breaks::TallSlab || heap.deepen(last + 1));
}

bool hitsRightSlab(const Heap& heap, Area line, Breaks breaks)
{
    bool hitsLast = false;
    for (const Cell cell : line) {
        for (const Cell beside : cell.neighbors()) {
            const std::optional<int> slab = heap.slabAt(beside);
            if (slab && *slab + 1 < std::ssize(heap.slabs())) {
                return false;
            }
            hitsLast = hitsLast || slab;
        }
    }
    return hitsLast == (breaks != Breaks::Nothing);
}

/// The line either joins the match that is there, or splits it and is then the only run.
bool putLineBack(Heap& heap, const HeapLine& line, bool joins, Random& random)
{
    const int length = line.length - (line.crosses ? 1 : 0);
    const int matchSize = length + (joins ? heap.runs().size() : 0);
    if (line.breaks != Breaks::Nothing && !mendSlab(heap, line.breaks, random)) {
        return false;
    }
    const Area place = random.oneIn(2) ? randomPlace(heap, length, 1, random)
                                       : randomPlace(heap, 1, length, random);
    for (const Cell cell : place) {
        if (!heap.insert(cell, line.color)) {
            return false;
        }
    }
    return heap.runs().size() == matchSize && hitsRightSlab(heap, place, line.breaks)
           && heap.gaps() <= 1;
}

/// A block changes places with its neighbour, or goes back to where it was pushed from.
bool takeSwapBack(Heap& heap, Random& random)
{
    const Cell cell = randomPlace(heap, 1, 1, random).at;
    const Cell side = random.oneIn(2) ? cell.left() : cell.right();
    if (heap.at(cell) == Color::None || !heap.area().contains(side)) {
        return false;
    }
    if (heap.isFree(cell.above()) && random.oneIn(2)) {
        const int row = cell.row + random.below(4);
        if (!heap.insert({side.column, row}, heap.take(cell)) || !heap.isFree({cell.column, row})) {
            return false;
        }
    } else if (heap.at(side) != Color::None && heap.at(side) != heap.at(cell)) {
        heap.swap({cell, side});
    } else {
        return false;
    }
    return heap.runs().empty() && heap.gaps() <= 1;
}

} // namespace

std::optional<Heap> heapBefore(const Heap& after, const std::vector<HeapLine>& lines,
                               Random& random)
{
    Heap heap = after;
    for (const HeapLine& line : lines) {
        const bool joins =
            line.crosses || (line.mayJoin && line.breaks == Breaks::Nothing && random.oneIn(3));
        if (!changeSomehow(heap,
                           [&](Heap& copy) { return putLineBack(copy, line, joins, random); })) {
            return std::nullopt;
        }
    }
    const bool isDone = changeSomehow(heap, [&](Heap& copy) { return takeSwapBack(copy, random); });
    return isDone ? std::optional(heap) : std::nullopt;
}

} // namespace chainfall::solver::generator
