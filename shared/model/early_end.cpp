#include "model/early_end.h"

#include "model/script.h"

#include <algorithm>

namespace chainfall {
namespace {

/// The game after one input, at the moment when a person could give the next.
Game afterReactionTime(Game game, const Input& first)
{
    game.step(first);
    while (!game.isOver() && game.tick() < reactionTicks) {
        game.step();
    }
    return game;
}

template <typename Test>
bool holdsAfterEveryFirstSwap(const Game& waiting, Test test)
{
    return std::ranges::all_of(waiting.acceptedSwaps(), [&](Swap swap) {
        return test(afterReactionTime(waiting, {.swap = swap}));
    });
}

bool topsOutAfterEveryFirstSwap(const Game& waiting)
{
    return holdsAfterEveryFirstSwap(
        waiting, [](const Game& game) { return game.loss() == Loss::ToppedOut; });
}

std::optional<EarlyEnd> earlyEndAtFirstSwap(const Game& waiting)
{
    const auto isWonAtOnce = [](const Game& game) {
        return game.outcome() == Outcome::Won && game.tick() == 1;
    };
    if (waiting.acceptedSwaps().empty()) {
        return EarlyEnd{EarlyEnd::Kind::NeverStarts};
    }
    if (holdsAfterEveryFirstSwap(waiting, isWonAtOnce)) {
        return EarlyEnd{EarlyEnd::Kind::WonByAnySwap};
    }
    if (topsOutAfterEveryFirstSwap(waiting)) {
        return EarlyEnd{EarlyEnd::Kind::Lost, Loss::ToppedOut};
    }
    return std::nullopt;
}

std::optional<EarlyEnd> earlyEndIn(const Game& start)
{
    if (start.waitsForSwap()) {
        return earlyEndAtFirstSwap(start);
    }
    Game game = start;
    game.begin();
    game = afterReactionTime(game, {});
    const bool hadTimeToSwap =
        !game.isOver() && game.level().swaps == Swaps::Live && game.movesLeft() != 0;
    settle(game);
    if (game.outcome() == Outcome::Won) {
        return EarlyEnd{EarlyEnd::Kind::Won};
    }
    if (!game.isOver() || hadTimeToSwap
        || (start.waitsForInput() && !topsOutAfterEveryFirstSwap(start))) {
        return std::nullopt;
    }
    return EarlyEnd{EarlyEnd::Kind::Lost, game.loss()};
}

} // namespace

std::optional<EarlyEnd> earlyEndOf(const Level& level)
{
    constexpr Seed seedsToAgree = 16;
    const SharedLevel shared(level);
    const std::optional<EarlyEnd> end = earlyEndIn(Game(shared, level.seed.value_or(0)));
    for (Seed seed = 1; end && dependsOnChance(level) && seed < seedsToAgree; ++seed) {
        if (earlyEndIn(Game(shared, seed)) != end) {
            return std::nullopt;
        }
    }
    return end;
}

} // namespace chainfall
