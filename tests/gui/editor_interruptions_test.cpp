#include "editor/board/timeline.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>

namespace chainfall::test {

class EditorInterruptionsTest : public QObject {
    Q_OBJECT

private slots:
    static void aStepThroughASolutionNeverReachesAnotherLevel();
    static void anyOtherEditEndsAStroke();
    static void anyOtherEditOrChoiceEndsTheDragOfAnAttack();
    static void aDragOfLevelsMovesThoseLevelsAfterAReload();
    static void aReloadEndsTestPlay();
    static void aReloadWaitsForAnyDialogOrMenu();
    static void aLevelThatIsMendedWhileItsFileChangesIsTheOneThatWasShown();
};

namespace {

const QByteArray withSlab =
    R"({"id": "slab", "board": ["R.##.."], "garbage": [{"at": "c1", "width": 2}],
    "attacks": [{"tick": 300, "width": 2}, {"tick": 900, "width": 4}]})";

/// Writes the pack, and waits until the editor has heard of that.
void changeBehindDialog(const Sandbox& files, const QByteArray& levels)
{
    editor::DiskWatch witness;
    witness.watch(files.path("pack.json"));
    const QSignalSpy changed(&witness, &editor::DiskWatch::changed);
    const QSignalSpy restored(&witness, &editor::DiskWatch::restored);
    files.writePack("pack.json", levels);
    require(eventually([&] { return !changed.isEmpty(); }), u"the change went unnoticed"_s);
    witness.watch(files.path("pack.json"));
    require(eventually([&] { return !restored.isEmpty(); }), u"the file does not come to rest"_s);
}

/// What can change the level while the mouse is held.
QList<std::function<void()>> interruptions(EditorRig& rig, const Sandbox& files)
{
    return {
        [] { press(Qt::Key_Z, Qt::ControlModifier); },
        [] {
            press(Qt::Key_Z, Qt::ControlModifier);
            press(Qt::Key_Y, Qt::ControlModifier);
        },
        [] { press(Qt::Key_Right, Qt::ControlModifier); },
        [] { press(Qt::Key_D, Qt::ControlModifier); },
        [&rig, &files] {
            press(Qt::Key_S, Qt::ControlModifier);
            files.writePack("pack.json", QByteArray(withSlab).replace("R.", "GG"));
            require(eventually([&] { return rig.board() == u"GG##.."; }), u"no reload"_s);
        },
    };
}

} // namespace

void EditorInterruptionsTest::aStepThroughASolutionNeverReachesAnotherLevel()
{
    const Sandbox files;
    EditorRig rig(files,
                  twoMoves + R"(, {"board": ["RR...."], "goal": {"clearAll": true}},)" + oneMove);
    rig.problems();
    for (const int level : {1, 2}) {
        rig.document().setCurrent(0);
        press(Qt::Key_BracketRight, {}, 3);
        QCOMPARE(rig.window.workbench().solution().step, 2);
        press(Qt::Key_BracketLeft);
        QCOMPARE(rig.window.workbench().solution().step, 1);
        press(Qt::Key_PageDown, {}, level);
        QCOMPARE(rig.window.workbench().solution().step, 0);
        QVERIFY(rig.canvas().shownLevel() == rig.level());
    }
    editor::Workbench bench(rig.document());
    bench.showSolution({{}, 1});
    QCOMPARE(bench.solution().step, 0);
    bench.showSolution({{}, -1});
    QCOMPARE(bench.solution().step, 0);
}

void EditorInterruptionsTest::anyOtherEditEndsAStroke()
{
    for (const char* tool : {"slab", "paint", "select"}) {
        for (int kind = 0; kind < 5; ++kind) {
            const Sandbox files;
            EditorRig rig(files, withSlab);
            rig.clickTool(tool);
            if (tool == QByteArrayView("select")) {
                rig.drag("c1", "d1");
            }
            QWidget* viewport = rig.canvas().viewport();
            QTest::mousePress(viewport, Qt::LeftButton, {}, rig.canvas().centerOf(at("c1")));
            QTest::mouseMove(viewport, rig.canvas().centerOf(at("c3")));
            QVERIFY(rig.window.isWindowModified());
            interruptions(rig, files).at(kind)();
            const Pack interrupted = rig.document().pack();
            QTest::mouseMove(viewport, rig.canvas().centerOf(at("d5")));
            QTest::mouseRelease(viewport, Qt::LeftButton);
            QVERIFY2(rig.document().pack() == interrupted, tool);
        }
    }
}

void EditorInterruptionsTest::anyOtherEditOrChoiceEndsTheDragOfAnAttack()
{
    for (int kind = 0; kind < 7; ++kind) {
        const Sandbox files;
        EditorRig rig(files, withSlab);
        auto& timeline = visible<editor::Timeline>(rig.window, "timeline");
        const QPoint start = timeline.boxOf(rig.level().attacks.front()).center().toPoint();
        QTest::mousePress(&timeline, Qt::LeftButton, {}, start);
        QTest::mouseMove(&timeline, start + QPoint(20, 0));
        QVERIFY(rig.window.isWindowModified());
        kind < 5 ? interruptions(rig, files).at(kind)()
                 : press(kind == 5 ? Qt::Key_Down : Qt::Key_Delete);
        const Pack interrupted = rig.document().pack();
        QTest::mouseMove(&timeline, start + QPoint(60, 0));
        QTest::mouseRelease(&timeline, Qt::LeftButton);
        QVERIFY(rig.document().pack() == interrupted);
    }
}

void EditorInterruptionsTest::aDragOfLevelsMovesThoseLevelsAfterAReload()
{
    const Sandbox files;
    EditorRig rig(files, oneMove + "," + twoMoves + "," + slack);
    const auto dragOf = [&](int row) {
        return std::unique_ptr<QMimeData>(
            rig.list().model()->mimeData({rig.list().model()->index(row, 0)}));
    };
    const auto kept = dragOf(2);
    const auto removed = dragOf(0);
    files.writePack("pack.json", twoMoves + "," + slack);
    QVERIFY(eventually([&] { return rig.document().size() == 2; }));
    for (const auto* drag : {&kept, &removed}) {
        drop(*rig.list().viewport(), **drag, {20, 8});
        QCOMPARE(rig.titles().join(u','), u"Slack,Two"_s);
    }
}

void EditorInterruptionsTest::aReloadEndsTestPlay()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    press(Qt::Key_F5);
    files.writePack("pack.json", twoMoves);
    QVERIFY(eventually([&] { return rig.level().id == "two"; }));
    QVERIFY(!rig.window.isPlaying());
}

void EditorInterruptionsTest::aReloadWaitsForAnyDialogOrMenu()
{
    const Sandbox files;
    EditorRig rig(
        files,
        R"({"id": "0", "swaps": "settled", "board": ["R.R.R."], "goal": {"clearAll": true}})");
    rig.verdict();
    const QList<std::function<void()>> openers{
        [] { press(Qt::Key_F4); },
        [&] { rig.chooseInMenu("translate"); },
        [] { press(Qt::Key_G, Qt::ControlModifier); },
        [] { press(Qt::Key_R, Qt::ControlModifier); },
    };
    for (const auto& open : openers) {
        const std::string id = rig.level().id;
        withDialogs(open, {[&](QDialog& dialog) {
                        changeBehindDialog(
                            files, QByteArray::fromStdString(R"({"id": ")" + id + R"(0"})"));
                        require(rig.level().id == id, u"the level changed under a dialog"_s);
                        dialog.reject();
                    }});
        QVERIFY(eventually([&] { return rig.level().id == id + '0'; }));
    }
    rig.chooseInMenu("templates");
    changeBehindDialog(files, oneMove);
    QCOMPARE(rig.level().id, "00000");
    while (QWidget* menu = QApplication::activePopupWidget()) {
        menu->close();
    }
    QVERIFY(eventually([&] { return rig.level().id == "one"; }));
}

void EditorInterruptionsTest::aLevelThatIsMendedWhileItsFileChangesIsTheOneThatWasShown()
{
    const Sandbox files;
    EditorRig rig(files, R"({"id": "a", "board": ["RRQ..."]})");
    withDialogs([&] { click(rig.window, "mendText"); }, {[&](QDialog& dialog) {
                    changeBehindDialog(files, oneMove + "," + twoMoves);
                    dialog.findChild<QPlainTextEdit*>()->find(u"Q"_s);
                    type(u"G"_s);
                    press(Qt::Key_Tab);
                    press(Qt::Key_Return);
                }});
    QVERIFY(eventually([&] { return isShown(rig.window, "conflictBar"); }));
    QCOMPARE(rig.document().size(), 1);
    QCOMPARE(rig.board(), u"RRG..."_s);
}

const bool editorInterruptionsAdded = addSuite<EditorInterruptionsTest>("editor_interruptions");

} // namespace chainfall::test

#include "editor_interruptions_test.moc"
