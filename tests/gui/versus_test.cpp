#include "formats/replay/replay_file.h"
#include "game/versus/versus_screen.h"
#include "tests/gui/rigs/game_rig.h"

namespace chainfall::test {

class VersusTest : public QObject {
    Q_OBJECT

private slots:
    static void aMatchIsBestOfThreeWithDrawsAndARematch();
    static void bothPlayersHeldKeysRepeatAtOnce();
    static void theMouseMovesOnlyItsOwnWellAndALoneKeyboardHasBothHalves();
    static void theComputerSendsGarbageThatIsShownBeforeItDrops();
    static void aRoundIsPausedByKeyAndByLosingTheFocus();
    static void twoPeopleCannotShareControlsAndTheSidesAreRemembered();
    static void againstTheComputerEveryDevicePlays();
};

namespace {

Cell cursorOf(game::VersusView& view, int side)
{
    return view.well(side).pointing().cursor.value().at;
}

/// Whoever holds the raise key tops out first.
void loseRound(GameRig& rig, game::VersusView& view, Qt::Key raise)
{
    QTest::keyPress(&view, raise);
    rig.runUntil(view.banner());
    QTest::keyRelease(&view, raise);
}

} // namespace

void VersusTest::aMatchIsBestOfThreeWithDrawsAndARematch()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Keys: W"_s, u"Keys: Arrows"_s);
    rig.runUntil(view.banner());
    QCOMPARE(view.banner().message().title, u"Draw"_s);
    press(Qt::Key_Return);
    loseRound(rig, view, Qt::Key_X);
    QCOMPARE(view.banner().message().title, u"Player 2 wins"_s);
    click(view.banner(), "nextRound");
    loseRound(rig, view, Qt::Key_Backspace);
    QCOMPARE(view.banner().message().text, u"The match stands at 1 – 1."_s);
    press(Qt::Key_Return);
    loseRound(rig, view, Qt::Key_Backspace);
    QCOMPARE(view.banner().message().title, u"Player 1 wins"_s);
    QCOMPARE(view.banner().message().text, u"The match ends 2 – 1."_s);

    QCOMPARE(rig.replayFiles().size(), 4);
    for (const QString& path : rig.replayFiles()) {
        QVERIFY(verifies(loadReplay(path).replay.value()));
    }
    click(view.banner(), "rematch");
    QCOMPARE(view.match().roundsPlayed(), 0);
    QCOMPARE(view.duel().countdown(), Game::countdownTicks);
}

void VersusTest::bothPlayersHeldKeysRepeatAtOnce()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Keys: W"_s, u"Keys: Arrows"_s);
    const Cell start = cursorOf(view, 0);
    QTest::keyPress(&view, Qt::Key_W);
    QTest::keyPress(&view, Qt::Key_Up);
    rig.clock.advance(5);
    QCOMPARE(cursorOf(view, 0), start.above());
    rig.clock.advance(10);
    QCOMPARE(cursorOf(view, 0).row, start.row + 3);
    QCOMPARE(cursorOf(view, 1).row, start.row + 3);
    QTest::keyRelease(&view, Qt::Key_W);
    rig.clock.advance(6);
    QCOMPARE(cursorOf(view, 0).row, start.row + 3);
    QCOMPARE(cursorOf(view, 1).row, start.row + 5);
}

void VersusTest::theMouseMovesOnlyItsOwnWellAndALoneKeyboardHasBothHalves()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Keys: W"_s, u"Mouse"_s);
    for (const int side : {0, 1}) {
        const BoardView& board = view.well(side).board();
        dragMouse(*board.viewport(), board.centerOf(at("a1")), board.centerOf(at("b1")));
    }
    rig.clock.advance(10);
    QCOMPARE(view.duel().game(0).tally().moves, 0);
    QCOMPARE(view.duel().game(1).tally().moves, 1);
    press(Qt::Key_Down, {}, stack::visibleRows);
    press(Qt::Key_Space);
    rig.clock.advance(1);
    QCOMPARE(view.duel().game(0).tally().moves, 1);
}

void VersusTest::theComputerSendsGarbageThatIsShownBeforeItDrops()
{
    const Sandbox files;
    files.write("data/settings.json", R"({"format": "chainfall-settings", "version": 1,
        "versus": [{"tempo": 1}, {"strength": 5, "tempo": 2}]})");
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Mouse"_s, u"Computer"_s);
    QVERIFY(view.duel().setup().tempos == (PerPlayer<int>{1, 2}));
    while (view.duel().incoming(0).empty() && !view.duel().isOver()) {
        rig.clock.advance(1);
    }
    QVERIFY(view.well(0).accessibleDescription() != view.well(1).accessibleDescription());
    QCOMPARE(view.duel().game(0).facts().slabs, 0);
    rig.runUntil(view.banner());
    QCOMPARE(view.banner().message().title, u"The computer wins"_s);
    QVERIFY(verifies(loadReplay(rig.replayFiles().at(0)).replay.value()));
}

void VersusTest::aRoundIsPausedByKeyAndByLosingTheFocus()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Keys: Arrows"_s, u"Computer"_s);
    press(Qt::Key_P);
    rig.clock.advance(10);
    QCOMPARE(view.duel().tick(), 0);
    press(Qt::Key_P);
    rig.clock.advance(10);
    QWidget other;
    showAndActivate(other);
    rig.clock.advance(10);
    QCOMPARE(view.duel().tick(), 10);
    QVERIFY(view.banner().isVisible());
}

void VersusTest::twoPeopleCannotShareControlsAndTheSidesAreRemembered()
{
    const Sandbox files;
    {
        GameRig rig(files);
        rig.startMatch(u"Mouse"_s, u"Keys: W"_s);
        rig.clock.advance(1);
        press(Qt::Key_Escape); // One slip only pauses.
        QVERIFY(rig.screen<game::VersusView>().banner().isVisible());
        press(Qt::Key_Escape);
        rig.choose("right.device", u"Mouse"_s);
        QVERIFY(!visible(rig.window, "start").isEnabled());
        QVERIFY(rig.screen<game::VersusScreen>().obstacle().contains(u"their own"_s));
    }
    const GameRig rig(files);
    click(rig.window, "versus");
    QCoreApplication::processEvents();
    QCOMPARE(visible(rig.window, "right.device").accessibleDescription(), u"Keys: W A S D"_s);
}

void VersusTest::againstTheComputerEveryDevicePlays()
{
    const Sandbox files;
    GameRig rig(files);
    game::VersusView& view = rig.startMatch(u"Keys: W"_s, u"Computer"_s);
    const BoardView& board = view.well(0).board();
    dragMouse(*board.viewport(), board.centerOf(at("a1")), board.centerOf(at("b1")));
    rig.clock.advance(10);
    QCOMPARE(view.duel().game(0).tally().moves, 1);
    while (!view.duel().game(0).settled()) { // The board is random, and the swap may have matched.
        rig.clock.advance(1);
    }
    press(Qt::Key_Down, {}, stack::visibleRows);
    press(Qt::Key_Return);
    rig.clock.advance(1);
    QCOMPARE(view.duel().game(0).tally().moves, 2);
}

const bool versusAdded = addSuite<VersusTest>("versus");

} // namespace chainfall::test

#include "versus_test.moc"
