#include "solver/search/opening.h"

#include "model/script.h"

namespace chainfall::solver {

std::vector<Opening> openingsOf(const Game& game)
{
    std::vector<Opening> openings;
    if (game.waitsForInput()) {
        std::vector<Swap> alike = game.acceptedSwaps();
        std::erase_if(alike, [&](Swap swap) { return !game.areAlike(swap); });
        if (!alike.empty()) {
            openings.push_back({game, std::move(alike)});
        }
    }
    openings.push_back({game});
    if (const std::optional<Game> later = settledWithoutSwap(game); later && !later->isOver()) {
        openings.push_back({.game = *later, .needsWait = true});
    }
    return openings;
}

std::optional<Game> settledWithoutSwap(const Game& game)
{
    if (!game.waitsForInput() || game.waitsForSwap() || game.stack().settled()) {
        return std::nullopt;
    }
    Game later = game;
    later.begin();
    settle(later);
    return later;
}

} // namespace chainfall::solver
