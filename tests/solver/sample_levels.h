#pragma once

#include "solver/budget.h"
#include "tests/support/levels.h"

namespace chainfall::test {

/// Bounded by states alone, so that no result depends on the machine's speed.
inline constexpr solver::Budget ample{.states = 1'000'000};

/// A Stack level that is won by clearing all. `keys` are more members of its JSON.
inline Level puzzle(const std::string& rows, const std::string& keys = R"("swaps": "settled")")
{
    return levelFrom(R"({"goal": {"clearAll": true}, "board": [)" + rows + "], " + keys + "}");
}

/// It is won only by making the second match while the first still clears.
inline Level timingPuzzle()
{
    return puzzle(R"("RRXR..", "GGXG..")", R"("limits": {"moves": 2, "oneChain": true})");
}

} // namespace chainfall::test
