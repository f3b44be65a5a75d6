#pragma once

// Goals and limits, in the words that a screen reader says.

#include "model/game.h"
#include "view/speech/speech.h"

namespace chainfall {

/// Such as "Clear 6 red: 3 so far", or "Break the crates: done".
QString progressText(const GoalPart& part);

/// Every part of the goal, with its progress. Empty if there is no goal.
QString goalText(const Game& game);

/// The moves and the time that are left or, without a goal, the score.
QString limitsText(const Game& game);

/// After a move: the parts of the goal that differ from `before`, and then the limits.
QString standingText(const std::vector<GoalPart>& before, const Game& game);

/// What a player must hear at once, if anything: the stack nears the top, or time runs out.
/// It stays the same for as long as there is no more to say.
QString warningText(const Game& game);

} // namespace chainfall
