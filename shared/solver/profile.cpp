#include "solver/profile.h"

#include "solver/rating.h"

namespace chainfall::solver {

Profile profileAmong(const Game& game, const std::vector<Moves>& listed, std::uint64_t count,
                     const Budget& budget)
{
    constexpr std::size_t mostExamples = 12;
    std::vector<Moves> ways = oneOfEachWay(listed);
    Profile profile{static_cast<int>(ways.size()), count > listed.size()};
    ways.resize(std::min(ways.size(), mostExamples));
    profile.examples = std::move(ways);
    if (!listed.empty()) {
        profile.techniques = techniquesOf(walkThrough(game, listed.front()), budget);
    }
    return profile;
}

Profile profileOf(const Game& game, const std::vector<Moves>& listed, std::uint64_t count,
                  const Budget& budget)
{
    constexpr int mostListed = 5000;
    if (count > listed.size()) {
        const Result more =
            solve(game, {.count = true, .mostListed = mostListed, .budget = budget});
        if (more.status == Status::Solved) {
            return profileAmong(game, more.solutions, count, budget);
        }
    }
    return profileAmong(game, listed, count, budget);
}

} // namespace chainfall::solver
