#pragma once

// Playing a move backwards on a heap, at random.

#include "solver/generator/heap.h"

namespace chainfall::solver::generator {

/// A line of blocks that a move clears, and what that does to a slab.
struct HeapLine {
    enum class Breaks { Nothing, PlainSlab, MetalSlab, TallSlab, OneMoreLayer };

    int length = shortestLine;
    Color color = Color::Red;
    bool mayJoin = true; ///< It may clear together with the line after it, and not set that off.
    bool crosses = false; ///< It does join that line, by sharing a block with it.
    Breaks breaks = Breaks::Nothing;
};

/// A heap without runs from which one move is likely to clear the lines, the latest first, and to
/// leave `after`.
std::optional<Heap> heapBefore(const Heap& after, const std::vector<HeapLine>& lines,
                               Random& random);

} // namespace chainfall::solver::generator
