#include "game/replays/replay_view.h"
#include "tests/gui/rigs/training_rig.h"
#include "tests/support/replay_samples.h"

namespace chainfall::test {

class GameReviewTest : public QObject {
    Q_OBJECT

private slots:
    static void aChanceInAReplayIsMarkedPlayedQueuedAndEdited();
    static void aRisingGameOffersItsReview_data();
    static void aRisingGameOffersItsReview();
    static void aMatchGoesOnAfterTheReviewOfARound();
    static void leavingCancels();
};

namespace {

void watchTwoMinutesOfEndless(GameRig& rig)
{
    rig.files.write("data/replays/saved-endless.json", contentOf(endlessSamplePath));
    click(rig.window, "replays");
    rig.clickCard(0);
}

} // namespace

void GameReviewTest::aChanceInAReplayIsMarkedPlayedQueuedAndEdited()
{
    const Sandbox files;
    GameRig rig(files);
    watchTwoMinutesOfEndless(rig);
    press(Qt::Key_V);
    const QList<int> ticks = awaitChances(rig).ticks();
    QVERIFY(ticks.size() >= 3);
    const Level level = awaitChances(rig).chances().at(1).exercise.level;
    rig.clickCard(1);
    solveExercise(rig);
    QVERIFY(rig.player().view().banner().message().starred);
    press(Qt::Key_Return);

    press(Qt::Key_W);
    QCOMPARE(rig.screen<game::ReplayView>().playback().tick(), ticks[1]);
    QCOMPARE(visible<game::SeekBar>(rig.window, "seek").marks(), ticks);
    press(Qt::Key_Escape);
    click(rig.window, "edit");
    const Level edited = loadPack(rig.launched.at(1)).pack.value().entries.at(0).level;
    QVERIFY(playedPartOf(edited) == playedPartOf(level));
    tapPad(rig, {PadButton::Y, PadButton::B});
    QCOMPARE(visible<game::SeekBar>(rig.window, "seek").marks(), ticks);

    press(Qt::Key_Escape, {}, 2);
    train(rig, TrainingChoice::Review);
    QVERIFY(awaitExercise(rig).level.goal == level.goal);
    QCOMPARE(storedTraining(files).overall.results.total(), 0);
}

void GameReviewTest::aRisingGameOffersItsReview_data()
{
    QTest::addColumn<QByteArray>("button");
    for (const char* button : {"playEndless", "playTimeAttack", "stages"}) {
        QTest::newRow(button) << QByteArray(button);
    }
}

void GameReviewTest::aRisingGameOffersItsReview()
{
    QFETCH(const QByteArray, button);
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    click(rig.window, button.data());
    if (button == "stages") {
        rig.clickCard(0);
        rig.clickCard(0);
    }
    const Player player = rig.player();
    QTest::keyPress(&player.view(), Qt::Key_X);
    rig.runUntil(player.view().banner());
    const QString result = player.banner();
    click(rig.window, "review");
    awaitChances(rig);
    press(Qt::Key_Escape);
    QCOMPARE(player.banner(), result);
}

void GameReviewTest::aMatchGoesOnAfterTheReviewOfARound()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Computer"_s, u"Keys: W"_s);
    QTest::keyPress(&view, Qt::Key_X);
    rig.runUntil(view.banner());
    click(rig.window, "review");
    QCOMPARE(visible(awaitChances(rig), "filter").accessibleDescription(), u"Right"_s);
    press(Qt::Key_F);
    QCOMPARE(visible(awaitChances(rig), "filter").accessibleDescription(), u"Left"_s);
    press(Qt::Key_Escape);
    click(rig.window, "nextRound");
    QVERIFY(!rig.screen<game::VersusView>().duel().isOver());
    QCOMPARE(view.match().wins(0), 1);
}

void GameReviewTest::leavingCancels()
{
    const Sandbox files;
    GameRig rig(files);
    watchTwoMinutesOfEndless(rig);
    QMetaObject::invokeMethod(rig.window.currentScreen(), "reviewWanted");
    QVERIFY(qobject_cast<game::ChancesScreen*>(rig.window.currentScreen())->isLooking());
    press(Qt::Key_Escape);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QVERIFY(rig.shows<game::ReplayView>()
            && rig.window.findChild<game::ChancesScreen*>() == nullptr);
}

const bool gameReviewAdded = addSuite<GameReviewTest>("game_review");

} // namespace chainfall::test

#include "game_review_test.moc"
