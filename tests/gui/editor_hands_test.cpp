#include "editor/board/timeline.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QDockWidget>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QTextBrowser>

namespace chainfall::test {

class EditorHandsTest : public QObject {
    Q_OBJECT

private slots:
    static void theSwapToolTradesTwoCellsByPointerOrKeys();
    static void symmetryPaintsAndErasesBothHalves();
    static void attacksAreSelectedTogetherMovedCopiedAndRepeated();
    static void aSlabShowsItsHandlesUnderThePointerWithAnyTool();
    static void aPuzzlesUsualFieldsFitAndTheScrollBarIsAtTheEdge();
    static void aLayoutWithoutSuggestionsGivesWayButKeepsItsDocksClosed();
    static void aMendedProblemLeavesTheListWhichSaysWhileItIsChecking();
    static void timesHaveUnits();
    static void helpLeadsToTheManualAndItsLinksWork();
};

namespace {

QList<int> attackTicks(EditorRig& rig)
{
    QList<int> ticks;
    for (const Attack& attack : rig.level().attacks) {
        ticks << attack.tick;
    }
    return ticks;
}

bool isWhollyInSight(const QWidget& widget)
{
    return widget.visibleRegion().boundingRect() == widget.rect();
}

void expectUsualFieldsInSight(const EditorRig& rig)
{
    QCoreApplication::processEvents();
    for (const char* name : {"title", "section", "limits.moves", "swaps", "hint", "clue", "par",
                             "cover", "goal.clearAll", "goal.chain", "goal.combo", "verdictDetails",
                             "solutions", "setLimit", "suggestColors", "suggestions", "problems"}) {
        QVERIFY2(isWhollyInSight(visible(rig.window, name)), name);
    }
}

} // namespace

void EditorHandsTest::theSwapToolTradesTwoCellsByPointerOrKeys()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["G.....", "RB.Y.."]})");
    press(Qt::Key_X);
    rig.drag("a2", "d1");
    QCOMPARE(rig.board(), u"Y...../RB.G.."_s);
    QCOMPARE(rig.document().history().count(), 1);
    press(Qt::Key_Left, Qt::ShiftModifier);
    QCOMPARE(rig.board(), u"Y...../RBG..."_s);
}

void EditorHandsTest::symmetryPaintsAndErasesBothHalves()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.clickTool("symmetry");
    rig.drag("a1", "b1");
    QCOMPARE(rig.board(), u"RR..RR"_s);
    press(Qt::Key_Y, Qt::ShiftModifier);
    rig.clickCell("a1", Qt::RightButton);
    rig.clickCell("c1");
    QCOMPARE(rig.board(), u".RR..R"_s);
    press(Qt::Key_Y, Qt::ShiftModifier);
    rig.clickCell("a1");
    QCOMPARE(rig.board(), u"RRR..R"_s);
}

void EditorHandsTest::attacksAreSelectedTogetherMovedCopiedAndRepeated()
{
    const Sandbox files;
    EditorRig rig(files, R"({"attacks": [{"tick": 120, "width": 2}, {"tick": 420, "width": 2},
        {"tick": 1500, "width": 2}]}, {"attacks": [{"tick": 60, "width": 2}]})");
    auto& timeline = visible<editor::Timeline>(rig.window, "timeline");
    dragMouse(timeline, {2, 3}, {qRound(timeline.xOf(600)), 3});
    QCOMPARE(timeline.selected(), (std::vector{0, 1}));
    const QImage small = timeline.grab().toImage();
    rig.fill("attackHeight", u"2\r"_s);
    QVERIFY(rig.level().attacks[0].height == 2 && rig.level().attacks[2].height == 1);
    timeline.setFocus();
    QVERIFY(timeline.grab().toImage() != small);
    press(Qt::Key_Left, {}, 2);
    QCOMPARE(attackTicks(rig), (QList{1, 301, 1500}));
    press(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(attackTicks(rig), (QList{1, 301, 601, 901, 1500}));
    QTest::mouseClick(&timeline, Qt::LeftButton, Qt::ControlModifier,
                      timeline.boxOf(rig.level().attacks[4]).center().toPoint());
    press(Qt::Key_X, Qt::ControlModifier);
    QCOMPARE(attackTicks(rig), (QList{1, 301}));
    press(Qt::Key_PageDown);
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(attackTicks(rig), (QList{60, 360, 660, 1259}));
}

void EditorHandsTest::aSlabShowsItsHandlesUnderThePointerWithAnyTool()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"board": [], "garbage": [{"at": "a1", "width": 2, "hides": ["RR"]}]})");
    const QPoint corner = rig.canvas().pointOf(rectOf(at("b1")).topRight());
    const auto colorAtCorner = [&] {
        return rig.canvas().viewport()->grab().toImage().pixelColor(corner);
    };
    QVERIFY(colorAtCorner() != Qt::white);
    QTest::mouseMove(rig.window.windowHandle(),
                     rig.canvas().viewport()->mapTo(&rig.window, rig.canvas().centerOf(at("a1"))));
    QCOMPARE(colorAtCorner(), QColor(Qt::white));
    dragMouse(*rig.canvas().viewport(), corner, rig.canvas().pointOf(rectOf(at("d1")).topRight()));
    QCOMPARE(rig.board(), u"####.."_s);
}

void EditorHandsTest::aPuzzlesUsualFieldsFitAndTheScrollBarIsAtTheEdge()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"board": ["RR.R.."], "garbage": [{"at": "a2", "width": 3}], "fill": "stone",
        "goal": {"clearAll": true}})");
    rig.verdict();
    expectUsualFieldsInSight(rig);
    const QScrollBar* bar = rig.canvas().verticalScrollBar();
    QCOMPARE(bar->mapTo(rig.window.centralWidget(), bar->rect().topRight()).x(),
             rig.window.centralWidget()->rect().right());
    rig.window.resize(800, 600);
    QCoreApplication::processEvents();
    QCOMPARE(rig.window.size(), QSize(800, 600));
    QVERIFY(rig.window.centralWidget()->width() > 380);
    rig.window.resize(1280, 720);
    expectUsualFieldsInSight(rig);
    rig.window.resize(800, 600); // It must also close with its docks in tabs.
    QCoreApplication::processEvents();
}

void EditorHandsTest::aLayoutWithoutSuggestionsGivesWayButKeepsItsDocksClosed()
{
    const Sandbox files;
    {
        EditorRig rig(files);
        rig.window.addDockWidget(Qt::BottomDockWidgetArea,
                                 &visible<QDockWidget>(rig.window, "solverDock"));
        visible<QDockWidget>(rig.window, "levelsDock").close();
        rig.window.close();
    }
    QSettings(files.path("data/editor.ini"), QSettings::IniFormat).remove("layoutHasSuggestions");
    const EditorRig rig(files);
    QCOMPARE(rig.window.dockWidgetArea(&visible<QDockWidget>(rig.window, "solverDock")),
             Qt::RightDockWidgetArea);
    QVERIFY(!isShown(rig.window, "levelsDock"));
}

void EditorHandsTest::aMendedProblemLeavesTheListWhichSaysWhileItIsChecking()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.document().replaceEntry({},
                                {levelFrom(R"({"board": ["RR.R.G"], "goal": {"clearAll": true}})"),
                                 {Diagnostic::warning({}, u"as it was read"_s)}});
    const auto& dock = visible<QDockWidget>(rig.window, "problemsDock");
    QCOMPARE(rig.problems().size(), 2);
    QCOMPARE(dock.windowTitle(), u"Problems (2)"_s);
    rig.clickCell("f3");
    QCOMPARE(dock.windowTitle(), u"Problems (1 so far)"_s);
    rig.drag("f3", "f1", Qt::RightButton);
    QCOMPARE(rig.problems(), QStringList());
}

void EditorHandsTest::timesHaveUnits()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"rise": {"stop": 90}, "limits": {"seconds": 2}, "goal": {"survive": 1}})");
    QCOMPARE(visible<QSpinBox>(rig.window, "rise.stop").text(), u"90 ticks"_s);
    QCOMPARE(visible<QSpinBox>(rig.window, "limits.seconds").text(), u"2 s"_s);
    QCOMPARE(visible<QSpinBox>(rig.window, "goal.survive").text(), u"1 s"_s);
}

void EditorHandsTest::helpLeadsToTheManualAndItsLinksWork()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.chooseInMenu("manual");
    auto& manual = visible<QTextBrowser>(rig.window, "manual");
    QVERIFY(manual.toPlainText().startsWith(u"The editor"));
    showAndActivate(*manual.window());
    manual.setFocus();
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    QVERIFY(manual.toPlainText().startsWith(u"Making a pack"));
}

const bool editorHandsAdded = addSuite<EditorHandsTest>("editor_hands");

} // namespace chainfall::test

#include "editor_hands_test.moc"
