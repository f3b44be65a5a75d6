#include "tests/gui/rigs/editor_rig.h"

namespace chainfall::test {

class EditorCascadeTest : public QObject {
    Q_OBJECT

private slots:
    static void aPuzzleIsPaintedProvedAndPlayedInPlace();
    static void eachColumnsFeedIsPaintedAboveTheBoard();
    static void aSmallerBoardDropsTheTilesThatNoLongerFit();
    static void withRandomRefillsTheVerdictIsABotsWinRate();
};

void EditorCascadeTest::aPuzzleIsPaintedProvedAndPlayedInPlace()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.chooseInMenu("cascadePuzzle");
    rig.fill("size.width", u"7"_s);
    rig.fill("size.height", u"5"_s);
    click(rig.window, "brush1");
    rig.drag("d1", "e1");
    rig.clickCell("g1");
    click(rig.window, "brushCtrl+2");
    rig.clickCell("e1");
    click(rig.window, "brush0");
    rig.clickCell("g1");
    click(rig.window, "brush8");
    rig.clickCell("a1");
    QCOMPARE(rig.verdict(), u"Solvable in 1 move"_s);

    press(Qt::Key_F5);
    const Player player = rig.player();
    player.swapByDrag(swapFrom("f1-g1"));
    QCOMPARE(player.banner(), u"Solved!"_s);
    QCOMPARE(player.board(), QString()); // The shiny tile took the stone with it.
    QCOMPARE(player.game().tally().score, 250);
}

void EditorCascadeTest::eachColumnsFeedIsPaintedAboveTheBoard()
{
    const Sandbox files;
    EditorRig rig(
        files,
        R"({"rules": "cascade", "size": {"width": 5, "height": 5}, "board": [], "fill": "none"})");
    press(Qt::Key_3);
    rig.clickCell("b6");
    press(Qt::Key_4);
    rig.clickCell("b7");
    QVERIFY(rig.level().cascade.feed[1] == (std::vector{Color::Blue, Color::Yellow}));
    rig.clickCell("b6", Qt::RightButton);
    rig.clickTool("mirror");
    QVERIFY(rig.level().cascade.feed[3] == std::vector{Color::Yellow});
}

void EditorCascadeTest::aSmallerBoardDropsTheTilesThatNoLongerFit()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"rules": "cascade", "size": {"width": 6, "height": 5}, "board": ["RG...B"],
            "shiny": {"cells": ["f1"]}, "feed": {"f": "R"}, "solution": "e1-f1"})");
    visible(rig.window, "size.width").setFocus();
    press(Qt::Key_Down);
    QVERIFY(rig.board().endsWith(u"/RG..."));
    QVERIFY(rig.level().cascade.shiny.empty());
}

void EditorCascadeTest::withRandomRefillsTheVerdictIsABotsWinRate()
{
    const Sandbox files;
    EditorRig rig(files);
    rig.chooseInMenu("cascadeStage");
    rig.fill("goal.score", u"150"_s);
    QCOMPARE(rig.verdict(), u"The best bot wins 100%"_s);
    rig.fill("goal.score", u"900000"_s);
    QCOMPARE(rig.verdict(), u"The best bot wins 0%"_s);
}

const bool editorCascadeAdded = addSuite<EditorCascadeTest>("editor_cascade");

} // namespace chainfall::test

#include "editor_cascade_test.moc"
