#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class PacingTest : public QObject {
    Q_OBJECT

private slots:
    static void theGameRunsAtOneSpeedAtAnyRefreshRate_data();
    static void theGameRunsAtOneSpeedAtAnyRefreshRate();
    static void afterAStallItDoesNotRace();
    static void inputChangesTheVeryNextFrame();
    static void theClockSleepsWhenStillPausedOrMinimised();
};

namespace {

Player runningGame(GameRig& rig)
{
    click(rig.window, "arcade");
    click(rig.window, "playEndless");
    const Player player = rig.player();
    rig.clock.advance(Game::countdownTicks);
    return player;
}

} // namespace

void PacingTest::theGameRunsAtOneSpeedAtAnyRefreshRate_data()
{
    QTest::addColumn<int>("hertz");
    for (const int hertz : {24, 30, 60, 75, 144, 240}) {
        QTest::addRow("%d Hz", hertz) << hertz;
    }
}

/// Input on every frame brings ticks forward, and must not make more of them.
void PacingTest::theGameRunsAtOneSpeedAtAnyRefreshRate()
{
    QFETCH(int, hertz);
    const Sandbox files;
    GameRig rig(files);
    const Player player = runningGame(rig);
    for (int frame = 0; frame < 5 * hertz; ++frame) {
        rig.clock.wakeForInput();
        rig.clock.passTime(1.0 / hertz);
    }
    QVERIFY(std::abs(player.game().tick() - 5 * ticksPerSecond) <= 1);
}

void PacingTest::afterAStallItDoesNotRace()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = runningGame(rig);
    rig.clock.passTime(3);
    QCOMPARE(player.game().tick(), 4);
    rig.clock.passTime(1.01 / ticksPerSecond);
    QCOMPARE(player.game().tick(), 5);
}

/// The frames are a little shorter than ticks, so some would have no tick in them.
void PacingTest::inputChangesTheVeryNextFrame()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"board": ["RGBYPC"]})");
    QWidget& board = player.view().board();
    for (int round = 0; round < 30; ++round) {
        for (int frame = 0; frame < 15; ++frame) {
            rig.clock.passTime(0.016);
        }
        const QImage before = board.grab().toImage();
        press(Qt::Key_Space);
        rig.clock.passTime(0.016);
        QVERIFY(board.grab().toImage() != before);
    }
}

void PacingTest::theClockSleepsWhenStillPausedOrMinimised()
{
    const Sandbox files;
    GameRig rig(files);
    rig.clock.advance(200);
    QVERIFY(rig.clock.isAwake()); // The title moves.
    rig.window.showMinimized();
    QVERIFY(!rig.clock.isAwake());
    rig.window.showNormal();
    showAndActivate(rig.window);
    QVERIFY(rig.clock.isAwake());

    runningGame(rig);
    press(Qt::Key_P);
    rig.clock.advance(1);
    QVERIFY(!rig.clock.isAwake());

    rig.play(oneMove);
    rig.clock.advance(200);
    QVERIFY(!rig.clock.isAwake());
}

const bool pacingAdded = addSuite<PacingTest>("pacing");

} // namespace chainfall::test

#include "pacing_test.moc"
