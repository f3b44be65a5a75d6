#include "game/training/rated_view.h"
#include "tests/bench/game/measures.h"
#include "tests/bench/timing.h"
#include "tests/gui/rigs/training_rig.h"
#include "tests/support/simulated_player.h"

#include <cstdio>

namespace chainfall::bench {
namespace {

/// A player who takes three seconds over each puzzle, and whose rating is settled.
void measureNextPuzzle(int rating)
{
    constexpr int puzzles = 8;
    const test::Sandbox files;
    game::TrainingLog(files.dataFolder()).update([rating](game::TrainingRecord& record) {
        record.overall.strength = {rating + 50.0, 30};
    });
    test::GameRig rig(files);
    test::train(rig, test::TrainingChoice::Rated);
    double worst = 0;
    for (int puzzle = 0; puzzle < puzzles; ++puzzle) {
        test::awaitExercise(rig);
        QTest::qWait(3000);
        test::solveExercise(rig);
        const Stopwatch stopwatch;
        test::press(Qt::Key_Return);
        while (!rig.screen<game::RatedView>().exercise()) {
        }
        rig.window.repaint();
        worst = std::max(worst, stopwatch.wallSeconds());
    }
    std::printf("Rating %d: the next puzzle is drawn after at most %.0f ms\n", rating,
                1000 * worst);
}

void measureLog(int attempts)
{
    const test::Sandbox files;
    game::TrainingLog log(files.dataFolder());
    const auto attempting = [](int from, int to) {
        return [from, to](game::TrainingRecord& record) {
            for (int number = from; number < to; ++number) {
                record.noteTried(std::to_string(100'000'000 + number));
                record.rate({1200,
                             {static_cast<solver::Technique>(number % 15)},
                             number % 2 == 0,
                             false,
                             {2026, 1, 1}});
                record.queue.add(QString::number(number).leftJustified(48, u'x'), {2026, 1, 1});
            }
        };
    };
    log.update(attempting(0, attempts));
    const double seconds = medianOf(21, [&] {
        const Stopwatch stopwatch;
        log.update(attempting(attempts, attempts + 1));
        return stopwatch.wallSeconds();
    });
    std::printf("After %d attempts: one more is stored in %.1f ms, in a file of %lld KB\n",
                attempts, 1000 * seconds, QFileInfo(log.path()).size() / 1000);
}

void measurePlacing()
{
    constexpr int players = 2000;
    Random random(2);
    for (const int strength : {700, 1000, 1300, 1600, 2000}) {
        int within = 0;
        double squares = 0;
        for (int player = 0; player < players; ++player) {
            const int miss = test::placeOfPlayer(strength, 40, random) - strength;
            within += std::abs(miss) <= 100 ? 1 : 0;
            squares += miss * miss;
        }
        std::printf("Strength %d, after 40 puzzles: %.0f points off (root mean square), %.0f%% "
                    "within 100\n",
                    strength, std::sqrt(squares / players), 100.0 * within / players);
    }
}

} // namespace

void measureTraining()
{
    for (const int rating : {650, 1100, 1550, 2000}) {
        measureNextPuzzle(rating);
    }
    for (const int attempts : {10, 1000, 100'000}) {
        measureLog(attempts);
    }
    measurePlacing();
}

} // namespace chainfall::bench
