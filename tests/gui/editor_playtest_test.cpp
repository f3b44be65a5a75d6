#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "view/input/key_names.h"

namespace chainfall::test {

class EditorPlaytestTest : public QObject {
    Q_OBJECT

private slots:
    static void whileALevelIsPlayedNothingEditsIt();
    static void playFollowsThePlayersVolumesButKeepsItsOwnKeysAndLook();
    static void playIsPausedSteppedSlowedAndRewound();
    static void aSwapMadeWhilePausedIsTakenOnTheNextStep();
    static void aWinIsKeptAsTheSolutionWithItsTimingAndSeed();
    static void thePositionReachedBecomesANewLevel();
    static void openInGameLaunchesTheGameOnThisLevelSavedOrNot();
};

namespace {

const QByteArray rising = R"({"board": ["RR.R.."], "rise": {}, "goal": {"chain": 1}})";

} // namespace

void EditorPlaytestTest::playFollowsThePlayersVolumesButKeepsItsOwnKeysAndLook()
{
    const Sandbox files;
    files.writeSettings(R"("mute": true, "reduceMotion": true, "theme": "retro",
                           "controls": [{"keys": {"swap": "K"}}])");
    const EditorRig rig(files);
    QVERIFY(options().volumes.muted && options().reducedMotion);
    QCOMPARE(options().theme, ThemeName::Dusk);
    QCOMPARE(promptFor(Command::Act), u"Space"_s);
    QCOMPARE(promptForDirections(), u"Arrows"_s);
}

void EditorPlaytestTest::whileALevelIsPlayedNothingEditsIt()
{
    const Sandbox files;
    EditorRig rig(files, twoMoves + "," + oneMove);
    const QRect spot = rig.window.centralWidget()->geometry();
    rig.clickTool("play");
    QCOMPARE(rig.window.centralWidget()->geometry(), spot);
    rig.player().swapByKeys(swapFrom("d1-e1"));
    press(Qt::Key_M, Qt::ControlModifier);
    press(Qt::Key_Left, Qt::ControlModifier);
    press(Qt::Key_PageDown);
    rig.clickTool("mirror");
    press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.player().board(), u"RR..R."_s);
    press(Qt::Key_F5);
    QVERIFY(!rig.window.isPlaying());
    QVERIFY(!rig.window.isWindowModified());
    rig.clickTool("mirror");
    QCOMPARE(rig.board(), u".R..RR"_s);
}

void EditorPlaytestTest::playIsPausedSteppedSlowedAndRewound()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RR.R.."], "rise": {}})");
    press(Qt::Key_F5);
    const Player player = rig.player();
    rig.clock.advance(20);
    const Game early = player.view().session().history().back();
    player.drag(at("d1"), at("c1"));
    rig.clock.advance(29);
    press(Qt::Key_P);
    rig.clock.advance(50);
    press(Qt::Key_Period);
    QCOMPARE(player.game().tick(), 50);
    QCOMPARE(player.game().tally().matches, 1);

    press(Qt::Key_Comma, {}, 2);
    QVERIFY(player.game() == early);
    press(Qt::Key_S);
    press(Qt::Key_P);
    rig.clock.advance(50);
    QCOMPARE(player.game().tick(), 30);
}

void EditorPlaytestTest::aSwapMadeWhilePausedIsTakenOnTheNextStep()
{
    const Sandbox files;
    EditorRig rig(files, rising);
    press(Qt::Key_F5);
    press(Qt::Key_Period, {}, 6);
    rig.player().moveCursorTo(at("c1"));
    press(Qt::Key_Space);
    press(Qt::Key_Period);
    QCOMPARE(textOf(rig.player().view().session().moves()), "c1-d1@7");
}

void EditorPlaytestTest::aWinIsKeptAsTheSolutionWithItsTimingAndSeed()
{
    const Sandbox files;
    EditorRig rig(files, rising);
    press(Qt::Key_F5);
    rig.clock.advance(41);
    rig.player().swapByKeys(swapFrom("c1-d1"));
    const Seed seed = rig.player().game().seed();
    click(rig.window, "keep");
    QVERIFY(!rig.window.isPlaying());
    QCOMPARE(textOf(rig.level().solution), "c1-d1@42");
    QCOMPARE(rig.level().seed, seed);
    QVERIFY(wins(rig.level(), rig.level().solution));
}

void EditorPlaytestTest::thePositionReachedBecomesANewLevel()
{
    const Sandbox files;
    EditorRig rig(files, twoMoves);
    press(Qt::Key_F5);
    rig.player().swapByDrag(swapFrom("d1-e1"));
    click(rig.window, "snapshot");
    QCOMPARE(rig.titles(), (QStringList{u"Two"_s, u"Two, later"_s}));
    QCOMPARE(rig.board(), u"RR.R.."_s);
    QCOMPARE(rig.level().limits.moves, 1);
}

void EditorPlaytestTest::openInGameLaunchesTheGameOnThisLevelSavedOrNot()
{
    const Sandbox files;
    EditorRig rig(files, oneMove + "," + twoMoves);
    rig.clickLevel(1);
    press(Qt::Key_F6);
    QCOMPARE(rig.launched, (QStringList{u"chainfall"_s, files.path("pack.json"), u"--level"_s,
                                        u"two"_s, u"--restart"_s}));
    rig.clickCell("f1");
    rig.chooseInMenu("openInGame");
    QVERIFY(loadPack(rig.launched[1]).pack->entries[1].level == rig.level());
    QVERIFY(rig.window.isWindowModified());
}

const bool editorPlaytestAdded = addSuite<EditorPlaytestTest>("editor_playtest");

} // namespace chainfall::test

#include "editor_playtest_test.moc"
