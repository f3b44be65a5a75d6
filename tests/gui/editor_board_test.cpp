#include "editor/board/timeline.h"
#include "tests/gui/rigs/editor_rig.h"

#include <QClipboard>
#include <QScrollBar>

namespace chainfall::test {

class EditorBoardTest : public QObject {
    Q_OBJECT

private slots:
    static void aStrokePaintsEveryCellOnItsWayAndIsOneStep();
    static void fillTakesConnectedBlocksOrEmptyCellsUpToItsRow();
    static void insertPushesAColumnUpWithItsSlabs();
    static void aSelectionIsMovedCutCopiedAndPasted();
    static void theWholeBoardIsMirroredShiftedDroppedRecolouredAndCleared();
    static void everyToolWorksFromTheKeyboard();
    static void aSlabIsMovedResizedMadeMetalAndPainted();
    static void anOverlapCannotBeMade();
    static void theViewScrollsToRowsAboveTheWell();
    static void waitingRowsArePaintedUnderTheFloor();
    static void revealedRowsArePaintedInTheirStrip();
    static void attacksAreAddedAndDraggedOnTheTimeline();
    static void theCursorsStartIsPlacedAndRemoved();
    static void aBoardTravelsAsPlainText();
};

namespace {

const QByteArray lid =
    R"({"board": ["B.....", "###...", "RR.R.Y"], "solution": "c1-d1",
        "garbage": [{"at": "a2", "width": 3, "hides": ["GGB"]}], "goal": {"collect": {"R": 3}}})";

void dragPoint(const EditorRig& rig, QPointF from, QPointF to)
{
    dragMouse(*rig.canvas().viewport(), rig.canvas().pointOf(from), rig.canvas().pointOf(to));
}

void dragByKeys(const QList<Qt::Key>& arrows)
{
    QWidget* canvas = QApplication::focusWidget();
    for (const Qt::Key arrow : arrows) {
        QTest::simulateEvent(canvas, true, arrow, Qt::ShiftModifier, {}, false);
    }
    QTest::keyRelease(canvas, Qt::Key_Shift);
}

} // namespace

void EditorBoardTest::aStrokePaintsEveryCellOnItsWayAndIsOneStep()
{
    const Sandbox files;
    EditorRig rig(files);
    press(Qt::Key_3);
    rig.drag("a1", "f1");
    QCOMPARE(rig.board(), u"BBBBBB"_s);
    QCOMPARE(rig.document().history().count(), 1);
    rig.drag("b1", "c1", Qt::RightButton);
    click(rig.window, "brush8");
    rig.clickCell("b1");
    rig.clickCell("a1", Qt::LeftButton, Qt::AltModifier);
    rig.clickCell("a2");
    rig.clickTool("erase");
    rig.clickCell("f1");
    QCOMPARE(rig.board(), u"B...../BX.BB."_s);
}

void EditorBoardTest::fillTakesConnectedBlocksOrEmptyCellsUpToItsRow()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["R.B...", "RRB.R."]})");
    rig.clickTool("fill");
    press(Qt::Key_2);
    rig.clickCell("a1");
    press(Qt::Key_4);
    rig.clickCell("d2");
    QCOMPARE(rig.board(), u"G.BYYY/GGBYRY"_s);
}

void EditorBoardTest::insertPushesAColumnUpWithItsSlabs()
{
    const Sandbox files;
    EditorRig rig(files, lid);
    rig.clickTool("insert");
    press(Qt::Key_5);
    rig.clickCell("b1");
    QCOMPARE(rig.board(), u"B...../###.../.R..../RP.R.Y"_s);
}

void EditorBoardTest::aSelectionIsMovedCutCopiedAndPasted()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["G.....", "RB...Y"]})");
    rig.clickTool("select");
    rig.drag("a1", "b2");
    rig.drag("a1", "c1");
    QCOMPARE(rig.board(), u"..G.../..RB.Y"_s);
    press(Qt::Key_C, Qt::ControlModifier);
    rig.clickCell("a1");
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(rig.board(), u"G.G.../RBRB.Y"_s);
    press(Qt::Key_X, Qt::ControlModifier);
    QCOMPARE(rig.board(), u"..G.../..RB.Y"_s);
    rig.drag("c1", "d2");
    rig.clickTool("mirror");
    QCOMPARE(rig.board(), u"...G../..BR.Y"_s);
    press(Qt::Key_Delete);
    QCOMPARE(rig.board(), u".....Y"_s);
}

void EditorBoardTest::theWholeBoardIsMirroredShiftedDroppedRecolouredAndCleared()
{
    const Sandbox files;
    EditorRig rig(files, lid);
    rig.clickTool("mirror");
    QCOMPARE(rig.board(), u".....B/...###/Y.R.RR"_s);
    QCOMPARE(rig.level().garbage[0].hiddenAt(at("d2")), Color::Blue);
    QCOMPARE(textOf(rig.level().solution), "c1-d1");
    press(Qt::Key_Left, Qt::ControlModifier);
    QVERIFY(rig.status().contains(u"no room"));
    press(Qt::Key_Up, Qt::ControlModifier, 2);
    QCOMPARE(rig.board(), u".....B/...###/Y.R.RR/....../......"_s);
    rig.clickTool("letFall");
    withDialogs([] { press(Qt::Key_R, Qt::ControlModifier); }, {[](QDialog&) {
                    press(Qt::Key_Home);
                    press(Qt::Key_Tab);
                    press(Qt::Key_Home);
                    press(Qt::Key_Down);
                    press(Qt::Key_Return);
                }});
    QCOMPARE(rig.board(), u".....B/...###/Y.G.GG"_s);
    QCOMPARE(rig.level().garbage[0].hiddenAt(at("f2")), Color::Red);
    QCOMPARE(rig.level().goal.collect[Color::Green], 3);
    rig.chooseInMenu("clear");
    QCOMPARE(rig.board(), QString());
}

void EditorBoardTest::everyToolWorksFromTheKeyboard()
{
    const Sandbox files;
    EditorRig rig(files);
    press(Qt::Key_2);
    dragByKeys({Qt::Key_Right, Qt::Key_Right});
    QCOMPARE(rig.document().history().count(), 1);
    press(Qt::Key_Delete);
    press(Qt::Key_I);
    press(Qt::Key_1);
    press(Qt::Key_Left);
    press(Qt::Key_Space);
    QCOMPARE(rig.board(), u".G..../GR...."_s);
    press(Qt::Key_Up);
    press(Qt::Key_K);
    press(Qt::Key_Down);
    press(Qt::Key_F);
    press(Qt::Key_Space);
    QCOMPARE(rig.board(), u".G..../GG...."_s);

    press(Qt::Key_Right);
    press(Qt::Key_G);
    dragByKeys({Qt::Key_Right});
    press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
    dragByKeys({Qt::Key_Right, Qt::Key_Right});
    QCOMPARE(rig.board(), u".G..##/GG..##"_s);

    press(Qt::Key_S);
    press(Qt::Key_Left, {}, 5);
    dragByKeys({Qt::Key_Right, Qt::Key_Up});
    dragByKeys({Qt::Key_Right});
    QCOMPARE(rig.board(), u"..G.##/.GG.##"_s);
    press(Qt::Key_C);
    press(Qt::Key_Space);
    QCOMPARE(rig.level().cursor, at("c2"));
}

void EditorBoardTest::aSlabIsMovedResizedMadeMetalAndPainted()
{
    const Sandbox files;
    EditorRig rig(files, lid);
    rig.clickTool("slab");
    rig.drag("b2", "e5");
    QVERIFY(rig.level().garbage[0].area == (Area{at("d5"), 3, 1}));
    dragPoint(rig, {3.05, -5.05}, {2.3, -6.2});
    press(Qt::Key_M);
    const Garbage slab = rig.level().garbage[0];
    QVERIFY(slab.area == (Area{at("c5"), 4, 2}));
    QCOMPARE(slab.kind, SlabKind::Metal);
    QCOMPARE(slab.hiddenAt(at("f5")), Color::Blue);
    QCOMPARE(slab.hiddenAt(at("c6")), Color::Stone);
    QCOMPARE(rig.document().history().count(), 3);

    press(Qt::Key_4);
    rig.clickCell("c6");
    QCOMPARE(rig.level().garbage[0].hiddenAt(at("c6")), Color::Yellow);
    press(Qt::Key_H);
    QVERIFY(rig.level().garbage[0].hides.empty());
    rig.clickCell("d5", Qt::RightButton);
    QVERIFY(rig.level().garbage.empty());
}

void EditorBoardTest::anOverlapCannotBeMade()
{
    const Sandbox files;
    EditorRig rig(files, lid);
    rig.clickTool("slab");
    rig.drag("f2", "b2");
    QCOMPARE(rig.board(), u"B...../######/RR.R.Y"_s);
    rig.drag("e2", "e1");
    rig.drag("e2", "d2");
    rig.clickCell("a3");
    rig.clickTool("select");
    rig.clickCell("f1");
    rig.drag("f1", "f2");
    QCOMPARE(rig.board(), u"B...../######/RR.R.Y"_s);
    QCOMPARE(rig.document().history().count(), 1);
}

void EditorBoardTest::theViewScrollsToRowsAboveTheWell()
{
    const Sandbox files;
    EditorRig rig(files);
    QVERIFY(rig.canvas().centerOf(at("a12")).y() > 0);
    QVERIFY(rig.canvas().centerOf(at("a30")).y() < 0);
    press(Qt::Key_Up, {}, 40);
    rig.clickCell("f30");
    QCOMPARE(rig.level().board->at(at("f30")), Color::Red);
}

void EditorBoardTest::waitingRowsArePaintedUnderTheFloor()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.tick("rise");
    click(rig.window, "brush2");
    rig.clickCell(Cell{1, -1});
    rig.clickCell(Cell{2, -2});
    QCOMPARE(rig.level().rise->rows.at({1, 0}), Color::Green);
    QCOMPARE(rig.level().rise->rows.at({2, 1}), Color::Green);
    QCOMPARE(rig.level().rise->rows.count(Color::Stone), 10);
    rig.clickCell(Cell{2, -2}, Qt::RightButton);
    QCOMPARE(rig.level().rise->rows.height(), 1);
}

void EditorBoardTest::revealedRowsArePaintedInTheirStrip()
{
    const Sandbox files;
    EditorRig rig(files);
    QVERIFY(!isShown(rig.window, "reveals"));
    rig.clickTool("slab");
    rig.drag("a1", "c1");
    press(Qt::Key_3);
    QCoreApplication::processEvents();
    const auto& strip = visible<editor::CellView>(rig.window, "reveals");
    dragMouse(*strip.viewport(), strip.centerOf(at("a1")), strip.centerOf(at("c1")));
    QVERIFY(rig.level().reveals == levelFrom(R"({"reveals": ["BBBXXX"]})").reveals);
}

void EditorBoardTest::attacksAreAddedAndDraggedOnTheTimeline()
{
    const Sandbox files;
    EditorRig rig(files);
    press(Qt::Key_T, Qt::ControlModifier);
    QCoreApplication::processEvents();
    auto& timeline = visible<editor::Timeline>(rig.window, "timeline");
    const auto pointAt = [&](int tick) {
        return timeline.boxOf({.tick = tick}).center().toPoint();
    };
    QTest::mouseDClick(&timeline, Qt::LeftButton, {}, pointAt(600));
    rig.fill("attackWidth", u"6\r"_s);
    rig.tick("attackMetal");
    const int steps = rig.document().history().count();
    dragMouse(timeline, pointAt(300), pointAt(1200));
    QCOMPARE(rig.document().history().count(), steps + 1);
    QCOMPARE(rig.level().attacks.size(), 2U);
    QVERIFY(rig.level().attacks[0] == (Attack{600, 6, 1, SlabKind::Metal}));
    QVERIFY(std::abs(rig.level().attacks[1].tick - 1200) <= 6);

    QTest::mouseClick(&timeline, Qt::RightButton, {}, pointAt(1200));
    press(Qt::Key_Right);
    QVERIFY(rig.level().attacks == (std::vector<Attack>{{660, 6, 1, SlabKind::Metal}}));
}

void EditorBoardTest::theCursorsStartIsPlacedAndRemoved()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.clickTool("cursor");
    rig.clickCell("f4");
    QCOMPARE(rig.level().cursor, at("e4"));
    rig.clickCell("a1", Qt::RightButton);
    QVERIFY(!rig.level().cursor);
}

void EditorBoardTest::aBoardTravelsAsPlainText()
{
    const Sandbox files;
    EditorRig rig(files, lid + R"(, {"id": "other", "title": "Other", "board": []})");
    const Level first = rig.level();
    press(Qt::Key_C, Qt::ControlModifier);
    const QString text = QGuiApplication::clipboard()->text();
    QVERIFY(text.startsWith(u"B.....\n###...\nRR.R.Y\n"));

    QGuiApplication::clipboard()->setText(u"```\n"_s + text + u"```"_s);
    press(Qt::Key_PageDown);
    press(Qt::Key_V, Qt::ControlModifier);
    QVERIFY(rig.level().board == first.board && rig.level().garbage == first.garbage
            && rig.level().goal == first.goal);
    QCOMPARE(rig.level().title, "Other");

    QGuiApplication::clipboard()->setText(u"gg.g.."_s);
    press(Qt::Key_V, Qt::ControlModifier);
    QGuiApplication::clipboard()->setText(u"GGQG.."_s);
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(rig.board(), u"GG.G.."_s);
    QVERIFY2(rig.status().contains(u"\"Q\" in c1"), qPrintable(rig.status()));
}

const bool editorBoardAdded = addSuite<EditorBoardTest>("editor_board");

} // namespace chainfall::test

#include "editor_board_test.moc"
