#pragma once

#include "model/game.h"
#include "solver/search/demand.h"

namespace chainfall::solver {

/// The spread of each colour that can match.
class Spreads {
public:
    static constexpr int size = matchingColors.size();

    Spread& operator[](Color color) { return spreads_[indexOf(color) - 1]; }
    Spread operator[](Color color) const { return spreads_[indexOf(color) - 1]; }
    bool empty() const { return *this == Spreads{}; }

    /// Follows a swap of the cells on both sides of a boundary.
    void swap(int boundary, Color left, Color right)
    {
        if (canMatch(left)) {
            (*this)[left].stepRight(boundary);
        }
        if (canMatch(right)) {
            (*this)[right].stepLeft(boundary);
        }
    }

    bool operator==(const Spreads&) const = default;

private:
    std::array<Spread, size> spreads_{};
};

/// The blocks of a well, without those that slabs hide.
Spreads spreadsOf(const stack::Well& well);

/// For each choice of the slabs and rows that break, the blocks that this adds to a board at rest.
/// Empty if the bound does not apply: the goal is not to clear all, or what comes cannot be listed.
std::vector<Spreads> possibleReleases(const Game& game);

} // namespace chainfall::solver
