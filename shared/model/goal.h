#pragma once

#include "model/level.h"
#include "model/position_key.h"
#include "model/step.h"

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
        Survive
    };

    Kind kind = Kind::ClearAll;
    int reached = 0;
    int target = 1;
    Color color = Color::None; ///< What to collect.

    bool holds() const { return reached >= target; }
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
