#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"

namespace chainfall::test {

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    static void aLevelWithGarbageIsAuthoredTestedSavedAndWonInTheGame();
    static void anInstalledPackIsInTheGamesList();
};

void JourneyTest::aLevelWithGarbageIsAuthoredTestedSavedAndWonInTheGame()
{
    const Sandbox files;
    const QString path = files.path("mine.json");
    std::string id;
    {
        EditorRig editor(files);
        press(Qt::Key_1);
        editor.drag("a1", "b1");
        editor.clickCell("d1");
        editor.clickTool("slab");
        editor.drag("a2", "c2");
        press(Qt::Key_2);
        editor.drag("a2", "c2");
        editor.fill("title", u"Under the Lid"_s);
        editor.fill("limits.moves", u"1"_s);
        editor.choose("goal.garbage", u"Clear it all"_s);
        const Level authored = editor.level();
        id = authored.id;

        press(Qt::Key_F5);
        const Player tester = editor.player();
        QCOMPARE(tester.board(), u"###.../RR.R.."_s);
        tester.swapByDrag(swapFrom("c1-d1"));
        QCOMPARE(tester.banner(), u"Solved!"_s);
        QCOMPARE(tester.game().tally().bestChain, 2);
        press(Qt::Key_Escape);
        QVERIFY(!editor.window.isPlaying());
        QVERIFY(editor.level() == authored);

        withDialogs([] { press(Qt::Key_S, Qt::ControlModifier); }, {naming(path)});
        QVERIFY(!editor.window.isWindowModified());
    }

    GameRig game(files);
    click(game.window, "puzzles");
    withDialogs([&] { click(game.window, "open"); }, {naming(path)});
    QCOMPARE(game.cards(), QStringList{u"Under the Lid"_s});
    game.clickCard(0);
    game.player().swapByKeys(swapFrom("c1-d1"));
    QCOMPARE(game.player().banner(), u"Solved!"_s);
    QVERIFY(game.storedMark(id.c_str(), loadPack(path).pack->info.id.c_str()) != game::Mark::None);
}

void JourneyTest::anInstalledPackIsInTheGamesList()
{
    const Sandbox files;
    {
        EditorRig editor(files, R"({"board": ["RR.R.."]})");
        editor.chooseInMenu("install");
        editor.chooseInMenu("install");
    }
    GameRig game(files);
    click(game.window, "puzzles");
    QCOMPARE(game.cards().count(u"Test"_s), 1);
}

const bool journeyAdded = addSuite<JourneyTest>("journey");

} // namespace chainfall::test

#include "journey_test.moc"
