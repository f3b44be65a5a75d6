#include "editor/proof/problems.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/support/cases.h"

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QSpinBox>

namespace chainfall::test {

class EditorProofTest : public QObject {
    Q_OBJECT

private slots:
    static void theVerdictFollowsEachStrokeAndIsNeverStale();
    static void oneClickSetsTheLimitToTheMinimum();
    static void everySolutionIsDrawnSteppedThroughWatchedAndKept();
    static void makeUniqueSuggestsAChangeThatLeavesOneSolution();
    static void generateFillsALevelOrASection();
    static void generateShowsProgressAndCanBeCancelled();
    static void problemsCoverThePackAndAClickJumpsToTheCell();
    static void floatingBlocksAndMatchesAreMarkedOnTheBoard();
    static void aStoredSolutionThatNoLongerWinsIsFlaggedAtOnce();
    static void aSlabWhoseBlocksAreLeftToChanceIsAProblemInAPuzzle();
    static void aLevelThatIsDecidedBeforeAnyoneCanActSaysSo();
    static void aLimitThatTimingMightMeetIsNotCalledTooLow();
    static void anImportThatIsWonOtherwiseThanMeantIsAProblem();
    static void spareMovesAreNoProblemWhereRefillsAreRandom();
};

namespace {

/// The line can be made on the left or on the right.
const QByteArray twoWays =
    R"({"swaps": "settled", "board": ["R....G", "R....G", "XR..GX"], "goal": {"combo": 3}})";

QString details(const EditorRig& rig)
{
    return visible<QLabel>(rig.window, "verdictDetails").text();
}

Diagnostic problemIn(const Level& level)
{
    return editor::problemOf(solver::judge(level, {.states = 1'000'000}), level).value();
}

void setNumber(const QDialog& dialog, const char* name, int value)
{
    visible(dialog, name).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(QString::number(value));
}

} // namespace

void EditorProofTest::theVerdictFollowsEachStrokeAndIsNeverStale()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    QCOMPARE(rig.verdict(), u"Solvable in 1 move"_s);
    QVERIFY(details(rig).startsWith(u"One solution · difficulty"));
    press(Qt::Key_2);
    rig.drag("e1", "f1");
    QCOMPARE(visible<QLabel>(rig.window, "verdict").text(), u"Solving…"_s);
    QVERIFY(rig.window.workbench().solution().moves.empty());
    QCOMPARE(rig.verdict(), u"Unsolvable"_s);
    QVERIFY2(details(rig).contains(u"only 2 green blocks (e1, f1)"), qPrintable(details(rig)));
    press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.verdict(), u"Solvable in 1 move"_s);
}

void EditorProofTest::oneClickSetsTheLimitToTheMinimum()
{
    const Sandbox files;
    EditorRig rig(files, slack);
    rig.verdict();
    QVERIFY(details(rig).contains(u"A shorter solution exists"));
    click(rig.window, "setLimit");
    QCOMPARE(rig.level().limits.moves, 1);
    rig.clickCell("d1", Qt::RightButton);
    rig.clickCell("f1");
    QCOMPARE(rig.verdict(), u"Needs 3 moves"_s);
    click(rig.window, "watch");
    rig.player().rest();
    QCOMPARE(rig.player().banner(), u"Solved!"_s);
    press(Qt::Key_Escape);
    click(rig.window, "setLimit");
    QCOMPARE(rig.verdict(), u"Solvable in 3 moves"_s);
}

void EditorProofTest::everySolutionIsDrawnSteppedThroughWatchedAndKept()
{
    const Sandbox files;
    EditorRig rig(files, twoWays + "," + oneMove);
    rig.verdict();
    press(Qt::Key_PageDown, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(details(rig).startsWith(u"2 solutions"));
    QCOMPARE(textOf(rig.window.workbench().solution().moves), "a1-b1");
    rig.choose("solutions", u"Way 2"_s);
    click(rig.window, "stepForward");
    QCOMPARE(joined(pictureOf(rig.canvas().shownLevel())), u"R...../R...../XR..X."_s);
    rig.clickCell("c1");
    QVERIFY(rig.canvas().shownLevel() == rig.level());
    QVERIFY(!rig.window.isWindowModified());

    click(rig.window, "watch");
    rig.player().rest();
    QCOMPARE(rig.player().banner(), u"Solved!"_s);
    QCOMPARE(rig.player().view().session().moves().front().swap, swapFrom("e1-f1"));
    press(Qt::Key_Escape);
    click(rig.window, "keepSolution");
    QCOMPARE(textOf(rig.level().solution), "e1-f1");
}

void EditorProofTest::makeUniqueSuggestsAChangeThatLeavesOneSolution()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"swaps": "settled", "board": ["R.R.R."], "goal": {"clearAll": true}})");
    rig.verdict();
    QVERIFY(!details(rig).startsWith(u"One solution"));
    click(rig.window, "makeUnique");
    rig.takeSuggestion();
    rig.verdict();
    QVERIFY(details(rig).startsWith(u"One solution"));
}

void EditorProofTest::generateFillsALevelOrASection()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const auto generate = [] { press(Qt::Key_G, Qt::ControlModifier); };
    const Answer start = [](QDialog& dialog) {
        press(Qt::Key_Return);
        require(eventually([&] { return !dialog.isVisible(); }), u"the generator did not finish"_s);
    };
    withDialogs(generate, {[&](QDialog& dialog) {
                    press(Qt::Key_Up); // A level that has blocks is replaced only on request.
                    start(dialog);
                }});
    QCOMPARE(rig.verdict(), u"Solvable in 3 moves"_s);
    QCOMPARE(rig.level().title, "One");

    withDialogs(generate, {[&](QDialog& dialog) {
                    setNumber(dialog, "count", 4);
                    setNumber(dialog, "moves", 2);
                    start(dialog);
                }});
    QCOMPARE(rig.document().size(), 5);
    QCOMPARE(rig.level().section, "Generated");
    QCOMPARE(rig.problems(), QStringList());
    QCOMPARE(rig.document().history().count(), 2);
}

void EditorProofTest::generateShowsProgressAndCanBeCancelled()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    withDialogs([] { press(Qt::Key_G, Qt::ControlModifier); }, {[](QDialog& dialog) {
                    setNumber(dialog, "count", 1000);
                    setNumber(dialog, "moves", 5);
                    click(dialog, "generate");
                    require(
                        eventually([&] { return dialog.findChild<QProgressBar*>()->value() > 0; }),
                        u"no progress"_s);
                    QTest::keyClick(&dialog, Qt::Key_Escape);
                    require(dialog.isVisible(), u"cancelling closed the dialog"_s);
                    QTest::keyClick(&dialog, Qt::Key_Escape);
                }});
    QVERIFY(!rig.window.isWindowModified());
}

void EditorProofTest::problemsCoverThePackAndAClickJumpsToTheCell()
{
    const Sandbox files;
    EditorRig rig(files,
                  oneMove + "," + slack + R"(, {"title": "Loose", "board": ["....G.", "RRR..."]})");
    QCOMPARE(rig.problems(), (QStringList{u"Slack: 1 move would do; the limit is 3"_s,
                                          u"Loose: floating at the start (e2)"_s,
                                          u"Loose: a ready-made match (a1, b1, c1)"_s}));
    auto& list = visible<QListView>(rig.window, "problems");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(1, 0)).center());
    QCOMPARE(rig.level().title, "Loose");
    QCOMPARE(rig.window.workbench().caret(), at("e2"));
}

void EditorProofTest::floatingBlocksAndMatchesAreMarkedOnTheBoard()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RRG..."]})");
    const auto pictureOfCell = [&](const char* name) {
        return rig.canvas()
            .grab(
                rig.canvas().mapFromScene(scaledAboutCenter(rectOf(at(name)), 0.9)).boundingRect())
            .toImage();
    };
    const QImage unmatched = pictureOfCell("a1");
    const QImage underNothing = pictureOfCell("f4");
    rig.clickCell("c1");
    rig.clickCell("f5");
    QVERIFY(pictureOfCell("a1") != unmatched);
    QVERIFY(pictureOfCell("f4") != underNothing);
}

void EditorProofTest::aStoredSolutionThatNoLongerWinsIsFlaggedAtOnce()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"board": ["RR.R.."], "goal": {"clearAll": true}, "solution": "c1-d1"})");
    press(Qt::Key_Right, Qt::ControlModifier);
    QVERIFY(!details(rig).contains(u"no longer wins")); // It was shifted with the board.
    rig.clickCell("a1");
    QVERIFY(details(rig).contains(u"no longer wins"));
    QVERIFY(rig.problems().contains(u"Level 1: the stored solution no longer wins"_s));
}

void EditorProofTest::aSlabWhoseBlocksAreLeftToChanceIsAProblemInAPuzzle()
{
    const Sandbox files;
    EditorRig rig(files, R"({"title": "Lid", "swaps": "settled", "board": ["RR.R.."],
        "garbage": [{"at": "a2", "width": 3, "height": 1}], "goal": {"clearAll": true}})");
    QVERIFY2(rig.problems().join(u'\n').contains(u"Lid: a slab breaks into random blocks"),
             qPrintable(rig.problems().join(u'\n')));
}

void EditorProofTest::aLevelThatIsDecidedBeforeAnyoneCanActSaysSo()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RRRGG.", "XXXXXG"], "swaps": "settled",
                             "goal": {"clearAll": true}, "limits": {"oneChain": true}})");
    QCOMPARE(rig.verdict(), u"Cannot be played"_s);
    QVERIFY(details(rig).contains(u"lost before anyone can act"));
    QVERIFY(problemIn(rig.level()).isError());

    const Level won = levelFrom(R"({"rise": {}, "goal": {"garbage": "hit"}})");
    QCOMPARE(problemIn(won).cause, u"it wins without a move"_s);
}

void EditorProofTest::aLimitThatTimingMightMeetIsNotCalledTooLow()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RR...R"], "goal": {"combo": 3}, "limits": {"moves": 2}})");
    const solver::Verdict verdict = solver::judge(rig.level(), {.states = 1'000'000});
    QCOMPARE(verdict.kind, solver::Verdict::Kind::OverLimit);
    QCOMPARE(rig.verdict(), u"No solution found"_s);
    QVERIFY(!problemIn(rig.level()).isError());
}

void EditorProofTest::anImportThatIsWonOtherwiseThanMeantIsAProblem()
{
    QVERIFY(problemIn(caseEntry("chain-without-chain").level).cause.contains(u"without a chain"));
    QVERIFY(problemIn(caseEntry("clear-ends-before-reveals").level).cause.contains(u"reveals"));
}

void EditorProofTest::spareMovesAreNoProblemWhereRefillsAreRandom()
{
    const Sandbox files;
    EditorRig rig(
        files,
        R"({"rules": "cascade", "seed": 1, "goal": {"score": 100}, "limits": {"moves": 9}}, )"
            + slack);
    QCOMPARE(rig.problems(), QStringList{u"Slack: 1 move would do; the limit is 3"_s});
}

const bool editorProofAdded = addSuite<EditorProofTest>("editor_proof");

} // namespace chainfall::test

#include "editor_proof_test.moc"
