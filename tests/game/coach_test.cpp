#include "formats/files.h"
#include "game/coach/first_attempt.h"
#include "game/coach/techniques.h"
#include "game/data/library.h"
#include "game/data/training_log.h"
#include "tests/support/levels.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/simulated_player.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using game::TrainingRecord;
using solver::Technique;

const QDate firstDayOfTraining(2026, 12, 1);

game::RatedAttempt attemptAt(Technique technique, bool isSolved)
{
    return {1200, {technique}, isSolved, false, firstDayOfTraining};
}

QByteArray trainingSample()
{
    return readFile(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/stored-v1/training.json"))
        .bytes;
}

TEST(Strength, FollowsTheWorkedExampleOfGlicko2)
{
    const std::array<game::Bout, 3> bouts{
        {{1400, 30, true}, {1550, 100, false}, {1700, 300, false}}};
    const game::Strength after = game::Strength{1500, 200, 0.06}.after(bouts);
    EXPECT_NEAR(after.rating, 1464.06, 0.02);
    EXPECT_NEAR(after.deviation, 151.52, 0.02);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
    EXPECT_GT(after.rested(100).deviation, after.deviation);
    EXPECT_EQ(after.rested(-5), after);
}

// Forty results cannot place anyone better than to a standard error of 55 points.
TEST(TrainingRecord, PlacesPlayersOfKnownStrengthWithin100PointsIn40Puzzles)
{
    constexpr int players = 1000;
    Random random(1);
    for (int strength = 700; strength <= 2000; strength += 260) {
        int within = 0;
        double squares = 0;
        for (int player = 0; player < players; ++player) {
            const int miss = placeOfPlayer(strength, 40, random) - strength;
            within += std::abs(miss) <= 100 ? 1 : 0;
            squares += miss * miss;
        }
        EXPECT_LT(std::sqrt(squares / players), 75) << strength;
        EXPECT_GT(within, players * 8 / 10) << strength;
    }
}

TEST(TrainingRecord, CountsAKnownTechniqueHalf)
{
    TrainingRecord blind;
    TrainingRecord told;
    blind.rate(attemptAt(Technique::Drop, true));
    told.rate({1200, {Technique::Drop}, true, true, firstDayOfTraining});
    EXPECT_NEAR(blind.overall.strength.rating - 1200, 2 * (told.overall.strength.rating - 1200),
                0.001);
}

TEST(TrainingRecord, NamesTheWeakestOnlyOnceThereIsEnoughToTell)
{
    TrainingRecord record;
    for (const bool isSolved : {true, false, true, false, true, false, false, false}) {
        EXPECT_EQ(record.weakest(), std::nullopt);
        record.rate(attemptAt(Technique::Gap, isSolved));
    }
    for (const bool isSolved : {false, true, false, true, true, true, false}) {
        EXPECT_EQ(record.ratingIn(Technique::Drop), std::nullopt);
        record.rate(attemptAt(Technique::Drop, isSolved));
    }
    EXPECT_EQ(record.weakest(), Technique::Gap);
    EXPECT_LT(record.wishFor(Technique::Gap).rating, record.wishFor(Technique::Drop).rating);
}

TEST(TrainingRecord, StaysSmallAndRemembersTheLatestThousandPuzzles)
{
    TrainingRecord record;
    for (int number = 0; number < 3000; ++number) {
        ASSERT_TRUE(record.noteTried(std::to_string(number)));
        record.rate(attemptAt(Technique::Drop, number % 2 == 0));
        record.queue.add(QString::number(number), firstDayOfTraining);
    }
    EXPECT_FALSE(record.noteTried("2000"));
    EXPECT_FALSE(record.hasTried("1999"));
    EXPECT_EQ(record.queue.items.size(), game::ReviewQueue::mostItems);
    EXPECT_EQ(record.history.size(), TrainingRecord::mostPoints);
    EXPECT_EQ(record.history.front().attempt, 1);
    EXPECT_EQ(record.history.back().attempt, 3000);
}

TEST(ReviewQueue, SpacesPassesOutAndBringsAFailureBackTomorrow)
{
    game::ReviewQueue queue;
    queue.add("code", firstDayOfTraining);
    std::vector<qint64> days;
    for (const bool isSolved : {true, false, true, true, true, true}) {
        const QDate day = queue.nextDay();
        EXPECT_THAT(queue.dueOn(day.addDays(-1)), testing::IsEmpty());
        const game::ReviewQueue::Item item = queue.dueOn(day).at(0);
        queue.noteReview(item, isSolved, day);
        queue.noteReview(item, isSolved, day);
        days.push_back(firstDayOfTraining.daysTo(day));
    }
    EXPECT_THAT(days, testing::ElementsAre(0, 2, 3, 5, 11, 26));
    EXPECT_THAT(queue.items, testing::IsEmpty());
    queue.add("from a wrong clock", firstDayOfTraining.addYears(5));
    EXPECT_EQ(queue.dueOn(firstDayOfTraining).size(), 1);
}

TEST(TrainingRun, ASprintPaysForAMistakeInTimeAndAStreakWithItsEnd)
{
    game::TrainingRun sprint(game::RunKind::Sprint);
    sprint.noteResult(true);
    sprint.noteResult(false);
    sprint.tick();
    const game::TrainingRun resumed(game::RunKind::Sprint, sprint.saved());
    EXPECT_EQ(resumed.ticksLeft(), 170 * ticksPerSecond - 1);
    EXPECT_EQ(resumed.solved(), 1);
    EXPECT_GT(resumed.wish().rating, solver::exerciseRatings.low);
    EXPECT_FALSE(resumed.isOver() || resumed.canSkip());

    game::TrainingRun streak(game::RunKind::Streak);
    streak.skip();
    EXPECT_FALSE(streak.isOver() || streak.canSkip());
    streak.noteResult(false);
    EXPECT_TRUE(streak.isOver());
}

TEST(FirstAttempt, IsDecidedOnceAndForgivesARightSwapTakenBack)
{
    const solver::Exercise exercise =
        solver::exerciseOf(
            levelFrom(R"({"swaps": "settled", "board": ["RR..R."], "goal": {"clearAll": true}})"),
            {})
            .value();
    game::FirstAttempt attempt;
    EXPECT_FALSE(attempt.follow(exercise, movesFrom("d1-e1")));
    EXPECT_FALSE(attempt.follow(exercise, {}));
    EXPECT_TRUE(attempt.follow(exercise, movesFrom("e1-f1")));
    EXPECT_FALSE(attempt.follow(exercise, movesFrom("d1-e1 c1-d1")) || attempt.giveUp());
    EXPECT_EQ(attempt.state(), game::FirstAttempt::State::Failed);
    EXPECT_EQ(attempt.slip(), movesFrom("e1-f1"));
}

TEST(Lessons, EachExplainsOrUsesItsTechnique)
{
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        const auto technique = static_cast<Technique>(index);
        const game::Lesson lesson = game::lessonFor(technique);
        const game::SharedPack pack = game::listPack(lesson.path);
        const Level& level = pack->entry(findLevel(*pack->loaded.pack, lesson.id).value()).level;
        const solver::Techniques used =
            solver::techniquesOf(solver::walkThrough(Game(level), level.solution));
        EXPECT_TRUE(used.contains(technique) || !level.hint.empty()) << wordOf(technique);
    }
}

TEST(TrainingLog, ReadsVersion1AndLosesNothingInSaving)
{
    const ScratchFolder folder;
    folder.write("training.json", trainingSample());
    game::TrainingLog log(folder.pathOf({}));
    log.load();
    const QJsonObject before = log.content();
    const TrainingRecord record = log.record();
    EXPECT_EQ(record.overall.strength.rounded(), 1281);
    EXPECT_EQ(record.ratingIn(Technique::Drop), 1191);
    EXPECT_EQ(record.bestsOf(game::RunKind::Sprint).on({2026, 12, 22}), 11);
    EXPECT_EQ(record.queue.nextDay(), QDate(2026, 12, 24));
    EXPECT_EQ(record.rivals.at(2).wins, 3);
    EXPECT_TRUE(record.hasTried("puzzle-000000004e5f6a7b"));
    log.update([](TrainingRecord& /*record*/) {});
    log.load();
    EXPECT_EQ(log.content(), before);
}

TEST(TrainingLog, MergesTwoCopiesAndCountsAPuzzleOnce)
{
    const ScratchFolder folder;
    game::TrainingLog first(folder.pathOf({}));
    game::TrainingLog second(folder.pathOf({}));
    const auto solving = [](const std::string& id) {
        return [id](TrainingRecord& record) {
            if (record.noteTried(id)) {
                record.rate(attemptAt(Technique::Drop, true));
            }
        };
    };
    first.update(solving("a"));
    second.update(solving("b"));
    first.update(solving("b"));
    first.update(solving("c"));
    second.load();
    EXPECT_EQ(second.record().overall.results.wins, 3);
    EXPECT_EQ(second.record(), first.record());
}

TEST(TrainingLog, GivesAUsableRecordWhateverItsNumbersAre)
{
    const QByteArrayList parts = trainingSample().split(' ');
    for (int place = 0; place < parts.size(); ++place) {
        for (const char* odd : {"-1e300,", "1e300,", "0,", "null,", "[],"}) {
            const ScratchFolder folder;
            QByteArrayList changed = parts;
            changed[place] = odd;
            folder.write("training.json", changed.join(' '));
            game::TrainingLog log(folder.pathOf({}));
            log.peek();
            TrainingRecord record = log.record();
            record.rate(attemptAt(Technique::Drop, place % 2 == 0));
            ASSERT_TRUE(std::isfinite(record.overall.strength.rating
                                      + record.techniques.at(Technique::Drop).strength.deviation));
        }
    }
}

} // namespace
} // namespace chainfall::test
