#include "formats/files.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class GamePlayTest : public QObject {
    Q_OBJECT

private slots:

    static void twoNeighboursAreSwappedByClicksOrTaps();
    static void aTapThatAlsoArrivesAsAClickCountsOnce();
    static void aFingerOnATouchpadIsNoTap();
    static void aHeldBlockGrowsAndKeepsItsOffsetUnderThePointer();
    static void aDragGoesCellByCellAndStops_data();
    static void aDragGoesCellByCellAndStops();
    static void aDragDoesNotGoOnAfterAClearThatItMustWaitFor();
    static void aQuickSecondSwapIsHeldUntilTheBoardSettles();
    static void undoAndRedoGoAllTheWay();
    static void aFailedPuzzleOffersUndoAndRetry();
    static void pauseStopsTheGameAndItsInput();
    static void theStackIsRaisedByKeyOrByAClickOnTheWaitingRow();
    static void aLevelWaitsForTheFirstInput();
    static void swapsFallsClearsAndBreaksAreAnimated();
    static void everythingFitsInAnyWindow();
    static void aKeyThatIsHeldRepeatsUndoButNotNext();
    static void aLowBoardDoesNotSqueezeTheButtonsBesideIt();
};

void GamePlayTest::twoNeighboursAreSwappedByClicksOrTaps()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    player.clickCell(at("a1"));
    player.clickCell(at("e1"));
    QCOMPARE(player.view().pointing().selected, at("e1"));
    player.clickCell(at("d1"));
    player.rest();
    player.tap(at("d1"));
    player.tap(at("c1"));
    player.rest();
    QCOMPARE(player.game().outcome(), Outcome::Won);
}

void GamePlayTest::aTapThatAlsoArrivesAsAClickCountsOnce()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    BoardView& board = player.view().board();
    const QPoint point = board.mapFromScene(4.5, -0.5);
    const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
    player.tap(at("e1"));
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        const Qt::MouseButtons held =
            type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
        QMouseEvent echo(type, point, point, board.viewport()->mapToGlobal(point), Qt::LeftButton,
                         held, {}, Qt::MouseEventSynthesizedBySystem, screen.get());
        QCoreApplication::sendEvent(board.viewport(), &echo);
    }
    QCOMPARE(player.view().pointing().selected, at("e1"));
}

void GamePlayTest::aFingerOnATouchpadIsNoTap()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    BoardView& board = player.view().board();
    const QPoint point = board.mapFromScene(4.5, -0.5);
    static QPointingDevice* const pad =
        QTest::createTouchDevice(QInputDevice::DeviceType::TouchPad);
    QTest::touchEvent(board.viewport(), pad).press(0, point, board.viewport());
    QTest::touchEvent(board.viewport(), pad).release(0, point, board.viewport());
    QVERIFY(!player.view().pointing().selected);
}

void GamePlayTest::aHeldBlockGrowsAndKeepsItsOffsetUnderThePointer()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    BoardView& board = player.view().board();
    const QPoint grip = board.mapFromScene(4.8, -0.5);
    QTest::mousePress(board.viewport(), Qt::LeftButton, {}, grip);
    QTest::mouseMove(board.viewport(), board.mapFromScene(4.5, -3));
    rig.clock.advance(20);
    const Lift lift = player.view().pointing().lift.value();
    QVERIFY(std::abs(lift.size - 1.2) < 0.01);
    QVERIFY((lift.center - QPointF(4.2, -0.5)).manhattanLength() < 0.05);
    QTest::mouseRelease(board.viewport(), Qt::LeftButton, {}, board.mapFromScene(4.5, -3));
    player.rest();
    QVERIFY(!player.view().pointing().lift);
    QCOMPARE(player.game().tally().moves, 0);
}

void GamePlayTest::aDragGoesCellByCellAndStops_data()
{
    QTest::addColumn<QByteArray>("level");
    QTest::addColumn<QByteArray>("row");
    QTest::addColumn<int>("moves");
    QTest::addColumn<QString>("board");
    const auto add = [](const char* name, const char* level, const char* row, int moves,
                        const char* board) {
        for (const char* swaps : {"live", "settled"}) {
            const QString json = QString::fromLatin1(R"({"swaps": "%1", %2})")
                                     .arg(QLatin1String(swaps), QLatin1String(level));
            QTest::addRow("%s, %s", name, swaps)
                << json.toLatin1() << QByteArray(row) << moves << QString::fromLatin1(board);
        }
    };
    add("at the wall", R"("board": ["RGBYPC"])", "1", 5, "GBYPCR");
    add("at a slab", R"("board": ["RG.##."], "garbage": [{"at": "d1", "width": 2}])", "1", 2,
        "G.R##.");
    add("over a gap", R"("board": ["R.....", "GB.YPC"])", "2", 2, "GBRYPC");
    add("at a match", R"("board": ["..R...", "..R...", "RGBYPC"])", "1", 2, "GB.YPC");
}

void GamePlayTest::aDragGoesCellByCellAndStops()
{
    QFETCH(QByteArray, level);
    QFETCH(QByteArray, row);
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(level);
    player.drag(at(("a" + row).data()), at(("g" + row).data()));
    player.rest();
    QTEST(player.game().tally().moves, "moves");
    QTEST(player.board(), "board");
}

void GamePlayTest::aDragDoesNotGoOnAfterAClearThatItMustWaitFor()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"swaps": "settled", "board": ["RRBRGY"]})");
    player.drag(at("c1"), at("f1"));
    player.rest();
    QCOMPARE(player.board(), u"...BGY"_s);
}

void GamePlayTest::aQuickSecondSwapIsHeldUntilTheBoardSettles()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    player.moveCursorTo(at("d1"));
    press(Qt::Key_Space);
    press(Qt::Key_Left);
    press(Qt::Key_Space);
    player.rest();
    QCOMPARE(player.game().outcome(), Outcome::Won);
}

void GamePlayTest::undoAndRedoGoAllTheWay()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"swaps": "settled", "board": ["RGBYPC"]})");
    QStringList boards{player.board()};
    for (int move = 0; move < 60; ++move) {
        player.swapByKeys(Swap::rightOf({move % 5, 0}));
        boards << player.board();
    }
    for (int move = 59; move >= 0; --move) {
        press(Qt::Key_Z);
        QCOMPARE(player.board(), boards[move]);
    }
    QVERIFY(!visible(rig.window, "undo").isEnabled());
    press(Qt::Key_Y, {}, 59);
    click(rig.window, "redo");
    QCOMPARE(player.board(), boards.last());
    press(Qt::Key_Z);
    player.swapByKeys(swapFrom("a1-b1"));
    QVERIFY(!visible(rig.window, "redo").isEnabled());
}

void GamePlayTest::aFailedPuzzleOffersUndoAndRetry()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    player.swapByDrag(swapFrom("d1-e1"));
    player.swapByDrag(swapFrom("d1-e1"));
    QCOMPARE(player.banner(), u"Out of moves"_s);
    click(player.view().banner(), "undo");
    QCOMPARE(player.banner(), QString());
    QCOMPARE(player.view().statusPanel().readings().first().value, u"1"_s);
    player.swapByDrag(swapFrom("d1-e1"));
    click(player.view().banner(), "restart");
    QCOMPARE(player.board(), u"RR..R."_s);
    QCOMPARE(player.game().movesLeft(), 2);
}

void GamePlayTest::pauseStopsTheGameAndItsInput()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"board": ["RGBYPC"], "rise": {}})");
    press(Qt::Key_Up);
    rig.clock.advance(10);
    press(Qt::Key_P);
    player.drag(at("a1"), at("b1"));
    rig.clock.advance(100);
    QCOMPARE(player.banner(), u"Paused"_s);
    QCOMPARE(player.game().tick(), 10);
    press(Qt::Key_P);
    rig.clock.advance(5);
    QCOMPARE(player.game().tick(), 15);
    QCOMPARE(player.game().tally().moves, 0);
}

void GamePlayTest::theStackIsRaisedByKeyOrByAClickOnTheWaitingRow()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player =
        rig.play(R"({"board": ["RGBYPC"], "rise": {"speed": 1}, "fill": "stone", "cursor": "a1"})");
    press(Qt::Key_X);
    rig.clock.advance(20);
    QCOMPARE(player.view().pointing().cursor->at, at("a2"));
    BoardView& board = player.view().board();
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.mapFromScene(2.5, 0.25));
    rig.clock.advance(20);
    QCOMPARE(player.board(), u"RGBYPC/XXXXXX/XXXXXX"_s);
}

void GamePlayTest::aLevelWaitsForTheFirstInput()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"board": ["R.....", "......"], "start": "firstInput"})");
    rig.clock.advance(100);
    QCOMPARE(player.game().tick(), 0);
    press(Qt::Key_Left);
    player.rest();
    QCOMPARE(player.board(), u"R....."_s);
}

void GamePlayTest::swapsFallsClearsAndBreaksAreAnimated()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"board": ["###...", "RR.R.."], "goal": {"clearAll": true},
            "garbage": [{"at": "a2", "width": 3, "hides": ["GGB"]}]})");
    player.moveCursorTo(at("c1"));
    press(Qt::Key_Space);
    QList<QImage> pictures;
    QStringList boards;
    for (int tick = 0; tick < 170; ++tick) {
        rig.clock.advance(1);
        if (const QImage picture = player.view().board().grab().toImage();
            !pictures.endsWith(picture)) {
            pictures << picture;
        }
        boards << player.board();
    }
    boards.removeDuplicates();
    QCOMPARE(boards.last(), u"GGB..."_s);
    QVERIFY(pictures.size() > 20 * boards.size());
}

void GamePlayTest::everythingFitsInAnyWindow()
{
    const Sandbox files;
    GameRig rig(files);
    for (const QByteArray& level : {oneMove, cascadePuzzle}) {
        const Player player = rig.play(level);
        press(Qt::Key_Up); // Skips the ribbon.
        for (const QSize size :
             {QSize(800, 600), QSize(400, 900), QSize(2560, 1080), QSize(360, 360)}) {
            rig.window.resize(size);
            QVERIFY(eventually([&] { return player.view().size() == size; }));
            QRegion taken;
            for (const QWidget* part :
                 player.view().findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                const QRect inside = part->geometry().adjusted(1, 1, -1, -1);
                QVERIFY(part->isHidden()
                        || (player.view().rect().contains(inside) && !taken.intersects(inside)));
                taken += part->isHidden() ? QRect() : inside;
            }
            player.swapByDrag(player.game().level().rules == RuleSet::Stack ? swapFrom("c1-d1")
                                                                            : swapFrom("c1-c2"));
            QCOMPARE(player.game().outcome(), Outcome::Won);
            press(Qt::Key_R);
        }
    }
}

void GamePlayTest::aKeyThatIsHeldRepeatsUndoButNotNext()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves + "," + slack + "," + oneMove);
    const auto hold = [&player](Qt::Key key) {
        QTest::keyPress(&player.view(), key);
        QTest::simulateEvent(&player.view(), true, key, Qt::NoModifier, {}, true);
        QTest::keyRelease(&player.view(), key);
    };
    hold(Qt::Key_N);
    QCOMPARE(player.game().level().id, "slack");
    player.swapByDrag(swapFrom("d1-e1"));
    player.swapByDrag(swapFrom("e1-f1"));
    hold(Qt::Key_Z);
    QCOMPARE(player.game().tally().moves, 0);
}

void GamePlayTest::aLowBoardDoesNotSqueezeTheButtonsBesideIt()
{
    const auto buttonHeightWith = [](const QByteArray& level) {
        const Sandbox files;
        GameRig rig(files);
        rig.window.resize(1280, 720);
        rig.play(level);
        QCoreApplication::processEvents();
        return visible(rig.window, "restart").height();
    };
    QCOMPARE(buttonHeightWith(R"({"rules": "cascade", "size": {"width": 10, "height": 6}})"),
             buttonHeightWith(R"({"rules": "cascade"})"));
}

const bool gamePlayAdded = addSuite<GamePlayTest>("game_play");

} // namespace chainfall::test

#include "game_play_test.moc"
