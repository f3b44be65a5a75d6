#include "solver/bots/report.h"

#include "model/script.h"
#include "solver/cascade_bot.h"
#include "solver/purse.h"
#include "solver/search/threads.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <new>

namespace chainfall::solver {
namespace bots {
namespace {

/// The moves of a win, or `notWon`. Nothing if the game was broken off.
using GameEnd = std::optional<int>;
constexpr int notWon = -1;

GameEnd playGame(Bot bot, const SharedLevel& level, Seed seed, int mostMoves, const Purse& purse)
{
    Game game(level, level->seed.value_or(seed));
    Random random(~seed);
    settle(game);
    for (int lastMove = 0; !game.isOver() && game.tally().moves < mostMoves;) {
        if (purse.isEmpty()) {
            return std::nullopt;
        }
        if (runsOnClock(*level) && game.tick() + 1 < lastMove + CascadeBot::ticksForMove) {
            game.step();
            continue;
        }
        game.step({.swap = swapChosenBy(bot, game, random)});
        lastMove = game.tick();
        settle(game);
        if (game.outcome() == Outcome::Won) {
            return game.tally().moves;
        }
    }
    // A game that has spent its limit is lost, so a win by waiting needs a move to spare.
    winByWaiting(game);
    const int needed = game.tally().moves > 0 ? game.tally().moves + 1 : 0;
    return game.outcome() == Outcome::Won ? needed : notWon;
}

/// How each bot's game ended, but for those that there was no time for.
std::vector<int> playRound(std::span<const Bot> players, const SharedLevel& level, Seed seed,
                           int mostMoves, const Purse& purse)
{
    std::vector<int> ends;
    for (const Bot bot : players) {
        if (const GameEnd end = playGame(bot, level, seed, mostMoves, purse)) {
            ends.push_back(*end);
        }
    }
    return ends;
}

/// For each seed, how each bot's game ended, up to the first seed that there was no time for. The
/// very first is played however long it takes.
std::vector<std::vector<int>> playRounds(std::span<const Bot> players, Level level,
                                         const BotGames& games, const Budget& budget)
{
    const int mostInWin = level.limits.moves ? games.mostMoves : INT_MAX;
    const auto isOverLimit = [mostInWin](int moves) { return moves > mostInWin; };
    level.limits.moves.reset();
    const Purse timed(budget);
    const Purse untimed({.cancelled = budget.cancelled});
    std::vector<std::vector<int>> rounds(games.count);
    std::atomic<int> next = 0;
    const auto work = [&](bool /*isCaller*/) {
        const SharedLevel own(level); // Threads that shared one would fight over its counter.
        for (int index = next++; index < games.count; index = next++) {
            const Purse& purse = index == 0 ? untimed : timed;
            if (purse.isEmpty()) {
                return;
            }
            rounds[index] =
                playRound(players, own, games.firstSeed + index, games.mostMoves, purse);
            std::ranges::replace_if(rounds[index], isOverLimit, notWon);
        }
    };
    if (runOnThreads(threadsFor(budget), work, [&] { next = games.count; }).ranOutOfMemory) {
        throw std::bad_alloc();
    }
    const auto isUnfinished = [&](const auto& ends) { return ends.size() < players.size(); };
    rounds.erase(std::ranges::find_if(rounds, isUnfinished), rounds.end());
    return rounds;
}

void addGame(BotRecord& record, int end)
{
    ++record.games;
    if (end != notWon) {
        record.movesUsed.push_back(end);
    }
}

} // namespace
} // namespace bots

int BotRecord::winsWithin(int moves) const
{
    return static_cast<int>(
        std::ranges::count_if(movesUsed, [=](int used) { return used <= moves; }));
}

WinShare BotRecord::shareWithin(int moves) const
{
    if (games == 0) {
        return {};
    }
    constexpr double z = 1.96;
    const double share = static_cast<double>(winsWithin(moves)) / games;
    const double pull = z * z / games;
    const double middle = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {share, std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

BotRecord playGames(Bot bot, const Level& level, const BotGames& games, const Budget& budget)
{
    BotRecord record;
    for (const std::vector<int>& ends : bots::playRounds({&bot, 1}, level, games, budget)) {
        bots::addGame(record, ends.front());
    }
    return record;
}

std::optional<LimitAndPar> BotReport::settingFor(Challenge challenge) const
{
    const BotRecord& planner = of(Bot::Planner);
    for (int limit = 1; games() > 0 && limit <= mostMoves; ++limit) {
        const int wins = of(Bot::Greedy).winsWithin(limit) + planner.winsWithin(limit);
        if (100 * wins >= percentWonAt(challenge) * 2 * games()) {
            int par = 1;
            while (2 * planner.winsWithin(par) < planner.winsWithin(limit)) {
                ++par;
            }
            return LimitAndPar{limit, par};
        }
    }
    return std::nullopt;
}

int percentWonAt(Challenge challenge)
{
    constexpr std::array percents{90, 65, 35};
    return percents.at(static_cast<std::size_t>(challenge));
}

int mostBotMovesFor(const Level& level)
{
    constexpr int least = 60;
    constexpr int withoutLimit = 200;
    const std::optional<int> limit = level.limits.moves;
    return limit ? std::clamp(*limit + *limit / 4, least, CascadeBot::mostMoves) : withoutLimit;
}

BotReport withMoreGames(BotReport report, const Level& level, int games, const Budget& budget)
{
    report.mostMoves = mostBotMovesFor(level);
    const BotGames more{.firstSeed = static_cast<Seed>(report.games()) + 1,
                        .count = std::max(0, games - report.games()),
                        .mostMoves = report.mostMoves};
    for (const std::vector<int>& ends : bots::playRounds(allBots, level, more, budget)) {
        for (std::size_t index = 0; index < ends.size(); ++index) {
            bots::addGame(report.records.at(index), ends[index]);
        }
    }
    return report;
}

} // namespace chainfall::solver
