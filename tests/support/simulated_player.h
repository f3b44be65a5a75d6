#pragma once

#include "game/coach/training_record.h"

#include <cmath>

namespace chainfall::test {

/// Where a new player of a known strength is placed after some rated puzzles. They solve each with
/// the chance that Elo's formula gives, and the puzzles' ratings are true and scattered as the
/// generator's are.
inline int placeOfPlayer(int strength, int puzzles, Random& random)
{
    constexpr int resolution = 100'000;
    game::TrainingRecord record;
    for (int played = 0; played < puzzles; ++played) {
        const int rating = record.wishFor(std::nullopt).rating + random.between(-70, 70);
        const double chance = 1 / (1 + std::pow(10, (rating - strength) / 400.0));
        record.rate(
            {rating, {}, random.below(resolution) < chance * resolution, false, {2026, 1, 1}});
    }
    return record.overall.strength.rounded();
}

} // namespace chainfall::test
