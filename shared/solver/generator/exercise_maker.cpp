#include "solver/exercise_maker.h"

#include "model/script.h"
#include "solver/generator/exercise_plan.h"
#include "solver/generator/growth.h"
#include "solver/rating.h"
#include "solver/solve.h"

namespace chainfall::solver {
namespace generator {
namespace {

/// Grows a plan backwards from its won board. Each board on the way must need one move more than
/// the one before, and have one way to win.
class HeapGrowth {
public:
    HeapGrowth(const ExercisePlan& plan, Random& random, const Budget& budget)
        : plan_(plan)
        , random_(random)
        , budget_{.states = mostStates, .threads = 1, .cancelled = budget.cancelled}
    {
    }

    Attempt run()
    {
        std::optional<Level> level = growFrom(plan_.end, 1);
        return {std::move(level), work_};
    }

private:
    static constexpr int triesForMove = 12;
    static constexpr std::uint64_t mostStates = 300'000;
    static constexpr std::uint64_t workOfTry = 200;
    static constexpr std::uint64_t workOfStateWithSlab = 8;

    std::optional<Level> growFrom(const Heap& after, int moves)
    {
        for (int tries = 0; tries < triesForMove && triesLeft_ > 0 && !budget_.isCancelled();
             ++tries, --triesLeft_) {
            work_ += workOfTry;
            const std::optional<Heap> heap = heapBefore(after, plan_.moves[moves - 1], random_);
            std::optional<Level> level = heap ? proved(*heap, moves) : std::nullopt;
            if (level && moves < std::ssize(plan_.moves)) {
                level = growFrom(*heap, moves + 1);
            }
            if (level) {
                return level;
            }
        }
        return std::nullopt;
    }

    std::optional<Level> proved(const Heap& heap, int moves)
    {
        constexpr int mostOrders = 12;
        Level level;
        level.swaps = Swaps::Settled;
        level.goal.clearAll = true;
        level.limits.moves = moves;
        heap.drawOn(level);
        if (!level.garbage.empty()) {
            level.goal.garbage = GarbageGoal::Cleared;
            level.garbageBreak = plan_.garbageBreak;
        }
        const Game game = repeatableGame(level);
        const Result result =
            game.settled()
                ? solve(game, {.count = true, .mostListed = mostOrders, .budget = budget_})
                : Result();
        work_ += result.states * (level.garbage.empty() ? 1 : workOfStateWithSlab);
        if (result.count != result.solutions.size() || waysAmong(result.solutions) != 1
            || swapCount(result.solutions.front()) != moves) {
            return std::nullopt;
        }
        level.solution = result.solutions.front();
        return level;
    }

    const ExercisePlan& plan_;
    Random& random_;
    Budget budget_;
    int triesLeft_ = 2 * triesForMove * static_cast<int>(plan_.moves.size());
    std::uint64_t work_ = 0;
};

/// The goal of a puzzle about chains or combos asks for the one that its solution makes.
Level askingFor(std::optional<Technique> technique, Level level)
{
    const Tally made = playOut(repeatableGame(level), level.solution).tally();
    if ((technique == Technique::Chain || technique == Technique::Link) && made.bestChain > 1) {
        level.goal.chain = made.bestChain;
    }
    if (technique == Technique::Combo && made.bestCombo >= Match::smallestCombo) {
        level.goal.combo = made.bestCombo;
    }
    return level;
}

} // namespace
} // namespace generator

std::optional<Exercise> makeExercise(const Wish& wish, Seed seed, const Budget& budget,
                                     const std::function<bool(const std::string& id)>& isKnown)
{
    constexpr std::uint64_t workForPoint = 10'000; // So much work makes one more point acceptable.
    constexpr int nearEnough = 40;
    constexpr int patienceForTheme = 30;
    const int wanted = std::clamp(wish.rating, exerciseRatings.low, exerciseRatings.high);
    const auto missOf = [&](int rating) { return std::abs(rating - wanted); };
    Random random(scramble(seed));
    const auto anyTheme = [&] {
        return wish.technique.value_or(static_cast<Technique>(random.below(trainedTechniques)));
    };
    Technique theme = anyTheme();
    std::optional<Exercise> closest;
    std::uint64_t work = 0;
    while (!budget.isCancelled()) {
        const auto slack = static_cast<int>(work / workForPoint);
        if (closest && missOf(closest->rating) <= nearEnough + slack) {
            return closest;
        }
        // Shorter puzzles are found sooner, so that there is one in the end.
        const int aim = closest ? wanted : wanted - std::min(slack / 2, wanted / 2);
        // A theme is held for a while, or the mix would be of those that come quickest.
        theme = slack > patienceForTheme ? anyTheme() : theme;
        const generator::ExercisePlan plan = generator::exercisePlanFor(aim, theme, random);
        generator::Attempt attempt = generator::HeapGrowth(plan, random, budget).run();
        work += attempt.work;
        if (!attempt.level) {
            continue;
        }
        attempt.level->id = generator::idForPuzzle(*attempt.level);
        if (isKnown && isKnown(attempt.level->id)) {
            continue;
        }
        std::optional<Exercise> made =
            exerciseOf(generator::askingFor(wish.technique, *attempt.level),
                       {.threads = 1, .cancelled = budget.cancelled});
        if (made
            && (made->techniques.contains(theme) || (!wish.technique && slack > patienceForTheme))
            && (!closest || missOf(made->rating) < missOf(closest->rating))) {
            closest = std::move(made);
        }
    }
    return std::nullopt;
}

} // namespace chainfall::solver
