#include "solver/verdict.h"

#include "model/script.h"
#include "solver/cascade_bot.h"
#include "solver/difficulty.h"
#include "solver/purse.h"
#include "solver/timed.h"

#include <new>

namespace chainfall::solver {
namespace {

using namespace std::chrono_literals;

constexpr int solutionsToList = 12;
constexpr int gamesForBot = 300;

Verdict botVerdict(const Level& level, const Purse& purse)
{
    const WinRate rate = botWinRate(level, gamesForBot, purse.rest());
    if (rate.games == 0) {
        return {};
    }
    return {.kind = Verdict::Kind::BotPlayed, .botWins = rate.wins, .botGames = rate.games};
}

bool needsSpareMove(const Game& game, const Moves& solution)
{
    if (!waitingMatters(game.level())) {
        return false;
    }
    Level tight = game.level();
    tight.limits.moves = swapCount(solution);
    return !winsFrom(Game(tight, game.seed()), solution);
}

Verdict solvedVerdict(Verdict::Kind kind, const Game& game, const Result& solved,
                      const Purse& purse)
{
    return {.kind = kind,
            .moves = swapCount(solved.solutions.front()),
            .count = solved.count,
            .solutions = solved.solutions,
            .difficulty = difficultyOf(game, solved, purse.rest()),
            .needsSpareMove = needsSpareMove(game, solved.solutions.front())};
}

Result countSolutions(const Game& game, const Budget& budget)
{
    return solve(game, {.count = true, .mostListed = solutionsToList, .budget = budget});
}

bool storedSolutionWins(const Level& level)
{
    return !level.solution.empty() && wins(level, level.solution);
}

std::optional<Verdict> timedVerdict(const Game& game, const Budget& budget)
{
    const std::vector<Moves> found = storedSolutionWins(game.level())
                                         ? std::vector<Moves>{game.level().solution}
                                         : solveTimed(game, {.budget = budget}).solutions;
    if (found.empty()) {
        return std::nullopt;
    }
    return Verdict{
        .kind = Verdict::Kind::Timed, .moves = swapCount(found.front()), .solutions = found};
}

/// Matches that overlap in time keep the board from settling, and so get around `oneChain`.
Moves shortCutAroundChain(const Game& game, int moves, const Purse& purse)
{
    const Level& level = game.level();
    if (!level.limits.oneChain || level.goal.chain || level.swaps != Swaps::Live || moves < 3) {
        return {};
    }
    const Result timed =
        solveTimed(game, {.maxMoves = moves - 1, .budget = purse.glance(30ms, 5'000)});
    return timed.solutions.empty() ? Moves() : timed.solutions.front();
}

/// For a level that cannot be won on a settled board within its limit.
Verdict verdictWithoutWin(const Game& game, const Result& result, const Purse& purse)
{
    const bool isProved = provesLoss(game, result);
    if (const auto timed =
            isProved ? std::nullopt : timedVerdict(game, purse.glance(30ms, 5'000))) {
        return *timed;
    }
    Verdict verdict{.kind = Verdict::Kind::Unsolvable};
    if (game.level().limits.moves && !result.isHopeless) {
        Level unlimited = game.level();
        unlimited.limits.moves.reset();
        const Game freeGame(unlimited, game.seed());
        const Result longer = countSolutions(freeGame, purse.glance(50ms, 100'000));
        if (longer.status == Status::Solved && longer.fewestMoves > *game.level().limits.moves) {
            verdict = solvedVerdict(Verdict::Kind::OverLimit, freeGame, longer, purse);
        }
    }
    verdict.timingMightWin = !isProved;
    return verdict;
}

Verdict verdictWithoutAnswer(const Game& game, const Result& result, const Purse& purse)
{
    const Level& level = game.level();
    if (refillsAtRandom(level)) {
        return botVerdict(level, purse);
    }
    if (waitingMatters(level) || result.doubt == Doubt::NeedsTiming) {
        const Budget budget = purse.rest().time ? purse.rest() : purse.glance(2s, 200'000);
        return timedVerdict(game, budget).value_or(Verdict{});
    }
    Verdict verdict{.moves = result.fewestMoves};
    if (storedSolutionWins(level)) {
        verdict.solutions = {level.solution};
    }
    return verdict;
}

Verdict verdictOfSearch(const Level& level, const Budget& budget)
{
    if (isEmpty(level.goal)) {
        return {.kind = Verdict::Kind::NoGoal};
    }
    const Purse purse(budget);
    const Game game = repeatableGame(level);
    if (const auto obstacle =
            !startsAtRandom(level) || level.seed ? obstacleIn(game) : std::nullopt) {
        return {.kind = Verdict::Kind::Unsolvable, .obstacle = obstacle};
    }
    if (dependsOnChance(level)) {
        return level.rules == RuleSet::Cascade ? botVerdict(level, purse)
                                               : Verdict{.kind = Verdict::Kind::DependsOnChance};
    }

    // Such levels mostly take more moves than an exact search can reach.
    const bool isLong = refillsAtRandom(level) || waitingMatters(level);
    const Result result = countSolutions(game, isLong ? purse.glance(200ms, 5'000) : purse.rest());
    if (result.status == Status::Solved) {
        Verdict verdict = solvedVerdict(Verdict::Kind::Solvable, game, result, purse);
        verdict.shortCut = shortCutAroundChain(game, verdict.moves, purse);
        return verdict;
    }
    return result.status == Status::Unsolvable ? verdictWithoutWin(game, result, purse)
                                               : verdictWithoutAnswer(game, result, purse);
}

} // namespace

Verdict judge(const Level& level, const Budget& budget)
{
    try {
        const std::optional<EarlyEnd> earlyEnd = earlyEndOf(level);
        if (earlyEnd && !earlyEnd->isWin()) {
            return {.kind = Verdict::Kind::LostAtOnce, .earlyEnd = earlyEnd};
        }
        Verdict verdict = verdictOfSearch(level, budget);
        verdict.earlyEnd = earlyEnd;
        return verdict;
    } catch (const std::bad_alloc&) {
        return {};
    }
}

} // namespace chainfall::solver
