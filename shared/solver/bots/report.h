#pragma once

// What many games of the bots say about a level. All of it is an estimate.

#include "solver/bots/choice.h"
#include "solver/budget.h"

namespace chainfall::solver {

/// A share of games won, with its 95% interval by Wilson's method.
struct WinShare {
    double share = 0;
    double low = 0;
    double high = 1;
};

struct BotRecord {
    int games = 0;
    std::vector<int> movesUsed = {}; ///< Of each win, in the order of the games.

    int winsWithin(int moves) const;
    WinShare shareWithin(int moves) const;
    bool operator==(const BotRecord&) const = default;
};

/// The games that a bot is to play: one for each of some seeds in a row. A level with a seed of its
/// own keeps it, and then only the bot's choices differ.
struct BotGames {
    Seed firstSeed = 1;
    int count = 1;
    int mostMoves = 0; ///< In place of the level's limit.
};

/// Under a clock the bot moves every three seconds. If the budget's time runs out, the record has
/// the first of the games, and at least one. It is the same on any number of threads.
BotRecord playGames(Bot bot, const Level& level, const BotGames& games, const Budget& budget = {});

enum class Challenge { Easy, Medium, Hard };

struct LimitAndPar {
    int limit = 0;
    int par = 0;

    bool operator==(const LimitAndPar&) const = default;
};

/// The bots play on past the level's limit, so that one report tells what any limit would do.
struct BotReport {
    int mostMoves = 0;
    std::array<BotRecord, allBots.size()> records = {};

    int games() const { return records.back().games; }
    const BotRecord& of(Bot bot) const { return records.at(static_cast<std::size_t>(bot)); }
    /// The lowest limit at which Greedy and Planner together win `percentWonAt` of their games, and
    /// the moves in which Planner gets half of its wins. Nothing if no limit is high enough.
    std::optional<LimitAndPar> settingFor(Challenge challenge) const;
    bool operator==(const BotReport&) const = default;
};

int percentWonAt(Challenge challenge);
/// How far past its limit the bots play a level.
int mostBotMovesFor(const Level& level);

/// Adds the same games to each record, until each has `games` or the budget's time is up. Unless it
/// is cancelled, it adds at least one.
BotReport withMoreGames(BotReport report, const Level& level, int games, const Budget& budget);

} // namespace chainfall::solver
