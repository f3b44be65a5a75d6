#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/gui/rigs/screen_reader.h"

namespace chainfall::test {

class EditorSpeechTest : public QObject {
    Q_OBJECT

private slots:
    static void theCanvasIsATableAndEachEditIsSpoken();
    static void verdictsAreSpokenWhenTheyChange();
    static void keysReadOutTheBoardTheVerdictAndATestPlay();
    static void waitingRowsFeedsAndAttacksHaveNames();
};

void EditorSpeechTest::theCanvasIsATableAndEachEditIsSpoken()
{
    ScreenReader reader;
    const Sandbox files;
    EditorRig rig(files);
    QCOMPARE(accessibleOf(rig.canvas()).role(), QAccessible::Table);
    QCOMPARE(reader.focus(), u"a1, empty"_s);
    press(Qt::Key_3);
    QVERIFY(reader.heard().contains(u"Paint blue."));
    press(Qt::Key_Up);
    QCOMPARE(reader.focus(), u"a2, empty"_s);
    press(Qt::Key_Space);
    QVERIFY(reader.heard().contains(u"a2, blue, floating."));
    QCOMPARE(reader.renamed(), QStringList(u"a2, blue, floating"_s));
    press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(reader.heard().contains(u"Undone: Paint."));
    press(Qt::Key_E);
    QVERIFY(reader.heard().contains(u"erase blocks"));
}

void EditorSpeechTest::verdictsAreSpokenWhenTheyChange()
{
    ScreenReader reader;
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const QString solvable = rig.verdict();
    QVERIFY(reader.heard().contains(solvable));
    rig.clickCell("a1", Qt::RightButton);
    const QString unsolvable = rig.verdict();
    QVERIFY(unsolvable != solvable);
    QVERIFY(reader.heard().contains(unsolvable));
    rig.clickCell("b1", Qt::RightButton);
    QCOMPARE(rig.verdict(), unsolvable);
    QVERIFY(!reader.heard().contains(unsolvable));
}

void EditorSpeechTest::keysReadOutTheBoardTheVerdictAndATestPlay()
{
    ScreenReader reader;
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const QString verdict = rig.verdict();
    reader.heard();
    press(Qt::Key_F8);
    QCOMPARE(reader.heard(), u"a1 red; b1 red; d1 red."_s);
    press(Qt::Key_F9);
    QCOMPARE(reader.heard(), u"a1 red."_s);
    press(Qt::Key_F12);
    const QString heard = reader.heard();
    QVERIFY2(heard.contains(verdict) && heard.contains(u"Goal: Clear every block."),
             qPrintable(heard));
    press(Qt::Key_BracketRight);
    QCOMPARE(reader.heard(), u"Move 1: c1 and d1."_s);

    press(Qt::Key_F5);
    QVERIFY(reader.heard().contains(u"One. Goal:"));
    QCOMPARE(reader.focus(), u"c1, empty"_s);
    press(Qt::Key_F10);
    QCOMPARE(reader.heard(), u"a1 red; b1 red; d1 red."_s);
}

void EditorSpeechTest::waitingRowsFeedsAndAttacksHaveNames()
{
    ScreenReader reader;
    const Sandbox files;
    EditorRig rig(files, cascadePuzzle + R"(, {"board": ["RR.R.."], "rise": {"rows": ["GBGBGB"]},
        "attacks": [{"tick": 90, "width": 3, "height": 1}], "goal": {"rows": 3}})");
    QCOMPARE(accessibleOf(rig.canvas()).child(0)->text(QAccessible::Name), u"a, feed 1, empty"_s);
    rig.document().setCurrent(1);
    press(Qt::Key_Down);
    QCOMPARE(reader.focus(), u"a, waiting row 1, green"_s);
    QCOMPARE(accessibleOf(visible(rig.window, "timeline")).text(QAccessible::Value),
             u"Attack 1 of 1: 3 wide, 1 high, at 1.5 s"_s);
}

const bool editorSpeechAdded = addSuite<EditorSpeechTest>("editor_speech");

} // namespace chainfall::test

#include "editor_speech_test.moc"
