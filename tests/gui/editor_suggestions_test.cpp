#include "editor/dialogs/unique_dialog.h"
#include "editor/suggestions/gallery.h"
#include "model/script.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class EditorSuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    static void aDrawnShapeBecomesAProvedPuzzleInOneUndoStep();
    static void eachButtonAsksForWhatItSays();
    static void pinnedCellsStayAsTheyAre();
    static void theAuthorsSolutionCanBeKeptAndTheKeysTakeAVariant();
    static void withNothingToOfferItSaysWhatWasTried();
    static void aShapeThatFloatsIsProppedUpOnRequest();
    static void theDialogOffersTheSameGallery();
};

namespace {

const QByteArray eitherSide = R"({"swaps": "settled", "board": ["R....G", "R....G", "XR..GX"],
    "goal": {"combo": 3}, "solution": "e1-f1"})";

const std::vector<solver::Variant>& variantsIn(const EditorRig& rig)
{
    return rig.window.findChild<editor::Gallery*>()->variants();
}

} // namespace

void EditorSuggestionsTest::aDrawnShapeBecomesAProvedPuzzleInOneUndoStep()
{
    const Sandbox files;
    EditorRig rig(files);
    press(Qt::Key_Y);
    rig.drag("b1", "b2");
    rig.drag("c1", "c3");
    QCOMPARE(rig.board(), u"..RR../.RRRR./.RRRR."_s);
    press(Qt::Key_F7);
    rig.takeSuggestion();
    QCOMPARE(rig.verdict(), u"Solvable in 3 moves"_s);
    QVERIFY(wins(rig.level(), rig.level().solution));
    QCOMPARE(rig.problems(), QStringList());
    QVERIFY(visible<QListView>(rig.window, "suggestions")
                .currentIndex()
                .data()
                .toString()
                .startsWith(u"3 moves · unique\nDifficulty"));
    press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.board(), u"..RR../.RRRR./.RRRR."_s);
    QVERIFY(!variantsIn(rig).empty());
    rig.clickCell("a1");
    QVERIFY(variantsIn(rig).empty());
}

void EditorSuggestionsTest::eachButtonAsksForWhatItSays()
{
    const Sandbox files;
    EditorRig rig(files, twoMoves);
    const auto take = [&](const char* button) {
        click(rig.window, button);
        rig.takeSuggestion();
        return rig.verdict();
    };
    QCOMPARE(take("suggestHarder"), u"Solvable in 3 moves"_s);
    QCOMPARE(take("suggestEasier"), u"Solvable in 2 moves"_s);
    take("suggestChain");
    QVERIFY(playOut(Game(rig.level()), rig.level().solution).tally().bestChain > 1);
    const Moves solution = rig.level().solution;
    QString chained = rig.board();
    take("suggestSimpler");
    QVERIFY(rig.board().remove(u'.').size() < chained.remove(u'.').size());
    QVERIFY(rig.level().solution == solution);
    rig.chooseInMenu("technique.stone");
    rig.takeSuggestion();
    QVERIFY(rig.board().contains(u'X'));
    QCOMPARE(rig.level().title, "Two");
}

void EditorSuggestionsTest::pinnedCellsStayAsTheyAre()
{
    const Sandbox files;
    EditorRig rig(files, R"({"swaps": "settled", "board": ["RR..G."], "goal": {"clearAll": true},
        "limits": {"moves": 2}})");
    press(Qt::Key_N);
    rig.drag("e1", "f1");
    QCOMPARE(rig.window.workbench().pinned().size(), 2);
    QVERIFY(!rig.window.isWindowModified());
    click(rig.window, "suggestSolvable");
    rig.takeSuggestion();
    QCOMPARE(rig.board(), u"GG..G."_s);
    rig.clickCell("a5", Qt::RightButton);
    QVERIFY(rig.window.workbench().pinned().empty());
}

void EditorSuggestionsTest::theAuthorsSolutionCanBeKeptAndTheKeysTakeAVariant()
{
    const Sandbox files;
    EditorRig rig(files, eitherSide);
    rig.tick("keepMySolution");
    click(rig.window, "makeUnique");
    require(eventually([&] { return !variantsIn(rig).empty(); }), u"no suggestion came"_s);
    press(Qt::Key_Home);
    press(Qt::Key_Return);
    rig.verdict();
    QCOMPARE(rig.window.prover().verdictOf(rig.document().entry())->count, 1U);
    QCOMPARE(textOf(rig.level().solution), "e1-f1");
}

void EditorSuggestionsTest::withNothingToOfferItSaysWhatWasTried()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"board": ["RR...."], "goal": {"clearAll": true}, "limits": {"moves": 1}},)"
                      + oneMove);
    rig.window.findChild<editor::Gallery*>()->setTimeLimit(std::chrono::seconds(4));
    click(rig.window, "suggestColors");
    QVERIFY(rig.awaitSuggestions().startsWith(u"Nothing was found. New colourings tried: "));
    press(Qt::Key_PageDown);
    click(rig.window, "makeUnique");
    QCOMPARE(rig.awaitSuggestions(), u"The level is that already."_s);
}

void EditorSuggestionsTest::aShapeThatFloatsIsProppedUpOnRequest()
{
    const Sandbox files;
    EditorRig rig(files, R"({"swaps": "settled", "board": ["RRRR..", "RRRR..", ".RR..."],
        "goal": {"clearAll": true}, "limits": {"moves": 4}})");
    press(Qt::Key_F7);
    QVERIFY(rig.awaitSuggestions().contains(u"floats"));
    click(rig.window, "propAndSeek");
    QCOMPARE(rig.board(), u"RRRR../RRRR../XRRX.."_s);
    rig.takeSuggestion();
    QCOMPARE(rig.verdict(), u"Solvable in 4 moves"_s);
}

void EditorSuggestionsTest::theDialogOffersTheSameGallery()
{
    const Sandbox files;
    EditorRig rig(files, eitherSide);
    withDialogs([&] { editor::UniqueDialog(rig.document(), &rig.window).exec(); },
                {[](QDialog& dialog) {
                    auto& list = visible<QListView>(dialog, "suggestions");
                    require(eventually([&] { return list.model()->rowCount() > 0; }),
                            u"no suggestion came"_s);
                    EditorRig::clickRow(list, 0);
                }});
    QVERIFY(rig.window.isWindowModified() && wins(rig.level(), rig.level().solution));
}

const bool editorSuggestionsAdded = addSuite<EditorSuggestionsTest>("editor_suggestions");

} // namespace chainfall::test

#include "editor_suggestions_test.moc"
