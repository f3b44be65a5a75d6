#include "model/keys.h"
#include "tests/gui/rigs/editor_rig.h"

#include <QLineEdit>
#include <QTabBar>

namespace chainfall::test {

class EditorFormsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyKeyOfAStackLevelHasAField();
    static void everyKeyOfACascadeLevelHasAField();
    static void everyPlainKeyOfTheTableHasOneLabelledField();
    static void onlyTheFieldsThatApplyAreShown();
    static void aTextThatCannotBeTakenLeavesTheLevelAlone();
    static void thePackHasATitleAnAuthorAndADescription();
    static void undoInAFieldIsTheOneHistory();
    static void everyTemplateAddsALevelOfItsKind();
};

namespace {

void fillAll(const EditorRig& rig, const QList<std::pair<const char*, const char*>>& fields)
{
    for (const auto& [name, text] : fields) {
        rig.fill(name, QLatin1String(text));
    }
}

} // namespace

void EditorFormsTest::everyKeyOfAStackLevelHasAField()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": [], "attacks": [{"tick": 5, "width": 2}]})");
    for (const char* flag : {"goal.clearAll", "goal.collect", "limits.oneChain", "rise", "board"}) {
        rig.tick(flag);
    }
    fillAll(rig, {{"id", "x"},
                  {"title", "T"},
                  {"section", "S"},
                  {"hint", "H"},
                  {"solution", "a1-b1@3"},
                  {"limits.moves", "4"},
                  {"limits.seconds", "90"},
                  {"goal.chain", "3"},
                  {"goal.combo", "5"},
                  {"goal.score", "700"},
                  {"goal.rows", "6"},
                  {"goal.survive", "30"},
                  {"collect.G", "9"},
                  {"tempo", "8"},
                  {"rise.speed", "20"},
                  {"rise.stop", "60"},
                  {"rise.shake", "12"},
                  {"colors", "4"},
                  {"seed", "77"}});
    rig.choose("swaps", u"On a settled board"_s);
    rig.choose("goal.garbage", u"Hit it all"_s);
    rig.choose("start", u"On the first swap"_s);
    rig.choose("garbageBreak", u"A row at a time"_s);
    rig.choose("fill", u"Stones"_s);
    QVERIFY(rig.level() == levelFrom(R"({"id": "x", "title": "T", "section": "S", "hint": "H",
            "solution": "a1-b1@3", "swaps": "settled", "tempo": 8, "start": "firstSwap",
            "garbageBreak": "row", "fill": "stone", "colors": 4, "seed": 77,
            "attacks": [{"tick": 5, "width": 2}], "rise": {"speed": 20, "stop": 60, "shake": 12},
            "limits": {"moves": 4, "seconds": 90, "oneChain": true},
            "goal": {"clearAll": true, "garbage": "hit", "chain": 3, "combo": 5, "score": 700,
                     "rows": 6, "survive": 30, "collect": {"G": 9}}})"));
}

void EditorFormsTest::everyKeyOfACascadeLevelHasAField()
{
    const Sandbox files;
    EditorRig rig(files, R"({"id": "x", "tempo": 2, "rise": {}, "goal": {"rows": 3}})");
    rig.choose("rules", u"Cascade"_s);
    QVERIFY(rig.status().contains(u"was left out"));
    fillAll(rig, {{"size.width", "10"},
                  {"size.height", "6"},
                  {"limits.seconds", "45"},
                  {"secondsPerTile", "0.25"},
                  {"patterns.random", "3"},
                  {"shiny.oneIn", "40"}});
    rig.tick("lineClears");
    rig.tick("blasts");
    rig.choose("swaps", u"Always stand"_s);
    rig.choose("stuck", u"Shuffle"_s);
    QVERIFY(rig.level() == levelFrom(R"({"id": "x", "rules": "cascade", "swaps": "free",
            "size": {"width": 10, "height": 6}, "limits": {"seconds": 45}, "secondsPerTile": 0.25,
            "patterns": {"random": 3}, "shiny": {"oneIn": 40}, "lineClears": true, "blasts": true,
            "stuck": "shuffle"})"));
}

void EditorFormsTest::everyPlainKeyOfTheTableHasOneLabelledField()
{
    const Sandbox files;
    EditorRig rig(files);
    for (const KeySpec& key : levelKeys()) {
        if (key.isPlain()) {
            const auto fields = rig.window.findChildren<QWidget*>(QLatin1String(key.path));
            QVERIFY2(fields.size() == 1 && !fields.front()->accessibleName().isEmpty(), key.path);
        }
    }
}

void EditorFormsTest::onlyTheFieldsThatApplyAreShown()
{
    const Sandbox files;
    EditorRig rig(files);
    for (const char* field : {"rise.speed", "goal.rows", "goal.garbage", "garbageBreak", "seed",
                              "blasts", "collect.R"}) {
        QVERIFY2(!isShown(rig.window, field), field);
    }
    rig.tick("rise");
    QVERIFY(isShown(rig.window, "rise.speed") && isShown(rig.window, "seed"));
    rig.choose("rules", u"Cascade"_s);
    QVERIFY(isShown(rig.window, "blasts") && !isShown(rig.window, "tempo"));
}

void EditorFormsTest::aTextThatCannotBeTakenLeavesTheLevelAlone()
{
    const Sandbox files;
    EditorRig rig(files, R"({"id": "a", "solution": "a1-b1"}, {"id": "b"})");
    rig.fill("id", u"b"_s);
    QVERIFY(rig.status().contains(u"Id"));
    rig.fill("solution", u"a1-c1"_s);
    rig.fill("seed", u"x"_s);
    QVERIFY(!rig.window.isWindowModified());
}

void EditorFormsTest::thePackHasATitleAnAuthorAndADescription()
{
    const Sandbox files;
    EditorRig rig(files);
    auto* tabs = rig.window.findChild<QTabWidget*>()->tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    fillAll(rig, {{"pack.title", "<b>Mine</b> %1"},
                  {"pack.author", "Me"},
                  {"pack.description", "Some"},
                  {"pack.id", "p"}});
    QVERIFY(rig.document().info() == (PackInfo{"p", "<b>Mine</b> %1", "Me", "Some"}));
    QVERIFY(rig.window.windowTitle().startsWith(u"<b>Mine</b> %1"));
}

void EditorFormsTest::undoInAFieldIsTheOneHistory()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.clickCell("a1");
    rig.fill("title", u"Some words 12"_s);
    QCOMPARE(rig.document().history().undoText(), u"Change “Title”"_s);
    press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(visible<QLineEdit>(rig.window, "title").text(), QString());
    QCOMPARE(rig.board(), u"R....."_s);
    press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.board(), QString());
    QVERIFY(!rig.window.isWindowModified());
}

void EditorFormsTest::everyTemplateAddsALevelOfItsKind()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.chooseInMenu("garbagePuzzle");
    QCOMPARE(rig.verdict(), u"Solvable in 1 move"_s);
    QCOMPARE(rig.level().goal.garbage, GarbageGoal::Cleared);
    rig.chooseInMenu("chainChallenge");
    QVERIFY(rig.level().limits.oneChain);
    rig.chooseInMenu("risingStage");
    QVERIFY(rig.level().rise);
    rig.chooseInMenu("puzzle");
    QCOMPARE(rig.level().swaps, Swaps::Settled);
    QCOMPARE(rig.document().size(), 5);
}

const bool editorFormsAdded = addSuite<EditorFormsTest>("editor_forms");

} // namespace chainfall::test

#include "editor_forms_test.moc"
