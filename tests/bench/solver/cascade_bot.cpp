// How fast the bots play through Game::step, where the random one's games of Rush end, and how the
// three fare in the Orchard pack.

#include "solver/cascade_bot.h"
#include "formats/files.h"
#include "formats/pack.h"
#include "model/cascade/modes.h"
#include "model/script.h"
#include "solver/bots/report.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <map>

using namespace chainfall;

namespace {

/// The bot moves as soon as the board has settled, and starts a new game when one ends.
bool measureSpeed(const char* name, const Level& level)
{
    constexpr int moves = 400'000;
    constexpr double target = 200'000;
    const SharedLevel shared(level);
    solver::CascadeBot bot(level, 1);
    const bench::Stopwatch stopwatch;
    Game game(shared, 0);
    for (int move = 1; move <= moves; ++move) {
        game.step({.swap = bot.choose(game)});
        settle(game);
        if (game.isOver()) {
            game = Game(shared, move);
        }
    }
    const double speed = moves / stopwatch.cpuSeconds();
    std::printf("Bot on 8 x 8, %s: %.0f moves a CPU second (target %.0f)\n", name, speed, target);
    return speed >= target;
}

void measureRush()
{
    constexpr int games = 1000;
    std::map<int, int> endings;
    for (Seed seed = 1; seed <= games; ++seed) {
        ++endings[solver::botRushLevel(seed)];
    }
    std::printf("Of %d games of Rush, so many end in each level:", games);
    for (const auto& [level, count] : endings) {
        std::printf("  %d: %d", level, count);
    }
    std::printf("\n");
}

/// The slowest of the pack's 8 × 8 stages, with the games played on past the limit, as the editor's
/// are.
bool measureReports(const std::vector<Level>& stages)
{
    constexpr double target = 5;
    double slowest = 0;
    for (const Level& level : stages) {
        if (playAreaOf(level) == Area{{0, 0}, 8, 8}) {
            const bench::Stopwatch stopwatch;
            solver::withMoreGames({}, level, 200, {});
            slowest = std::max(slowest, stopwatch.wallSeconds());
        }
    }
    std::printf("200 games of each bot on 8 x 8: at most %.2f s (target %.0f)\n", slowest, target);
    return slowest <= target;
}

/// On other seeds than those that the limits were set by.
void measureCurve(const std::vector<Level>& stages)
{
    constexpr int games = 400;
    std::printf("Percent won of %d games: random, greedy, planner\n", games);
    for (const Level& level : stages) {
        std::printf("  %-16s", level.id.c_str());
        for (const solver::Bot bot : solver::allBots) {
            const int limit = *level.limits.moves;
            std::printf(" %3.0f", 100
                                      * solver::playGames(bot, level, {10'001, games, limit})
                                            .shareWithin(limit)
                                            .share);
        }
        std::printf("\n");
    }
}

std::vector<Level> orchardStages()
{
    const Pack pack =
        loadPack(bundledPacksFolder() + QLatin1String("/7-orchard.json")).pack.value();
    std::vector<Level> stages;
    for (const PackEntry& entry : pack.entries) {
        if (dependsOnChance(entry.level)) {
            stages.push_back(entry.level);
        }
    }
    return stages;
}

} // namespace

int main()
{
    const bool classicIsFast = measureSpeed("Classic", cascade::classicLevel());
    const bool rushIsFast = measureSpeed("Rush level 6", cascade::rushLevel(6));
    measureRush();
    const bool reportsAreFast = measureReports(orchardStages());
    measureCurve(orchardStages());
    return classicIsFast && rushIsFast && reportsAreFast ? 0 : 1;
}
