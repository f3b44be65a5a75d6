#include "solver/any_win.h"

#include "model/script.h"
#include "solver/timed.h"

namespace chainfall::solver {

std::function<std::optional<Moves>(const Level&)> quickWinFinder(std::chrono::seconds patience,
                                                                 const std::atomic<bool>* cancelled)
{
    using std::chrono::steady_clock;
    return [end = steady_clock::now() + patience,
            cancelled](const Level& level) -> std::optional<Moves> {
        constexpr std::uint64_t settledStates = 200'000;
        constexpr std::uint64_t timedStates = 10'000;
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - steady_clock::now());
        if (left.count() <= 0) {
            return std::nullopt;
        }
        const Game game = repeatableGame(level);
        const auto within = [&](std::uint64_t states) {
            return Options{
                .budget = {.time = left, .states = states, .threads = 1, .cancelled = cancelled}};
        };
        Result result = solve(game, within(level.rise ? timedStates : settledStates));
        if (result.status != Status::Solved && level.rules == RuleSet::Stack
            && !provesLoss(game, result)) {
            result = solveTimed(game, within(timedStates));
        }
        return result.status == Status::Solved ? std::optional(result.solutions.front())
                                               : std::nullopt;
    };
}

} // namespace chainfall::solver
