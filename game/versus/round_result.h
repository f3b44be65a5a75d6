#pragma once

#include "game/data/setup.h"
#include "model/versus.h"
#include "view/ui/banner.h"

namespace chainfall::game {

/// For a round that is over; nothing for a draw.
std::optional<int> winnerOf(const Duel& duel);
std::optional<int> winnerOf(DuelResult result);

QString verdictText(std::optional<int> winner, const PerPlayer<QString>& names);
/// In these two, the numbers of the player `left` come first.
QList<Figure> figuresOfRound(const Duel& duel, int left);
QString standingText(const BestOfThree& match, int left);

/// Who won a round, with its figures and how its match stands, but with no choices.
/// A round of practice has no match.
Message roundResult(const Duel& duel, const Setup& setup, const BestOfThree* match);

} // namespace chainfall::game
