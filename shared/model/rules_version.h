#pragma once

#include "model/level.h"

namespace chainfall {

/// Each number goes up whenever the same start and inputs could give another game than before.
/// Whatever stores inputs stores the number that applies to them, so that a change to one set of
/// rules voids no other's games.
struct RulesVersions {
    int stack = 1;
    int cascade = 1;
    int attacks = 1; ///< What Versus adds to Stack.

    constexpr int of(RuleSet rules) const { return rules == RuleSet::Stack ? stack : cascade; }
    /// A duel is two Stack games, so its version goes up with Stack's as well.
    constexpr int ofVersus() const { return stack + attacks - 1; }
};

/// The rules that this program plays by.
inline constexpr RulesVersions rulesVersions;

inline int rulesVersionOf(const Level& level)
{
    return rulesVersions.of(level.rules);
}

} // namespace chainfall
