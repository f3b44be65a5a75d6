// Seeded games of the computer player: each strength against the one below, and then in Endless.
// Usage: bench_versus [GAMES]

#include "model/versus.h"
#include "model/stack/modes.h"
#include "solver/computer_player.h"
#include "tests/bench/timing.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace chainfall::bench {
namespace {

constexpr int tempo = 5;
constexpr int ticksInMinute = 60 * ticksPerSecond;
constexpr int longestDuel = 10 * ticksInMinute;
constexpr int longestEndless = 5 * ticksInMinute;

/// What one strength did in a number of games.
struct Record {
    int wins = 0;
    int gamesWithLongChain = 0; ///< Of 4 or more.
    int matches = 0;
    int chains = 0;
    long long ticks = 0;

    void note(const Events& events) { chains += events.match && events.match->chain == 2 ? 1 : 0; }
    void note(const Game& game, bool won)
    {
        wins += won ? 1 : 0;
        gamesWithLongChain += game.tally().bestChain >= 4 ? 1 : 0;
        matches += game.tally().matches;
        ticks += game.tick();
    }
    double minutes() const { return static_cast<double>(ticks) / ticksInMinute; }
};

void playDuel(Seed seed, PerPlayer<int> strengths, PerPlayer<Record>& records)
{
    Duel duel({{tempo, tempo}, seed});
    PerPlayer<ComputerPlayer> players{ComputerPlayer(strengths[0], seed),
                                      ComputerPlayer(strengths[1], seed)};
    while (!duel.isOver() && duel.tick() < longestDuel) {
        const PerPlayer<Events> events =
            duel.step(players[0].next(duel.game(0)), players[1].next(duel.game(1)));
        records[0].note(events[0]);
        records[1].note(events[1]);
    }
    records[0].note(duel.game(0), duel.result() == DuelResult::FirstWins);
    records[1].note(duel.game(1), duel.result() == DuelResult::SecondWins);
}

void reportPairing(int strength, int games)
{
    const Stopwatch watch;
    PerPlayer<Record> records;
    for (int seed = 1; seed <= games; ++seed) {
        playDuel(seed, {strength, strength - 1}, records);
    }
    std::printf("%d against %d: won %d, lost %d of %d; %.0f s a game; chains a minute %.1f and "
                "%.1f; games with a chain of 4: %d and %d; %.1f s CPU\n",
                strength, strength - 1, records[0].wins, records[1].wins, games,
                records[0].minutes() * 60 / games, records[0].chains / records[0].minutes(),
                records[1].chains / records[1].minutes(), records[0].gamesWithLongChain,
                records[1].gamesWithLongChain, watch.cpuSeconds());
}

void reportEndless(int strength, int games)
{
    const Stopwatch watch;
    Record record;
    for (int seed = 1; seed <= games; ++seed) {
        Game game(stack::endlessLevel(tempo), seed);
        ComputerPlayer player(strength, seed);
        while (!game.isOver() && game.tick() < longestEndless) {
            record.note(game.step(player.next(game)));
        }
        record.note(game, !game.isOver());
    }
    std::printf("%d in Endless: lasted 5 minutes in %d of %d; %.1f matches and %.1f chains a "
                "minute; games with a chain of 4: %d; %.1f us a tick\n",
                strength, record.wins, games, record.matches / record.minutes(),
                record.chains / record.minutes(), record.gamesWithLongChain,
                watch.cpuSeconds() * 1e6 / static_cast<double>(record.ticks));
}

/// The seconds that each tick's thinking takes in a duel of the two strongest.
std::vector<double> thinkingTimes(Seed seed)
{
    Duel duel({{tempo, tempo}, seed});
    ComputerPlayer timed(ComputerPlayer::strongest, seed);
    ComputerPlayer rival(ComputerPlayer::strongest - 1, seed);
    std::vector<double> times;
    while (!duel.isOver() && duel.tick() < longestDuel) {
        const auto start = std::chrono::steady_clock::now();
        const Input input = timed.next(duel.game(0));
        times.push_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        duel.step(input, rival.next(duel.game(1)));
    }
    return times;
}

/// Games repeat exactly, so the least of three times for a tick leaves out other programs' work.
void reportThinking(int games)
{
    double worst = 0;
    std::size_t ticks = 0;
    for (int seed = 1; seed <= games; ++seed) {
        const std::array runs{thinkingTimes(seed), thinkingTimes(seed), thinkingTimes(seed)};
        for (std::size_t tick = 0; tick < runs[0].size(); ++tick) {
            worst = std::max(worst, std::min({runs[0][tick], runs[1][tick], runs[2][tick]}));
        }
        ticks += runs[0].size();
    }
    std::printf("longest thinking in one of %zu ticks: %.2f ms\n", ticks, worst * 1e3);
}

} // namespace
} // namespace chainfall::bench

int main(int argc, char** argv)
{
    using chainfall::ComputerPlayer;
    const int games = argc > 1 ? std::max(1, std::atoi(argv[1])) : 100;
    for (int strength = ComputerPlayer::weakest + 1; strength <= ComputerPlayer::strongest;
         ++strength) {
        chainfall::bench::reportPairing(strength, games);
    }
    chainfall::bench::reportEndless(ComputerPlayer::weakest, games);
    chainfall::bench::reportEndless(ComputerPlayer::strongest, games);
    chainfall::bench::reportThinking(std::max(1, games / 10));
}
