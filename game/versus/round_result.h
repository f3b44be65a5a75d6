#pragma once

#include "game/data/setup.h"
#include "model/versus.h"
#include "view/ui/banner.h"

namespace chainfall::game {

/// For a round that is over; nothing for a draw.
std::optional<int> winnerOf(const Duel& duel);

/// Who won a round, with its figures and how its match stands, but with no choices.
/// A round of practice has no match.
Message roundResult(const Duel& duel, const Setup& setup, const BestOfThree* match);

} // namespace chainfall::game
