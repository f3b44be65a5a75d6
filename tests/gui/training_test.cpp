#include "game/screens/difficulty_screen.h"
#include "game/training/profile_screen.h"
#include "game/training/run_view.h"
#include "solver/canonical.h"
#include "tests/gui/rigs/training_rig.h"

namespace chainfall::test {

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    static void aFirstTryIsRatedAndTheNextPuzzleIsHarder();
    static void aSolvedPuzzleDoesNotComeBackAfterAnUndo();
    static void aFailedPuzzleIsFinishedAndThenExplained();
    static void aHintFailsTheFirstTry();
    static void aRatedPuzzleWaitsAndIsRatedOnce();
    static void aSprintRunsForThreeMinutesOfThinking();
    static void aSprintGoesOnPausedAfterQuitting();
    static void aPauseOutlastsTheMakingOfAPuzzle();
    static void aStreakHasOneSkipAndEndsAtAMistake();
    static void whatWasMissedComesBackInDisguiseDaysApart();
    static void theProfileLeadsToTheWeakestTechnique();
    static void theProfileSaysWhenThereIsTooLittleToTell();
    static void aMatchAgainstTheComputerIsCounted();
    static void aPadReachesEveryWayToTrain();
};

void TrainingTest::aFirstTryIsRatedAndTheNextPuzzleIsHarder()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Rated);
    const int first = awaitExercise(rig).rating;
    QVERIFY(std::abs(first - 1200) < 200);
    press(Qt::Key_N);
    solveExercise(rig);
    const game::Strength strength = storedTraining(files).overall.strength;
    const Message result = rig.player().view().banner().message();
    QVERIFY(result.starred && strength.rating > 1200);
    QCOMPARE(result.figures.first().value,
             u"%1? (+%2)"_s.arg(strength.rounded()).arg(strength.rounded() - 1200));
    press(Qt::Key_Return);
    QVERIFY(awaitExercise(rig).rating > first);
    QVERIFY(storedTraining(files).queue.items.empty());
}

void TrainingTest::aSolvedPuzzleDoesNotComeBackAfterAnUndo()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Rated);
    const std::string solved = awaitExercise(rig).level.id;
    solveExercise(rig);
    press(Qt::Key_Z);
    press(Qt::Key_Escape, {}, 2);
    train(rig, TrainingChoice::Rated);
    QVERIFY(awaitExercise(rig).level.id != solved);
}

void TrainingTest::aFailedPuzzleIsFinishedAndThenExplained()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Rated);
    const solver::Exercise exercise = awaitExercise(rig);
    const Player player = rig.player();
    const Swap slip = slipUp(rig);
    QCOMPARE(player.view().statusPanel().readings().last().value, u"1200?"_s);
    press(Qt::Key_Z);
    QVERIFY(player.view().goalPanel().note().contains(u"missed"));
    solveExercise(rig);
    QVERIFY(player.view().banner().message().text.startsWith(u"Move 1 lost"));
    QCOMPARE(storedTraining(files).overall.results, (game::WinsAndLosses{0, 1}));

    click(rig.window, "lesson");
    QCOMPARE(QString::fromStdString(rig.player().game().level().id),
             game::lessonFor(exercise.missedIn(untimed({slip}))).id);
    press(Qt::Key_Escape);
    QVERIFY(!contentOf(files.path("data/settings.json")).contains("lastLevel"));
    click(rig.window, "showSlip");
    QVERIFY(player.view().highlight()
            == (Highlight{.swap = exercise.level.solution.front().swap, .mistake = slip}));
    QCOMPARE(player.board(), joined(pictureOf(exercise.level)));
}

void TrainingTest::aHintFailsTheFirstTry()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Rated);
    awaitExercise(rig);
    press(Qt::Key_H);
    QVERIFY(eventually([&] { return storedTraining(files).overall.results.losses == 1; }));
    solveExercise(rig);
    QVERIFY(!rig.player().view().banner().message().starred && !isShown(rig.window, "showSlip"));
    QCOMPARE(storedTraining(files).overall.results.total(), 1);
}

void TrainingTest::aRatedPuzzleWaitsAndIsRatedOnce()
{
    const Sandbox files;
    std::string id;
    {
        GameRig rig(files);
        train(rig, TrainingChoice::Rated);
        id = awaitExercise(rig).level.id;
        press(Qt::Key_Escape);
        rig.clickCard(0);
        QCOMPARE(awaitExercise(rig).level.id, id);
        slipUp(rig);
        rig.window.close();
    }
    GameRig rig(files);
    QCOMPARE(visible(rig.window, "play").accessibleDescription(), u"Training · Rated"_s);
    click(rig.window, "play");
    QCOMPARE(awaitExercise(rig).level.id, id);
    press(Qt::Key_R);
    solveExercise(rig);
    QVERIFY(rig.player().view().banner().message().text.startsWith(u"Move 1 lost"));
    QCOMPARE(storedTraining(files).overall.results, (game::WinsAndLosses{0, 1}));

    press(Qt::Key_N);
    slipUp(rig);
    press(Qt::Key_Z);
    press(Qt::Key_Escape);
    rig.clickCard(0);
    solveExercise(rig);
    QVERIFY(isShown(rig.window, "showSlip"));
}

void TrainingTest::aSprintRunsForThreeMinutesOfThinking()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Sprint);
    const int first = awaitExercise(rig).rating;
    const auto& view = rig.screen<game::RunView>();
    rig.clock.advance(10 * ticksPerSecond);
    QCOMPARE(view.run().ticksLeft(), game::TrainingRun::sprintTicks);
    for (int solved = 0; solved < 8; ++solved) {
        solveExercise(rig);
    }
    QVERIFY(awaitExercise(rig).rating > first);
    const int before = view.run().ticksLeft();
    slipUp(rig);
    QVERIFY(view.run().ticksLeft() <= before - 10 * ticksPerSecond);
    rig.clock.advance(ticksPerSecond);
    awaitExercise(rig);
    QVERIFY(view.session().moves().empty());
    rig.clock.advance(view.run().ticksLeft());
    QCOMPARE(rig.player().banner(), u"Time is up"_s);
    QCOMPARE(storedTraining(files).bestsOf(game::RunKind::Sprint).ever, 8);
    QCOMPARE(storedTraining(files).overall.results.total(), 0);
    QVERIFY(rig.replayFiles().isEmpty());
    press(Qt::Key_Space);
    rig.clock.advance(ticksPerSecond);
    press(Qt::Key_P, {}, 2);
    QCOMPARE(rig.player().banner(), u"Time is up"_s);
    press(Qt::Key_Return);
    QCOMPARE(view.run().solved(), 0);
}

void TrainingTest::aSprintGoesOnPausedAfterQuitting()
{
    const Sandbox files;
    int ticksLeft = 0;
    {
        GameRig rig(files);
        train(rig, TrainingChoice::Sprint);
        solveExercise(rig);
        awaitExercise(rig);
        rig.clock.advance(100);
        press(Qt::Key_Escape);
        QVERIFY(rig.player().view().frame().concealed);
        ticksLeft = rig.screen<game::RunView>().run().ticksLeft();
        rig.window.close();
    }
    GameRig rig(files);
    click(rig.window, "play");
    awaitExercise(rig);
    rig.clock.advance(100);
    QCOMPARE(rig.player().banner(), u"Paused"_s);
    QCOMPARE(rig.screen<game::RunView>().run().ticksLeft(), ticksLeft);
    QCOMPARE(rig.screen<game::RunView>().run().solved(), 1);
}

void TrainingTest::aPauseOutlastsTheMakingOfAPuzzle()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Sprint);
    press(Qt::Key_P);
    awaitExercise(rig);
    QCOMPARE(rig.player().banner(), u"Paused"_s);
}

void TrainingTest::aStreakHasOneSkipAndEndsAtAMistake()
{
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Streak);
    solveExercise(rig);
    const std::string skipped = awaitExercise(rig).level.id;
    press(Qt::Key_N);
    const std::string next = awaitExercise(rig).level.id;
    QVERIFY(next != skipped);
    press(Qt::Key_N);
    press(Qt::Key_H);
    QCOMPARE(awaitExercise(rig).level.id, next);
    QCOMPARE(rig.player().view().goalPanel().note(), QString());
    solveExercise(rig);
    press(Qt::Key_Escape);
    press(Qt::Key_Return);
    const Swap slip = slipUp(rig);
    rig.clock.advance(ticksPerSecond);
    QCOMPARE(rig.player().banner(), u"The streak ends"_s);
    QVERIFY(rig.player().view().banner().message().starred);
    QCOMPARE(storedTraining(files).bestsOf(game::RunKind::Streak).ever, 2);
    click(rig.window, "showSlip");
    QCOMPARE(rig.player().view().highlight().mistake, slip);
    solveExercise(rig);
    QCOMPARE(rig.player().banner(), u"The streak ends"_s);
    QCOMPARE(storedTraining(files).bestsOf(game::RunKind::Streak).ever, 2);
}

void TrainingTest::whatWasMissedComesBackInDisguiseDaysApart()
{
    PretendedTime time({2026, 12, 1});
    const Sandbox files;
    GameRig rig(files);
    train(rig, TrainingChoice::Review);
    QVERIFY(rig.notice().contains(u"Puzzles that you miss"));
    press(Qt::Key_Escape);
    rig.clickCard(0);
    const Level missed = awaitExercise(rig).level;
    slipUp(rig);
    press(Qt::Key_Escape);
    std::set<QString> boards{joined(pictureOf(missed))};
    for (const int days : {2, 6}) {
        QCOMPARE(rig.cards().at(2), u"Review: Due 1"_s);
        rig.clickCard(2);
        QCOMPARE(solver::canonicalForm(awaitExercise(rig).level), solver::canonicalForm(missed));
        QVERIFY(boards.insert(rig.player().board()).second);
        solveExercise(rig);
        press(Qt::Key_Return);
        QCOMPARE(rig.cards().at(2), u"Review: Next in %1 days"_s.arg(days));
        time.today = time.today.addDays(days);
        press(Qt::Key_Escape);
        click(rig.window, "training");
    }
    QCOMPARE(storedTraining(files).overall.results.total(), 1);
}

void TrainingTest::theProfileLeadsToTheWeakestTechnique()
{
    const Sandbox files;
    writeTrainingHistory(files);
    GameRig rig(files);
    click(rig.window, "training");
    click(rig.window, "profile");
    const QString text = rig.screen<game::ProfileScreen>().accessibleDescription();
    QVERIFY(text.contains(u"Campaign 0 / 389") && text.contains(u"7 – 3"));
    click(rig.window, "trainWeakest");
    QVERIFY(awaitExercise(rig).techniques.contains(storedTraining(files).weakest().value()));
    press(Qt::Key_Escape);
    rig.clickCard(static_cast<int>(solver::Technique::Metal));
    QVERIFY(awaitExercise(rig).techniques.contains(solver::Technique::Metal));
}

void TrainingTest::theProfileSaysWhenThereIsTooLittleToTell()
{
    const Sandbox files;
    const GameRig rig(files);
    click(rig.window, "training");
    press(Qt::Key_P);
    const QString text = rig.screen<game::ProfileScreen>().accessibleDescription();
    QVERIFY(text.contains(u"Rating 1200?\nToo little to tell")
            && text.contains(u"Drops too little to tell"));
    QVERIFY(!visible(rig.window, "trainWeakest").isEnabled());
}

void TrainingTest::aMatchAgainstTheComputerIsCounted()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Keys: W"_s, u"Computer"_s);
    while (!view.match().isOver()) {
        QVERIFY(storedTraining(files).rivals.empty());
        press(Qt::Key_Return);
        QTest::keyPress(&view, Qt::Key_X);
        rig.runUntil(view.banner());
        QTest::keyRelease(&view, Qt::Key_X);
    }
    QCOMPARE(storedTraining(files).rivals.at(2), (game::WinsAndLosses{0, 1}));
}

void TrainingTest::aPadReachesEveryWayToTrain()
{
    using enum PadButton;
    const Sandbox files;
    GameRig rig(files);
    tapPad(rig, {Down, Down, Down, A, Y});
    QVERIFY(rig.shows<game::ProfileScreen>());
    tapPad(rig, {B, Right, A, A});
    QVERIFY(awaitExercise(rig).techniques.contains(solver::Technique::Drop));
    tapPad(rig, {Back, B, Right, Right, A});
    QCOMPARE(rig.screen<game::RunView>().run().kind(), game::RunKind::Sprint);
    tapPad(rig, {Back, Right, Right, A});
    QVERIFY(rig.shows<game::DifficultyScreen>());
    tapPad(rig, {B});
    QVERIFY(rig.shows<game::TrainingScreen>());
}

const bool trainingAdded = addSuite<TrainingTest>("training");

} // namespace chainfall::test

#include "training_test.moc"
