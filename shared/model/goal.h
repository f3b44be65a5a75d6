#pragma once

#include "model/level.h"
#include "model/position_key.h"
#include "model/step.h"

#include <algorithm>
#include <vector>

namespace chainfall {

/// One part of a goal, and how far the player has come with it.
struct GoalPart {
    enum class Kind {
        ClearAll,
        ClearGarbage,
        HitGarbage,
        Chain,
        Combo,
        Score,
        Collect,
        Rows,
        Survive,
        Acorns,
        Jelly,
        Crates,
        Ivy,
        Locks,
    };

    Kind kind = Kind::ClearAll;
    int reached = 0;
    int target = 1;
    Color color = Color::None; ///< What to collect.

    bool holds() const { return reached >= target; }
    int left() const { return std::max(0, target - reached); }
    /// Whether it asks for none to be left of something. Its target is how many there were.
    bool isRemoval() const { return kind >= Kind::Jelly; }
    bool operator==(const GoalPart&) const = default;
};

/// Everything that a goal is judged on.
struct Standing {
    const Tally& tally;
    BoardFacts board;
    int tick = 0;
};

std::vector<GoalPart> partsOf(const Goal& goal, const Standing& standing);

/// A goal without parts is never met.
bool isMet(const Goal& goal, const Standing& standing);
bool isEmpty(const Goal& goal);
/// Adds what the goal remembers of earlier play.
void addProgress(PositionKey& key, const Goal& goal, const Standing& standing);

} // namespace chainfall
