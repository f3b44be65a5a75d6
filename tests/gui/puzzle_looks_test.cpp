#include "formats/files.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/listener.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class PuzzleLooksTest : public QObject {
    Q_OBJECT

private slots:
    static void aLowPuzzleIsShownLarger_data();
    static void aLowPuzzleIsShownLarger();
    static void eachBundledPackHasASceneOfItsOwn();
    static void aHardWinIsMadeMoreOfThanAnEasyOne();
    static void aLessonShowsItsGestureAndThenLetsTheClockSleep();
    static void aGoalCountsUp();
    static void aStageWaitsToBeReadAndShowsWhatIsComing();
    static void attacksThatRepeatAreShownInEveryRound();
    static void theFirstHintLeavesItsRowAndTheLessonAsTheyAre();
    static void theOpeningBannerFadesAway();
    static void watchingTheSolutionIsNotSolving();
    static void aHintIsRememberedUntilTheLevelHasRested();
    static void randomRefillsHaveAVisiblePar();
    static void thereIsAWayToThePreviousLevel();
    static void aKeyThatThePlayerHasBoundIsTheirs();
};

namespace {

const QByteArray taught =
    R"({"id": "taught", "swaps": "settled", "hint": "Read me.", "gesture": true,
    "board": ["RR.R.."], "goal": {"clearAll": true}, "solution": "c1-d1"})";
const QByteArray underAttack = R"({"id": "stage", "board": ["GB.G.."], "rise": {"speed": 1},
    "start": "countdown", "attacks": [{"tick": 600, "width": 4}], "goal": {"survive": 20}})";

void awaitHint(const Player& player)
{
    press(Qt::Key_H);
    require(eventually([&] { return player.view().goalPanel().note() != u"Thinking…"; }),
            u"no hint"_s);
}

QString panelText(const Player& player)
{
    return player.view().goalPanel().accessibleDescription();
}

} // namespace

void PuzzleLooksTest::aLowPuzzleIsShownLarger_data()
{
    QTest::addColumn<QSize>("size");
    for (const QSize size : {QSize(800, 600), QSize(1280, 720), QSize(600, 960)}) {
        QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }
}

void PuzzleLooksTest::aLowPuzzleIsShownLarger()
{
    QFETCH(QSize, size);
    const Sandbox files;
    GameRig rig(files);
    rig.window.resize(size);
    const auto cellWidthOf = [&](const QByteArray& level) {
        BoardView& board = rig.play(level).view().board();
        return board.centerOf(at("b1")).x() - board.centerOf(at("a1")).x();
    };
    const int whole = cellWidthOf(R"({"board": ["RR.R.."], "rise": {}})");
    QVERIFY(cellWidthOf(oneMove) > whole * 1.3);
    press(Qt::Key_Up, {}, 20);
    BoardView& board = rig.player().view().board();
    QVERIFY(board.rect().contains(board.centerOf(rig.player().cursor())));
}

void PuzzleLooksTest::eachBundledPackHasASceneOfItsOwn()
{
    const Sandbox files;
    GameRig rig(files);
    std::vector<Scenery::Land> lands{rig.window.currentScreen()->scenery().land};
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        rig.window.openFile(path, u"1"_s);
        QCOMPARE(std::ranges::count(lands, rig.player().view().scenery().land), 0);
        lands.push_back(rig.player().view().scenery().land);
    }
}

void PuzzleLooksTest::aHardWinIsMadeMoreOfThanAnEasyOne()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(
        oneMove
        + R"(, {"swaps": "settled", "board": ["R.....", "XXXXX.", "XXXRR."], "goal": {"clearAll": true}},)"
        + slack);
    player.swapByDrag(swapFrom("c1-d1"));
    QVERIFY(!isShown(rig.window, "confetti"));
    press(Qt::Key_N);
    player.drag(at("a3"), at("f3"));
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
    QVERIFY(isShown(rig.window, "confetti"));
    QCOMPARE(heard.count(Sound::Fanfare), 1);
}

void PuzzleLooksTest::aLessonShowsItsGestureAndThenLetsTheClockSleep()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "play");
    QVERIFY(rig.player().view().highlight().gesture);
    const Player player = rig.play(taught);
    QVERIFY(player.view().highlight().gesture == (Gesture{at("d1"), at("c1")}));
    rig.clock.advance(Gesture::ticksForAll - 1);
    QVERIFY(rig.clock.isAwake());
    rig.clock.advance(2);
    QVERIFY(!rig.clock.isAwake());
    player.swapByDrag(swapFrom("c1-d1"));
    QVERIFY(!player.view().highlight().gesture);
    rig.window.close();
    QCOMPARE(rig.storedMark("taught"), game::Mark::Starred);
}

void PuzzleLooksTest::aGoalCountsUp()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"board": ["RR.R.."], "goal": {"collect": {"R": 17}}})");
    player.swapByDrag(swapFrom("c1-d1"));
    QVERIFY(panelText(player).contains(u"3 / 17"));
}

void PuzzleLooksTest::aStageWaitsToBeReadAndShowsWhatIsComing()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(underAttack);
    rig.clock.advance(60 * ticksPerSecond);
    QCOMPARE(player.game().countdown(), Game::countdownTicks);
    QVERIFY(panelText(player).contains(u"No hint, undo or slow motion"));
    const QWidget& tray = visible(rig.window, "attacks");
    QCOMPARE(tray.accessibleName(), u"Next garbage in 0:10"_s);
    press(Qt::Key_Space);
    rig.clock.advance(Game::countdownTicks + 6 * ticksPerSecond);
    QCOMPARE(tray.accessibleName(), u"Incoming slabs: 1"_s);
    rig.runUntil(player.view().banner());
    QCOMPARE(tray.accessibleName(), u"No more garbage"_s);
    QCOMPARE(rig.storedMark("stage"), game::Mark::Starred);
}

void PuzzleLooksTest::attacksThatRepeatAreShownInEveryRound()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(R"({"board": ["GB.G.."], "rise": {"speed": 1}, "goal": {"survive": 60},
        "attacks": [{"tick": 60, "width": 3}], "attacksRepeat": 600})");
    const QWidget& tray = visible(rig.window, "attacks");
    press(Qt::Key_Space);
    rig.clock.advance(3 * ticksPerSecond);
    QCOMPARE(tray.accessibleName(), u"Next garbage in 0:08"_s);
    rig.clock.advance(4 * ticksPerSecond);
    QCOMPARE(tray.accessibleName(), u"Incoming slabs: 1"_s);
}

void PuzzleLooksTest::theFirstHintLeavesItsRowAndTheLessonAsTheyAre()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(taught);
    const auto colorOfBlock = [&] {
        BoardView& board = player.view().board();
        return board.grab().toImage().pixel(board.centerOf(at("a1")));
    };
    press(Qt::Key_Up, {}, 3);
    const QRgb before = colorOfBlock();
    awaitHint(player);
    QCOMPARE(player.view().highlight().row, 0);
    QCOMPARE(colorOfBlock(), before);
    QVERIFY(panelText(player).contains(u"Read me.\nLook at this row."));
}

void PuzzleLooksTest::theOpeningBannerFadesAway()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(oneMove);
    QWidget& ribbon = visible(rig.window, "ribbon");
    const auto opacity = [&] {
        QImage picture(ribbon.size(), QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        ribbon.render(&picture, {}, {}, {});
        return qAlpha(picture.pixel(ribbon.width() - 2, ribbon.height() / 2));
    };
    rig.clock.advance(48);
    QCOMPARE(opacity(), 255);
    rig.clock.advance(45);
    QVERIFY(opacity() < 64);
}

void PuzzleLooksTest::watchingTheSolutionIsNotSolving()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    for (int hint = 0; hint < 3; ++hint) {
        awaitHint(player);
    }
    player.rest();
    QCOMPARE(player.banner(), u"The solution"_s);
    QCOMPARE(rig.storedMark("two"), game::Mark::None);
    press(Qt::Key_Return);
    player.drag(at("e1"), at("c1"));
    player.rest();
    rig.window.close();
    QCOMPARE(rig.storedMark("two"), game::Mark::Solved);
}

void PuzzleLooksTest::aHintIsRememberedUntilTheLevelHasRested()
{
    const Sandbox files;
    const auto markOfWin = [&] {
        GameRig rig(files);
        rig.play(oneMove).swapByDrag(swapFrom("c1-d1"));
        rig.window.close();
        return rig.storedMark("one");
    };
    {
        GameRig rig(files);
        awaitHint(rig.play(oneMove));
        QVERIFY(panelText(rig.player()).contains(u"in a day"));
    }
    QCOMPARE(markOfWin(), game::Mark::Solved);
    game::Progress(files.dataFolder())
        .noteHint({u"test"_s, u"one"_s}, QDateTime::currentDateTimeUtc().addDays(-1));
    QCOMPARE(markOfWin(), game::Mark::Starred);
    {
        GameRig rig(files);
        awaitHint(rig.play(oneMove));
    }
    QCOMPARE(markOfWin(), game::Mark::Starred);
}

void PuzzleLooksTest::randomRefillsHaveAVisiblePar()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(
        R"({"id": "par", "rules": "cascade", "seed": 1, "goal": {"score": 700}, "limits": {"moves": 14}})");
    QVERIFY(panelText(player).contains(u"Par: 12 moves"));
    while (!player.game().isOver()) {
        player.swapByDrag(player.game().acceptedSwaps().front());
    }
    QCOMPARE(player.view().statusPanel().readings().last().name, u"Par"_s);
    QCOMPARE(rig.storedMark("par"), game::Mark::Starred);
}

void PuzzleLooksTest::thereIsAWayToThePreviousLevel()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove + ',' + twoMoves + ',' + slack);
    QVERIFY(!visible(rig.window, "previous").isEnabled());
    press(Qt::Key_N, {}, 2);
    press(Qt::Key_B);
    QCOMPARE(player.game().level().id, "two");
    emit rig.window.gamepads().changed(0, PadButton::LeftTrigger, true);
    QCOMPARE(player.game().level().id, "one");
}

void PuzzleLooksTest::aKeyThatThePlayerHasBoundIsTheirs()
{
    const Sandbox files;
    files.writeSettings(R"("controls": [{"keys": {"next": "B"}}])");
    GameRig rig(files);
    const Player player = rig.play(oneMove + ',' + twoMoves + ',' + slack);
    press(Qt::Key_B, {}, 2);
    QCOMPARE(player.game().level().id, "slack");
}

const bool puzzleLooksAdded = addSuite<PuzzleLooksTest>("puzzle_looks");

} // namespace chainfall::test

#include "puzzle_looks_test.moc"
