#pragma once

#include "model/game.h"

namespace chainfall::solver {

/// The bots that play Cascade, the weakest first. None knows the random tiles to come, or minds
/// the move limit.
enum class Bot {
    Random, ///< Any swap that stands.
    Greedy, ///< The swap that does most for the goal at once.
    Planner, ///< It looks two moves ahead, and values powers and an open board.
};

inline constexpr std::array allBots{Bot::Random, Bot::Greedy, Bot::Planner};

/// For a Cascade game that is ready for a move. Nothing if it has none. `random` breaks ties.
std::optional<Swap> swapChosenBy(Bot bot, const Game& game, Random& random);

} // namespace chainfall::solver
