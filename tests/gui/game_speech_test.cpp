#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/gui/rigs/screen_reader.h"

namespace chainfall::test {

class GameSpeechTest : public QObject {
    Q_OBJECT

private slots:
    static void theBoardIsATableWhoseCellsFollowTheGame();
    static void aLevelIsIntroducedAndTheCursorNamesBothItsCells();
    static void movesUndoingAndResultsAreSpoken();
    static void pickingUpATileIsSpoken();
    static void hintsNameTheirCells();
    static void keysReadOutAndCanBeRebound();
    static void theRightStickGivesEachReadOutInTurn();
    static void slowMotionCallsTheSwapAndWaitsForAReadOut();
    static void aBoardThatAPauseHidesIsNotReadOut();
    static void noticesChoicesAndCardsAreSpoken();
    static void withoutAScreenReaderNothingIsPutIntoWords();
};

void GameSpeechTest::theBoardIsATableWhoseCellsFollowTheGame()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    QAccessibleInterface& board = accessibleOf(player.view().board());
    QCOMPARE(board.role(), QAccessible::Table);
    QCOMPARE(board.tableInterface()->rowCount(), 4);
    QCOMPARE(board.tableInterface()->columnCount(), 6);
    QAccessibleInterface* cell = board.tableInterface()->cellAt(3, 3);
    QCOMPARE(cell->text(QAccessible::Name), u"d1, red"_s);
    QCOMPARE(cell->tableCellInterface()->rowIndex(), 3);
    QCOMPARE(board.child(board.indexOfChild(cell)), cell);
    const QPoint middle =
        player.view().board().mapToGlobal(player.view().board().centerOf(at("d1")));
    QCOMPARE(board.childAt(middle.x(), middle.y()), cell);
    QVERIFY(!board.tableInterface()->cellAt(4, 0));

    player.swapByKeys(swapFrom("d1-e1"));
    QVERIFY(reader.renamed().contains(u"d1, empty"_s));
}

void GameSpeechTest::aLevelIsIntroducedAndTheCursorNamesBothItsCells()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "play");
    const QString heard = reader.heard();
    QVERIFY2(heard.startsWith(u"Three in a Row. Goal: Clear every block. 1 move left. Line up"),
             qPrintable(heard));
    QVERIFY2(heard.contains(u"Try swapping d1 and e1.") && heard.contains(u"Read row: F8."),
             qPrintable(heard));
    QCOMPARE(reader.focus(), u"d1, empty"_s);
    press(Qt::Key_Left);
    QCOMPARE(reader.focus(), u"c1, red"_s);
    const QAccessibleInterface* focused = accessibleOf(rig.window).focusChild();
    QCOMPARE(focused->text(QAccessible::Description), u"d1, empty"_s);
    QVERIFY(focused->state().focused != 0);
}

void GameSpeechTest::movesUndoingAndResultsAreSpoken()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    reader.heard();
    player.swapByKeys(swapFrom("d1-e1"));
    QCOMPARE(reader.heard(), u"Swapped d1 and e1. No match. 1 move left."_s);
    press(Qt::Key_Z);
    QCOMPARE(reader.heard(), u"Undone. 2 moves left."_s);
    press(Qt::Key_Y);
    QCOMPARE(reader.heard(), u"Redone. 1 move left."_s);
    player.swapByKeys(swapFrom("c1-d1"));
    const QString heard = reader.heard();
    QVERIFY2(heard.startsWith(u"Swapped c1 and d1. Cleared 3 red. Solved!"), qPrintable(heard));
    press(Qt::Key_R);
    QVERIFY(reader.heard().endsWith(u"Back at the start. 2 moves left."));
    QCOMPARE(reader.focus(), u"c1, empty"_s);
}

void GameSpeechTest::pickingUpATileIsSpoken()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(cascadePuzzle);
    player.moveCursorTo(at("a1"));
    reader.heard();
    press(Qt::Key_Space);
    QCOMPARE(reader.heard(), u"Picked up a1, red."_s);
    press(Qt::Key_Space);
    QCOMPARE(reader.heard(), u"Put down."_s);
    player.swapByKeys(swapFrom("a1-a2"));
    QCOMPARE(reader.heard(), u"Picked up a1, red. Cannot swap a1 and a2. 1 move left."_s);
}

void GameSpeechTest::hintsNameTheirCells()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    press(Qt::Key_H);
    QVERIFY(eventually([&] { return player.view().highlight().row.has_value(); }));
    QVERIFY(reader.heard().endsWith(u"Look at this row. You can win in 1 move. Row 1."));
    press(Qt::Key_H);
    QVERIFY(eventually([&] { return player.view().highlight().swap.has_value(); }));
    QVERIFY(reader.heard().endsWith(u"Swap these two. The arrows are on c1 and d1."));
}

void GameSpeechTest::keysReadOutAndCanBeRebound()
{
    ScreenReader reader;
    const Sandbox files;
    files.writeSettings(R"("controls": [{"keys": {"readBoard": "J"}}])");
    GameRig rig(files);
    rig.play(oneMove);
    reader.heard();
    press(Qt::Key_F8);
    QCOMPARE(reader.heard(), u"a1 red; b1 red; d1 red."_s);
    press(Qt::Key_F9);
    QCOMPARE(reader.heard(), u"c1 to c4 empty. d1 red."_s);
    press(Qt::Key_F10);
    QCOMPARE(reader.heard(), QString());
    press(Qt::Key_J);
    QCOMPARE(reader.heard(), u"a1 red; b1 red; d1 red."_s);
    press(Qt::Key_F12);
    const QString heard = reader.heard();
    QVERIFY2(heard.startsWith(u"One. Goal: Clear every block.") && heard.contains(u"Hint: H."),
             qPrintable(heard));
}

void GameSpeechTest::theRightStickGivesEachReadOutInTurn()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    reader.heard();
    for (const QString& expected : {u"a1 red; b1 red; d1 red."_s, u"c1 to c4 empty. d1 red."_s}) {
        PadEvent click(0, PadButton::RightStick, true);
        QCoreApplication::sendEvent(&player.view(), &click);
        QCOMPARE(reader.heard(), expected);
    }
}

void GameSpeechTest::slowMotionCallsTheSwapAndWaitsForAReadOut()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    rig.window.openFile(u":/packs/1-lessons.json"_s, u"quick-hands"_s);
    const Player player = rig.player();
    reader.heard();
    press(Qt::Key_T);
    QCOMPARE(reader.heard(), u"Slow motion: on."_s);
    player.moveCursorTo(at("c1"));
    press(Qt::Key_Space);
    rig.clock.advance(8);
    press(Qt::Key_F8);
    QVERIFY(player.view().isHeld());
    press(Qt::Key_Right);
    for (int ticks = 0; !reader.heard().contains(u"Swap now!"); ++ticks) {
        QVERIFY(ticks < 1000);
        rig.clock.advance(1);
    }
    press(Qt::Key_Space);
    rig.runUntil(player.view().banner());
    QCOMPARE(player.game().outcome(), Outcome::Won);
}

void GameSpeechTest::aBoardThatAPauseHidesIsNotReadOut()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    click(rig.window, "playEndless");
    reader.heard();
    press(Qt::Key_P);
    QVERIFY(reader.heard().startsWith(u"Paused."));
    press(Qt::Key_F10);
    QVERIFY(reader.heard().startsWith(u"a12 to f12 hidden."));
    QCOMPARE(accessibleOf(rig.player().view().board()).child(60)->text(QAccessible::Name),
             u"a2, hidden"_s);
}

void GameSpeechTest::noticesChoicesAndCardsAreSpoken()
{
    ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    rig.window.openFile(files.write("bad.json", "{]"));
    QVERIFY(reader.heard().contains(u"bad.json"));
    press(Qt::Key_Escape);
    click(rig.window, "puzzles");
    QCOMPARE(reader.focus(), rig.cards().first());
    QVERIFY(accessibleOf(*QApplication::focusWidget())
                .child(0)
                ->text(QAccessible::Description)
                .contains(u"One idea at a time"));
    press(Qt::Key_Escape);
    click(rig.window, "settings");
    press(Qt::Key_Right);
    QCOMPARE(reader.heard(), u"Daylight."_s);
    QCOMPARE(accessibleOf(visible(rig.window, "theme")).text(QAccessible::Value), u"Daylight"_s);
}

void GameSpeechTest::withoutAScreenReaderNothingIsPutIntoWords()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    press(Qt::Key_F8);
    player.swapByKeys(swapFrom("c1-d1"));
    QVERIFY(!rig.window.grab().isNull());
    QCOMPARE(accessibleOf(player.view().statusPanel()).childCount(), 0);
    QVERIFY(!rig.window.findChild<QWidget*>(u"announcer"_s));
}

const bool gameSpeechAdded = addSuite<GameSpeechTest>("game_speech");

} // namespace chainfall::test

#include "game_speech_test.moc"
