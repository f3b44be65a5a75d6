#pragma once

#include "solver/generator/plan.h"
#include "solver/generator/sketch.h"

namespace chainfall::solver::generator {

struct Rewound {
    Sketch sketch;
    Swap swap; ///< The move that was undone.
};

/// Plays moves backwards, at random: it puts back what a move cleared, and then undoes its swap.
class Rewinder {
public:
    Rewinder(RuleSet rules, int tallest, Random& random)
        : rules_(rules)
        , tallest_(tallest)
        , random_(random)
    {
    }

    /// What is left when a puzzle is won.
    Sketch heapOfStones(int stones);

    /// A board without runs from which one move is likely to lead to `after`.
    std::optional<Rewound> before(const Sketch& after, const PlannedMove& move);

private:
    std::optional<Sketch> withLine(Sketch sketch, const Line& line, bool joinsMatch);
    bool putLidOn(Sketch& sketch);
    std::optional<Rewound> unswapped(Sketch sketch);
    bool isShapely(const Sketch& sketch) const;

    RuleSet rules_;
    int tallest_;
    Random& random_;
};

} // namespace chainfall::solver::generator
