// Ticks a second of the Stack rules: Game::step on every tick of recorded games, none skipped.
// Usage: bench_ticks [GAMES.jsonl ...]

#include "model/script.h"
#include "tests/bench/timing.h"
#include "tests/support/recorded_games.h"

#include <iostream>

namespace chainfall::bench {
namespace {

/// The games at their start, and the input for each of their ticks.
struct Workload {
    std::vector<Game> starts;
    std::vector<std::vector<Input>> inputs;
    long long ticks = 0;
    long long score = 0;

    void add(const test::RecordedGame& recorded)
    {
        Game game(recorded.level, 0);
        game.begin();
        starts.push_back(game);
        std::vector<Input>& gameInputs = inputs.emplace_back();
        for (Script script(recorded.moves); game.tick() < recorded.ticks && !game.isOver();) {
            game.step(gameInputs.emplace_back(script.next(game)));
        }
        ticks += game.tick();
        score += game.tally().score;
    }
};

double secondsForOnePass(const Workload& workload)
{
    std::vector<Game> games = workload.starts;
    long long score = 0;
    const double seconds = secondsFor([&] {
        for (std::size_t index = 0; index < games.size(); ++index) {
            for (const Input& input : workload.inputs[index]) {
                games[index].step(input);
            }
            score += games[index].tally().score;
        }
    });
    if (score != workload.score) {
        throw std::logic_error("the timed pass played other games than the first");
    }
    return seconds;
}

double ticksPerSecondOf(const Workload& workload)
{
    constexpr double shortestRun = 0.2;
    double seconds = 0;
    long long ticks = 0;
    for (; seconds < shortestRun; ticks += workload.ticks) {
        seconds += secondsForOnePass(workload);
    }
    return static_cast<double>(ticks) / seconds;
}

void run(const std::vector<std::string>& paths)
{
    Workload workload;
    for (const std::string& path : paths) {
        for (const test::RecordedGame& game : test::loadRecordedGames(path)) {
            workload.add(game);
        }
    }
    const double rate = medianOf(5, [&] { return ticksPerSecondOf(workload); });
    std::cout.precision(3);
    std::cout << workload.starts.size() << " games, " << workload.ticks << " ticks: " << rate / 1e6
              << " million ticks a second; a game's state is " << sizeof(Game) << " bytes\n";
}

} // namespace
} // namespace chainfall::bench

int main(int argc, char** argv)
{
    std::vector<std::string> paths(argv + 1, argv + argc);
    if (paths.empty()) {
        paths.emplace_back(CHAINFALL_SOURCE_DIR "/tests/data/recorded-games.jsonl");
    }
    try {
        chainfall::bench::run(paths);
    } catch (const std::exception& error) {
        std::cerr << "bench_ticks: " << error.what() << '\n';
        return 2;
    }
}
