#include "solver/rating.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace chainfall::solver {
namespace {

bool carriesOn(const WalkedMove& move, Swap next)
{
    return move.clears.empty() && move.swap.isSideways() == next.isSideways()
           && (move.swap.second == next.first || move.swap.first == next.second);
}

} // namespace

int Effort::rating() const
{
    const double size = std::log2(std::max(1, blocks * matches));
    return 50 + 150 * moves + 50 * longestPlan + 50 * changes
           + static_cast<int>(std::lround(105 * size));
}

Effort effortOf(const std::vector<WalkedMove>& solution)
{
    Effort effort{.moves = static_cast<int>(solution.size())};
    int plan = 0;
    for (int index = 0; index < effort.moves; ++index) {
        const WalkedMove& move = solution[index];
        effort.longestPlan = std::max(effort.longestPlan, ++plan);
        effort.changes += index > 0 && !carriesOn(solution[index - 1], move.swap) ? 1 : 0;
        for (const Clear& clear : move.clears) {
            effort.blocks += clear.match.size;
            ++effort.matches;
            plan = 0;
        }
    }
    return effort;
}

std::vector<Moves> oneOfEachWay(const std::vector<Moves>& solutions)
{
    std::set<std::multiset<std::string>> seen;
    std::vector<Moves> firsts;
    for (const Moves& solution : solutions) {
        std::multiset<std::string> way;
        for (const Move& move : solution) {
            way.insert(textOf(move));
        }
        if (seen.insert(std::move(way)).second) {
            firsts.push_back(solution);
        }
    }
    return firsts;
}

int waysAmong(const std::vector<Moves>& solutions)
{
    return static_cast<int>(oneOfEachWay(solutions).size());
}

} // namespace chainfall::solver
