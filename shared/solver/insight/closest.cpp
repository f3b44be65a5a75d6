#include "solver/insight/closest.h"

#include "model/script.h"
#include "solver/allowance.h"
#include "solver/search/game_space.h"

#include <algorithm>
#include <unordered_set>

namespace chainfall::solver {
namespace {

/// In hundredths of a block.
int distanceToGoal(const Game& game)
{
    constexpr int block = 100;
    constexpr int wholePart = 20 * block;
    const BoardFacts facts = game.facts();
    int distance = 0;
    for (const GoalPart& part : game.goalParts()) {
        if (part.kind == GoalPart::Kind::ClearAll) {
            distance += facts.coloredBlocks * block;
        } else if (part.kind == GoalPart::Kind::ClearGarbage) {
            distance += facts.slabs * wholePart;
        } else if (!part.holds()) {
            distance += wholePart - static_cast<int>(1.0 * wholePart * part.reached / part.target);
        }
    }
    return distance;
}

/// Of two positions that are equally far off, the one with more like neighbours is followed.
int likeNeighborsIn(const Game& game)
{
    const Area area = playAreaOf(game.level());
    int count = 0;
    for (const Cell cell : area) {
        const Color color = game.blockAt(cell);
        for (const Cell other : {cell.right(), cell.above()}) {
            count +=
                canMatch(color) && area.contains(other) && game.blockAt(other) == color ? 1 : 0;
        }
    }
    return count;
}

struct Trail {
    Game game;
    Moves moves = {};
};

class Beam {
public:
    explicit Beam(const Budget& budget) : allowance_(budget) { }

    /// The best of the new positions that are one move further on, the nearest first.
    std::vector<Trail> advance(const std::vector<Trail>& trails)
    {
        constexpr std::size_t width = 600;
        std::vector<Step> steps;
        for (const Trail& trail : trails) {
            if (!trail.game.isOver() && !allowance_.isSpent()) {
                addStepsFrom(trail, steps);
            }
        }
        std::ranges::stable_sort(steps, {}, &Step::rank);
        steps.resize(std::min(steps.size(), width));
        std::vector<Trail> further;
        for (const Step& step : steps) {
            Trail& trail = further.emplace_back(*step.from);
            swapAndSettle(trail.game, step.swap);
            trail.moves.push_back({step.swap});
        }
        return further;
    }

private:
    struct Step {
        std::pair<int, int> rank;
        const Trail* from = nullptr;
        Swap swap;
    };

    void addStepsFrom(const Trail& trail, std::vector<Step>& steps)
    {
        for (const Swap swap : usefulSwaps(trail.game)) {
            Game next = trail.game;
            swapAndSettle(next, swap);
            allowance_.spend(1);
            if (seen_.insert(next.positionKey().first).second) {
                steps.push_back({{distanceToGoal(next), -likeNeighborsIn(next)}, &trail, swap});
            }
        }
    }

    Allowance allowance_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

std::optional<ClosestAttempt> closestAttemptAt(const Level& level, const Budget& budget)
{
    constexpr int mostMoves = 8;
    Trail best{readyToMove(repeatableGame(level))};
    Beam beam(budget);
    std::vector<Trail> trails{best};
    for (int made = 0; made < mostMoves && !trails.empty(); ++made) {
        trails = beam.advance(trails);
        if (!trails.empty() && distanceToGoal(trails.front().game) < distanceToGoal(best.game)) {
            best = trails.front();
        }
    }
    if (best.moves.empty()) {
        return std::nullopt;
    }
    std::vector<GoalPart> missed = best.game.goalParts();
    std::erase_if(missed, [](const GoalPart& part) { return part.holds(); });
    return ClosestAttempt{best.moves, std::move(missed), best.game.facts()};
}

} // namespace chainfall::solver
