#include "game/data/replay_kind.h"
#include "game/play/cascade_view.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class CascadeModesTest : public QObject {
    Q_OBJECT

private slots:
    static void rushGoesOnToTheNextLevelAndEndsWithTheClock_data();
    static void rushGoesOnToTheNextLevelAndEndsWithTheClock();
    static void classicEndsWhenNoMoveIsLeftAndStartsAgainWithOnePress_data();
    static void classicEndsWhenNoMoveIsLeftAndStartsAgainWithOnePress();
    static void powersLastsThirtyMovesAndHasScoresOfItsOwn();
    static void aSwapThatLinesUpNothingSlidesThereAndBack();
    static void twoNeighboursAreSwappedByTapsOrByEnter();
    static void anIdlePlayerIsNudgedUnlessThatIsTurnedOff();
    static void aKeyThatWouldEndAGameWithAScorePausesItFirst();
    static void theTenBestScoresAreKeptInOrder();
    static void rushWaitsBetweenTwoLevelsForAPlayerWhoIsAway();
};

namespace {

void addHands()
{
    QTest::addColumn<bool>("byKeys");
    QTest::newRow("by mouse") << false;
    QTest::newRow("by keys") << true;
}

Player start(GameRig& rig, const char* mode)
{
    click(rig.window, "cascade");
    click(rig.window, mode);
    return rig.player();
}

/// Takes the move that leaves the fewest, which soon ends a game of Classic.
void playToTheEnd(const Player& player, bool byKeys)
{
    while (!player.game().isOver()) {
        const Swap swap = std::ranges::min(player.game().acceptedSwaps(), {}, [&](Swap tried) {
            Game after = player.game();
            swapAndSettle(after, tried);
            return after.acceptedSwaps().size();
        });
        byKeys ? player.swapByKeys(swap) : player.swapByDrag(swap);
    }
}

QList<game::HighScore> storedScores(const Sandbox& files, game::Mode mode)
{
    game::HighScores scores(files.dataFolder());
    scores.load();
    return scores.table(mode);
}

} // namespace

void CascadeModesTest::rushGoesOnToTheNextLevelAndEndsWithTheClock_data()
{
    addHands();
}

void CascadeModesTest::rushGoesOnToTheNextLevelAndEndsWithTheClock()
{
    QFETCH(bool, byKeys);
    const Sandbox files;
    GameRig rig(files);
    const Player player = start(rig, "rush");
    QCOMPARE(player.view().statusPanel().accessibleName(), u"Time left 1:00"_s);
    QCOMPARE(player.view().goalPanel().accessibleDescription(), u"Score 1,250"_s);
    playToTheEnd(player, byKeys);
    QCOMPARE(player.banner(), u"Level 2"_s);
    const int firstScore = player.game().tally().score;
    byKeys ? press(Qt::Key_Return) : rig.clock.advance(3 * ticksPerSecond);
    QCOMPARE(player.view().goalPanel().accessibleName(), u"Level 2"_s);
    QCOMPARE(player.banner(), QString());

    rig.clock.advance(62 * ticksPerSecond);
    QCOMPARE(player.banner(), u"Time is up"_s);
    const QList<game::HighScore> table = storedScores(files, game::Mode::Rush);
    QCOMPARE(table.size(), 1);
    QCOMPARE(table.first().score, firstScore);
    QCOMPARE(table.first().level, 2);
}

void CascadeModesTest::classicEndsWhenNoMoveIsLeftAndStartsAgainWithOnePress_data()
{
    addHands();
}

void CascadeModesTest::classicEndsWhenNoMoveIsLeftAndStartsAgainWithOnePress()
{
    QFETCH(bool, byKeys);
    const Sandbox files;
    GameRig rig(files);
    const Player player = start(rig, "classic");
    playToTheEnd(player, byKeys);
    QCOMPARE(player.banner(), u"No move left"_s);
    press(Qt::Key_Z);
    QVERIFY(player.game().isOver());
    const int score = player.game().tally().score;
    byKeys ? press(Qt::Key_Return) : click(player.view().banner(), "restart");
    QVERIFY(!player.game().isOver());
    QCOMPARE(storedScores(files, game::Mode::Classic).size(), 1);
    QCOMPARE(player.view().statusPanel().readings().last().value, QLocale().toString(score));
}

void CascadeModesTest::powersLastsThirtyMovesAndHasScoresOfItsOwn()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = start(rig, "powers");
    QVERIFY(player.game().level().cascade.makePowers);
    playToTheEnd(player, false);
    QCOMPARE(player.game().tally().moves, 30);
    QCOMPARE(player.banner(), u"Out of moves"_s);
    QCOMPARE(storedScores(files, game::Mode::Powers).value(0).score, player.game().tally().score);
    QVERIFY(storedScores(files, game::Mode::Classic).isEmpty());
    QVERIFY(game::kindOf(replayOf(player.game(), player.session().moves()))
            == game::ReplayKind::Cascade);
}

void CascadeModesTest::aSwapThatLinesUpNothingSlidesThereAndBack()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(cascadePuzzle);
    player.drag(at("a1"), at("a1").left());
    player.rest();
    const QImage still = player.view().board().grab().toImage();
    player.drag(at("a1"), at("a2"));
    rig.clock.advance(10);
    QVERIFY(player.view().board().grab().toImage() != still);
    rig.clock.advance(30);
    QCOMPARE(player.view().board().grab().toImage(), still);
    QCOMPARE(player.game().movesLeft(), 1);
}

void CascadeModesTest::twoNeighboursAreSwappedByTapsOrByEnter()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(cascadePuzzle);
    player.tap(at("c2"));
    player.tap(at("c1"));
    player.rest();
    QCOMPARE(player.game().outcome(), Outcome::Won);
    press(Qt::Key_R);
    player.moveCursorTo(at("c2"));
    press(Qt::Key_Return);
    QCOMPARE(player.view().pointing().selected, at("c2"));
    press(Qt::Key_Down);
    player.rest();
    QCOMPARE(player.game().outcome(), Outcome::Won);
}

void CascadeModesTest::anIdlePlayerIsNudgedUnlessThatIsTurnedOff()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = start(rig, "classic");
    rig.clock.advance(5 * ticksPerSecond);
    QVERIFY(!player.view().highlight().swap);
    rig.clock.advance(2 * ticksPerSecond);
    QVERIFY(player.game().accepts(player.view().highlight().swap.value()));

    press(Qt::Key_Escape);
    click(rig.window, "nudge");
    click(rig.window, "classic");
    const Player again = rig.player();
    rig.clock.advance(20 * ticksPerSecond);
    QVERIFY(!again.view().highlight().swap);
}

void CascadeModesTest::aKeyThatWouldEndAGameWithAScorePausesItFirst()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = start(rig, "rush");
    player.swapByDrag(player.game().acceptedSwaps().front());
    rig.clock.advance(3 * ticksPerSecond); // A lucky move may have won the level.
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_Escape}) {
        press(key);
        QCOMPARE(player.banner(), u"Paused"_s);
        press(Qt::Key_P);
    }
    QVERIFY(storedScores(files, game::Mode::Rush).isEmpty());
    press(Qt::Key_R, {}, 2);
    QCOMPARE(storedScores(files, game::Mode::Rush).size(), 1);
}

void CascadeModesTest::theTenBestScoresAreKeptInOrder()
{
    const Sandbox files;
    game::HighScores scores(files.dataFolder());
    for (int score = 100; score <= 1200; score += 100) {
        QCOMPARE(scores.add(game::Mode::Rush, {score, 1, QDate(2030, 1, 1)}), 1);
    }
    QCOMPARE(scores.add(game::Mode::Rush, {250, 1, {}}), std::nullopt);
    QCOMPARE(scores.add(game::Mode::Rush, {1100, 1, {}}), 3);
    QCOMPARE(storedScores(files, game::Mode::Rush).size(), 10);
    QCOMPARE(storedScores(files, game::Mode::Rush).last().score, 400);
    QVERIFY(storedScores(files, game::Mode::Classic).isEmpty());
}

void CascadeModesTest::rushWaitsBetweenTwoLevelsForAPlayerWhoIsAway()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = start(rig, "rush");
    playToTheEnd(player, false);
    QWidget other;
    showAndActivate(other);
    rig.clock.advance(90 * ticksPerSecond);
    QCOMPARE(player.banner(), u"Paused"_s);
    showAndActivate(rig.window);
    press(Qt::Key_Return);
    QCOMPARE(player.view().goalPanel().accessibleName(), u"Level 2"_s);
    QCOMPARE(player.banner(), QString());
}

const bool cascadeModesAdded = addSuite<CascadeModesTest>("cascade_modes");

} // namespace chainfall::test

#include "cascade_modes_test.moc"
