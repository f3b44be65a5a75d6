// How fast the bot plays through Game::step, and where its games of Rush end.

#include "solver/cascade_bot.h"
#include "model/cascade/modes.h"
#include "model/script.h"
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

} // namespace

int main()
{
    const bool classicIsFast = measureSpeed("Classic", cascade::classicLevel());
    const bool rushIsFast = measureSpeed("Rush level 6", cascade::rushLevel(6));
    measureRush();
    return classicIsFast && rushIsFast ? 0 : 1;
}
