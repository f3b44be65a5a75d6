#include "formats/replay/replay_file.h"
#include "game/play/fresh_puzzle_view.h"
#include "game/screens/level_screen.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class ResumingTest : public QObject {
    Q_OBJECT

private slots:
    static void aPuzzleGoesOnWithItsUndoAndRedo();
    static void everyMoveIsOnDiskWithoutLeaving();
    static void restartAndTheEditorsTestBeginAfresh();
    static void aStageIsPausedByEscAndGoesOnPaused();
    static void aScoreGameGoesOnAndCountsOnce_data();
    static void aScoreGameGoesOnAndCountsOnce();
    static void generatedPuzzlesGoOnToo_data();
    static void generatedPuzzlesGoOnToo();
    static void continueNamesTheLevelThatItLeadsTo();
    static void aSaveThatCannotBeUsedIsSetAsideWithItsCause_data();
    static void aSaveThatCannotBeUsedIsSetAsideWithItsCause();
    static void aMenuLeavesADamagedSaveAlone();
    static void aNewTitleIsNoEditThatSpoilsASave();
    static void aWinCountsThoughItsAnimationIsLeft_data();
    static void aWinCountsThoughItsAnimationIsLeft();
    static void aWinThatCouldNotBeSavedIsSavedOnQuitting();
    static void theWindowComesBackWhereItWas();
    static void aLongListOfPacksFillsInBehind();
};

namespace {

const QByteArray threeMoves = R"({"id": "three", "title": "Three", "swaps": "settled",
    "board": ["RR...R"], "goal": {"clearAll": true}, "limits": {"moves": 3}})";
const QByteArray slowStage = R"({"id": "stage", "title": "Stage", "board": ["GB.G..", "RRYRBB"],
    "rise": {"speed": 1}, "goal": {"survive": 500}})";

QStringList savesIn(const Sandbox& files)
{
    return QDir(files.path("data/saves")).entryList(QDir::Files);
}

QString onlySaveIn(const Sandbox& files)
{
    require(savesIn(files).size() == 1, savesIn(files).join(u' '));
    return files.path("data/saves/") + savesIn(files).first();
}

/// What a game that was killed now would leave, once the write under way has ended.
[[nodiscard]] bool isSavedTo(const Sandbox& files, const Game& game, int ticksBehind = 0)
{
    return eventually([&] {
        const QString path = files.path("data/saves/") + savesIn(files).value(0);
        const std::optional<SavedGame> saved = readSavedGame(contentOf(path)).game;
        return saved && saved->replay.result.ticks >= game.tick() - ticksBehind;
    });
}

void clickThrough(GameRig& rig, const QByteArrayList& buttons)
{
    for (const QByteArray& button : buttons) {
        click(rig.window, button.data());
    }
}

void scoreSomething(GameRig& rig)
{
    const Player player = rig.player();
    rig.clock.advance(player.game().countdown() + 1);
    for (Random random(1); player.game().tally().score == 0;) {
        player.swapByKeys(random.pick(player.game().acceptedSwaps()));
    }
}

QString destinationOfContinue(const GameRig& rig)
{
    const QWidget& button = visible(rig.window, "play");
    require(eventually([&] { return !button.accessibleDescription().isEmpty(); }), u"no name"_s);
    return button.accessibleDescription();
}

} // namespace

void ResumingTest::aPuzzleGoesOnWithItsUndoAndRedo()
{
    const Sandbox files;
    {
        GameRig rig(files);
        const Player player = rig.play(threeMoves);
        player.swapByDrag(swapFrom("e1-f1"));
        player.swapByDrag(swapFrom("d1-e1"));
        press(Qt::Key_Z);
        rig.window.close();
    }
    GameRig rig(files);
    const Player player = rig.play(threeMoves);
    QCOMPARE(player.board(), u"RR..R."_s);
    QVERIFY(!player.view().isPaused());
    QVERIFY(player.view().goalPanel().note().contains(u"left off"));
    press(Qt::Key_Z);
    QCOMPARE(player.board(), u"RR...R"_s);
    press(Qt::Key_Y, {}, 2);
    player.swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(player.banner(), u"Solved!"_s);
    QVERIFY(verifies(loadReplay(rig.replayFiles().last()).replay.value()));
    press(Qt::Key_Escape);
    QCOMPARE(savesIn(files), QStringList());
}

void ResumingTest::everyMoveIsOnDiskWithoutLeaving()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(threeMoves);
    for (const char* move : {"e1-f1", "d1-e1"}) {
        player.swapByDrag(swapFrom(move));
        QVERIFY(isSavedTo(files, player.game(),
                          player.game().tick() - *player.session().moves().back().tick));
    }
    GameRig afterKill(files);
    const Player again = afterKill.play(threeMoves);
    again.rest();
    QCOMPARE(again.board(), u"RR.R.."_s);
}

void ResumingTest::restartAndTheEditorsTestBeginAfresh()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(threeMoves).swapByDrag(swapFrom("e1-f1"));
    press(Qt::Key_R);
    QCOMPARE(rig.play(threeMoves).board(), u"RR...R"_s);
    rig.player().swapByDrag(swapFrom("e1-f1"));
    rig.window.openFileAfresh(files.path("pack.json"), u"1"_s);
    QCOMPARE(rig.player().board(), u"RR...R"_s);
    QCOMPARE(rig.notice(), QString());
}

void ResumingTest::aStageIsPausedByEscAndGoesOnPaused()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(slowStage);
    player.swapByKeys(swapFrom("a2-b2"));
    rig.clock.advance(10 * ticksPerSecond);
    QVERIFY(isSavedTo(files, player.game(), 3 * ticksPerSecond));
    const Session left(player.game());
    press(Qt::Key_Escape);
    QCOMPARE(player.banner(), u"Paused"_s);
    press(Qt::Key_Escape);
    QVERIFY(rig.shows<game::LevelScreen>());

    rig.clickCard(0);
    const Player again = rig.player();
    rig.clock.advance(ticksPerSecond);
    QCOMPARE(again.banner(), u"Paused"_s);
    QVERIFY(isShown(rig.window, "settings"));
    QVERIFY(again.game() == left.game());
    QVERIFY(again.session().canUndo());
    press(Qt::Key_Return);
    rig.clock.advance(1);
    QCOMPARE(again.game().tick(), left.game().tick() + 1);
}

void ResumingTest::aScoreGameGoesOnAndCountsOnce_data()
{
    QTest::addColumn<QByteArrayList>("way");
    QTest::addColumn<QString>("key");
    QTest::addColumn<QString>("name");
    QTest::newRow("rush") << QByteArrayList{"cascade", "rush"} << "rush"
                          << "Rush";
    QTest::newRow("classic") << QByteArrayList{"cascade", "classic"} << "classic"
                             << "Classic";
    QTest::newRow("endless") << QByteArrayList{"arcade", "playEndless"} << "endless-3"
                             << "Endless · tempo 3";
    QTest::newRow("time attack") << QByteArrayList{"arcade", "playTimeAttack"} << "timeAttack-3"
                                 << "Time Attack · tempo 3";
}

void ResumingTest::aScoreGameGoesOnAndCountsOnce()
{
    QFETCH(QByteArrayList, way);
    QFETCH(QString, key);
    QFETCH(QString, name);
    const Sandbox files;
    std::optional<Game> left;
    {
        GameRig rig(files);
        clickThrough(rig, way);
        scoreSomething(rig);
        left = rig.player().game();
        rig.window.close();
    }
    GameRig rig(files);
    QCOMPARE(destinationOfContinue(rig), name);
    click(rig.window, way[0].data());
    QVERIFY(visible(rig.window, way[1].data())
                .accessibleDescription()
                .contains(QLocale().toString(left->tally().score)));
    press(Qt::Key_Escape);
    click(rig.window, "play");
    const Player player = rig.player();
    QVERIFY(left->isOver() || player.game() == *left); // One lucky move can win a level of Rush.
    QCOMPARE(player.view().isPaused(), runsOnClock(left->level()));

    player.view().setPaused(false);
    rig.clock.advance(ticksPerSecond);
    press(Qt::Key_R, {}, 2);
    rig.window.close();
    game::HighScores scores(files.dataFolder());
    scores.load();
    const QList<game::HighScore> table = scores.table(game::contestWithKey(key).value());
    QCOMPARE(table.size(), 1);
    QVERIFY(table[0].score >= left->tally().score);
    QVERIFY(
        verifies(loadReplay(files.path("data/replays/") + table[0].replays.last()).replay.value()));
    QCOMPARE(savesIn(files), QStringList());
}

void ResumingTest::generatedPuzzlesGoOnToo_data()
{
    QTest::addColumn<bool>("isDaily");
    QTest::newRow("daily") << true;
    QTest::newRow("endless") << false;
}

void ResumingTest::generatedPuzzlesGoOnToo()
{
    QFETCH(bool, isDaily);
    const Sandbox files;
    const auto awaitPuzzle = [](GameRig& rig) {
        require(eventually([&] { return !rig.screen<game::FreshPuzzleView>().isPreparing(); }),
                u"no puzzle"_s);
        return rig.player();
    };
    QString board;
    {
        GameRig rig(files);
        click(rig.window, isDaily ? "daily" : "training");
        if (!isDaily) {
            rig.clickCard(5);
            rig.clickCard(5);
        }
        const Player player = awaitPuzzle(rig);
        player.swapByKeys(*player.game().level().solution.front().swap);
        board = player.board();
        rig.window.close();
    }
    GameRig rig(files);
    QVERIFY(destinationOfContinue(rig).startsWith(isDaily ? u"Daily" : u"Free play"));
    click(rig.window, "play");
    QCOMPARE(awaitPuzzle(rig).board(), board);
    press(Qt::Key_R);
    board = rig.player().board();
    press(Qt::Key_Escape);
    if (isDaily) {
        press(Qt::Key_Return);
    } else {
        rig.clickCard(5);
    }
    QCOMPARE(awaitPuzzle(rig).board(), board);
}

void ResumingTest::continueNamesTheLevelThatItLeadsTo()
{
    const Sandbox files;
    files.writePack("data/packs/mine.json", oneMove + ',' + twoMoves);
    GameRig rig(files);
    rig.window.openFile(files.path("data/packs/mine.json"), u"1"_s);
    rig.player().swapByDrag(swapFrom("c1-d1"));
    press(Qt::Key_Escape, {}, 3);
    QCOMPARE(destinationOfContinue(rig), u"Test · Two"_s);
    click(rig.window, "play");
    QCOMPARE(rig.player().board(), u"RR..R."_s);
}

void ResumingTest::aSaveThatCannotBeUsedIsSetAsideWithItsCause_data()
{
    QTest::addColumn<QByteArray>("from");
    QTest::addColumn<QByteArray>("to");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* name, const char* from, const char* to, const char* cause) {
        QTest::newRow(name) << QByteArray(from) << QByteArray(to) << cause;
    };
    row("damaged", R"("undone")", "}{", "line");
    row("other rules", R"("rulesVersion": 1)", R"("rulesVersion": 2)", "version 2 of the rules");
    row("other moves", "e1-f1", "e9-f9", "do not lead");
    row("edited level", "RR...R", "RR..RR", "level has been changed");
}

void ResumingTest::aSaveThatCannotBeUsedIsSetAsideWithItsCause()
{
    QFETCH(QByteArray, from);
    QFETCH(QByteArray, to);
    QFETCH(QString, cause);
    const Sandbox files;
    GameRig rig(files);
    rig.play(threeMoves).swapByDrag(swapFrom("e1-f1"));
    press(Qt::Key_Escape);
    const QByteArray spoilt = contentOf(onlySaveIn(files)).replace(from, to);
    files.write(("data/saves/" + savesIn(files).first().toLatin1()).data(), spoilt);

    rig.clickCard(0);
    QVERIFY2(rig.notice().contains(cause), qPrintable(rig.notice()));
    QCOMPARE(rig.player().board(), u"RR...R"_s);
    QVERIFY(onlySaveIn(files).endsWith(u".unused"));
    QCOMPARE(contentOf(onlySaveIn(files)), spoilt);
}

void ResumingTest::aMenuLeavesADamagedSaveAlone()
{
    const Sandbox files;
    files.write("data/saves/classic.json", "{]");
    GameRig rig(files);
    click(rig.window, "cascade");
    QCOMPARE(rig.notice(), QString());
    QCOMPARE(savesIn(files), QStringList{u"classic.json"_s});
    click(rig.window, "classic");
    QVERIFY(rig.notice().contains(u"begins afresh"));
}

void ResumingTest::aNewTitleIsNoEditThatSpoilsASave()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(threeMoves).swapByDrag(swapFrom("e1-f1"));
    QCOMPARE(rig.play(QByteArray(threeMoves).replace("Three", "Drei")).board(), u"RR..R."_s);
}

void ResumingTest::aWinCountsThoughItsAnimationIsLeft_data()
{
    QTest::addColumn<Qt::Key>("key");
    QTest::newRow("by Esc") << Qt::Key_Escape;
    QTest::newRow("for the next level") << Qt::Key_N;
    QTest::newRow("by restarting") << Qt::Key_R;
    QTest::newRow("by quitting") << Qt::Key_unknown;
}

void ResumingTest::aWinCountsThoughItsAnimationIsLeft()
{
    QFETCH(Qt::Key, key);
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove + ',' + twoMoves);
    player.drag(at("d1"), at("c1"));
    rig.clock.advance(3);
    QVERIFY(!player.game().isOver());
    if (key != Qt::Key_unknown) {
        press(key);
        QVERIFY(rig.storedMark("one") >= game::Mark::Solved);
    }
    rig.window.close();
    QCOMPARE(rig.storedMark("one"), game::Mark::Starred);
    QCOMPARE(rig.replayFiles().size(), 1);
    QCOMPARE(savesIn(files), QStringList());
}

void ResumingTest::aWinThatCouldNotBeSavedIsSavedOnQuitting()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(slack);
    QVERIFY(QDir().mkpath(files.path("data/progress.json")));
    player.swapByDrag(swapFrom("d1-e1"));
    player.swapByDrag(swapFrom("d1-e1"));
    player.swapByDrag(swapFrom("c1-d1"));
    QVERIFY(rig.notice().contains(u"progress.json"));
    QVERIFY(QDir().rmdir(files.path("data/progress.json")));
    rig.window.close();
    QCOMPARE(rig.storedMark("slack"), game::Mark::Solved);
}

void ResumingTest::theWindowComesBackWhereItWas()
{
    const Sandbox files;
    const QRect place(60, 70, 640, 500);
    {
        GameRig rig(files);
        rig.window.setGeometry(place);
        rig.window.close();
    }
    QCOMPARE(GameRig(files).window.geometry(), place);
}

void ResumingTest::aLongListOfPacksFillsInBehind()
{
    constexpr int packs = 40;
    const Sandbox files;
    for (int number = 10; number < 10 + packs; ++number) {
        const QByteArray id = QByteArray::number(number);
        files.write(("data/packs/" + id + ".json").data(),
                    R"({"format": "chainfall-pack", "version": 1, "title": "Pack )" + id
                        + R"(", "levels": [)" + oneMove + "]}");
    }
    GameRig rig(files);
    click(rig.window, "puzzles");
    QCOMPARE(rig.cards().last(), u"49"_s);
    QVERIFY(eventually([&] { return rig.cards().last() == u"Pack 49"; }));

    press(Qt::Key_Escape);
    files.writePack("data/packs/48.json", twoMoves);
    click(rig.window, "puzzles");
    QCOMPARE(rig.cards().last(2), (QStringList{u"Test"_s, u"Pack 49"_s}));
}

const bool resumingAdded = addSuite<ResumingTest>("resuming");

} // namespace chainfall::test

#include "resuming_test.moc"
