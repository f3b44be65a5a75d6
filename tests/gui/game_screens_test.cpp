#include "game/play/fresh_puzzle_view.h"
#include "game/screens/level_screen.h"
#include "game/screens/pack_screen.h"
#include "game/title/title_screen.h"
#include "solver/generator.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class GameScreensTest : public QObject {
    Q_OBJECT

private slots:
    static void theKeyboardLeadsFromTheTitleToALevelAndBack();
    static void theArrowsFollowTheTitlesLayoutAndItsFocusIsRemembered();
    static void theGoalAndTheMovesLeftAreOnScreen();
    static void nextLevelSkipsOneWithErrorsAndTheGridShowsWhatIsSolved();
    static void theEditorIsOpenedFromTheTitleOrOnAPack();
    static void theDailyPuzzleBelongsToItsDate();
    static void anEndlessRunGoesOnToFreshPuzzles();
    static void afterTheLastLevelComesTheFirstThatIsUnsolved();
    static void theTitleShowsThatTodaysPuzzleIsSolved();
};

namespace {

Player freshPuzzle(GameRig& rig)
{
    const auto* view = qobject_cast<game::FreshPuzzleView*>(rig.window.currentScreen());
    require(eventually([view] { return !view->isPreparing(); }), u"no puzzle came"_s);
    return rig.player();
}

void solve(const Player& player)
{
    for (const Move& move : Moves(player.game().level().solution)) {
        player.swapByKeys(*move.swap);
    }
}

} // namespace

void GameScreensTest::theKeyboardLeadsFromTheTitleToALevelAndBack()
{
    const Sandbox files;
    GameRig rig(files);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    QVERIFY(rig.shows<game::PackScreen>());
    press(Qt::Key_Return);
    QVERIFY(rig.shows<game::LevelScreen>());
    const QString second = rig.cards()[1];
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    QCOMPARE(rig.player().view().goalPanel().accessibleName(), second);
    press(Qt::Key_Escape, {}, 3);
    QVERIFY(rig.shows<game::TitleScreen>());
}

void GameScreensTest::theArrowsFollowTheTitlesLayoutAndItsFocusIsRemembered()
{
    const Sandbox files;
    const GameRig rig(files);
    QStringList reached;
    for (const Qt::Key key :
         {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right,
          Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return, Qt::Key_Escape}) {
        press(key);
        reached << QApplication::focusWidget()->objectName();
    }
    QCOMPARE(reached.join(u' ').simplified(),
             u"puzzles arcade versus daily training cascade replays quit replays filter replays"_s);
}

void GameScreensTest::theGoalAndTheMovesLeftAreOnScreen()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"board": ["RR..R."], "hint": "<b>Go</b> left",
            "goal": {"clearAll": true, "chain": 2}, "limits": {"moves": 4}})");
    player.swapByDrag(swapFrom("d1-e1"));
    QCOMPARE(player.view().goalPanel().accessibleDescription(),
             u"Make a chain of 2\nClear every block\nFewest moves, no hint\n<b>Go</b> left"_s);
    QCOMPARE(player.view().statusPanel().accessibleName(), u"Moves left 3"_s);
}

void GameScreensTest::nextLevelSkipsOneWithErrorsAndTheGridShowsWhatIsSolved()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(oneMove + R"(, {"title": "Bad", "board": ["RR"]}, )" + twoMoves)
        .swapByDrag(swapFrom("c1-d1"));
    QVERIFY(eventually([&] { return rig.storedMark("one") == game::Mark::Starred; }));
    click(rig.player().view().banner(), "next");
    QCOMPARE(rig.player().game().level().id, "two");
    QVERIFY(!visible(rig.window, "next").isEnabled());
    click(rig.window, "menu");
    QCOMPARE(rig.cards(), (QStringList{u"One, starred"_s, u"Bad"_s, u"Two"_s}));
}

void GameScreensTest::theEditorIsOpenedFromTheTitleOrOnAPack()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "editor");
    QCOMPARE(rig.launched, QStringList{u"chainfall-editor"_s});
    rig.window.openFile(files.writePack("pack.json", oneMove));
    click(rig.window, "edit");
    QCOMPARE(rig.launched, (QStringList{u"chainfall-editor"_s, files.path("pack.json")}));
}

void GameScreensTest::theDailyPuzzleBelongsToItsDate()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "daily");
    QVERIFY(!freshPuzzle(rig).game().level().solution.empty());
    const QDate day(2030, 1, 7);
    qobject_cast<game::FreshPuzzleView*>(rig.window.currentScreen())->playDaily(day);
    const Player player = freshPuzzle(rig);
    QVERIFY(player.game().level() == solver::dailyPuzzle(day.toJulianDay()));
    solve(player);
    QVERIFY(rig.storedMark("2030-01-07", "chainfall-daily") != game::Mark::None);
}

void GameScreensTest::anEndlessRunGoesOnToFreshPuzzles()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "training");
    rig.clickCard(5);
    rig.clickCard(2);
    QSet<QString> boards;
    for (int number = 1; number <= 4; ++number) {
        const Player player = freshPuzzle(rig);
        QCOMPARE(player.view().goalPanel().accessibleName(), u"Puzzle %1"_s.arg(number));
        boards << player.board();
        solve(player);
        QCOMPARE(player.banner(), u"Solved!"_s);
        press(Qt::Key_N);
    }
    QVERIFY(boards.size() > 1);
}

void GameScreensTest::afterTheLastLevelComesTheFirstThatIsUnsolved()
{
    const Sandbox files;
    GameRig rig(files);
    rig.window.openFile(files.writePack("pack.json", twoMoves + "," + oneMove), u"one"_s);
    rig.player().swapByDrag(swapFrom("c1-d1"));
    press(Qt::Key_Return);
    QCOMPARE(rig.player().game().level().id, "two");
}

void GameScreensTest::theTitleShowsThatTodaysPuzzleIsSolved()
{
    const Sandbox files;
    const auto isTicked = [&files] {
        const GameRig rig(files);
        return visible(rig.window, "daily").accessibleName().contains(u'✓');
    };
    QVERIFY(!isTicked());
    game::Progress progress(files.dataFolder());
    const QDate today = QDate::currentDate();
    for (const QDate day : {today, today.addDays(1)}) { // Midnight may pass.
        progress.record(game::FreshPuzzleView::keyOfDaily(day), game::Mark::Solved, 3);
    }
    QVERIFY(isTicked());
}

const bool gameScreensAdded = addSuite<GameScreensTest>("game_screens");

} // namespace chainfall::test

#include "game_screens_test.moc"
