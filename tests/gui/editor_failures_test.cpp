#include "editor/dialogs/unique_dialog.h"
#include "editor/panels/solver_panel.h"
#include "editor/proof/pack_review.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/support/no_threads.h"

#include <QLabel>

namespace chainfall::test {

class EditorFailuresTest : public QObject {
    Q_OBJECT

private slots:
    static void aProverWithoutThreadsSaysSoAndTriesAgain();
    static void generateAndMakeUniqueSayWhyTheyCannotRun();
    static void workIsRescuedAtOnceWhenMemoryRunsOut();
};

namespace {

#ifdef __GLIBC__
bool saysNoThreads(const QWidget& parent)
{
    return eventually([&] {
        return std::ranges::any_of(parent.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains(u"could not run: no more threads can be started");
        });
    });
}
#endif

} // namespace

void EditorFailuresTest::aProverWithoutThreadsSaysSoAndTriesAgain()
{
#ifdef __GLIBC__
    std::optional<NoThreads> none(std::in_place);
    editor::Document document;
    const editor::Prover prover(document);
    editor::Workbench bench(document);
    const editor::SolverPanel panel(bench, prover, nullptr);
    const Sandbox files;
    document.reset(loadPack(files.writePack("pack.json", oneMove + "," + twoMoves)).pack.value());
    QVERIFY(saysNoThreads(panel));
    QVERIFY(eventually([&] { return prover.isIdle(); }));
    QCOMPARE(editor::faultsForPlayers(document, prover).value(1),
             u"Two: the solver could not run: no more threads can be started"_s);

    none.reset();
    document.setCurrent(1);
    QVERIFY(eventually([&] { return prover.isIdle(); }));
    QCOMPARE(panel.findChild<QLabel*>(u"verdict"_s)->text(), u"Solvable in 2 moves"_s);
#else
    QSKIP("Threads cannot be refused here.");
#endif
}

void EditorFailuresTest::generateAndMakeUniqueSayWhyTheyCannotRun()
{
#ifdef __GLIBC__
    const Sandbox files;
    EditorRig rig(files,
                  R"({"swaps": "settled", "board": ["R.R.R."], "goal": {"clearAll": true}})");
    rig.verdict();
    withDialogs([] { press(Qt::Key_G, Qt::ControlModifier); }, {[](QDialog& dialog) {
                    {
                        const NoThreads none;
                        QTest::keyClick(&dialog, Qt::Key_Return);
                    }
                    require(saysNoThreads(dialog), u"Generate says nothing"_s);
                    require(visible(dialog, "generate").isEnabled(), u"it cannot be tried again"_s);
                    dialog.reject();
                }});
    std::optional<NoThreads> none(std::in_place);
    const editor::UniqueDialog dialog(rig.document(), nullptr);
    none.reset();
    QVERIFY(saysNoThreads(dialog));
    QVERIFY(!rig.window.isWindowModified());
#else
    QSKIP("Threads cannot be refused here.");
#endif
}

void EditorFailuresTest::workIsRescuedAtOnceWhenMemoryRunsOut()
{
    const Sandbox files;
    {
        EditorRig rig(files, oneMove);
        rig.clickCell("f1");
        rig.window.rescueWork();
    }
    EditorRig rig(files);
    withDialogs([&] { rig.window.start(u"-v"_s); }, {choosing(QMessageBox::Yes)});
    QCOMPARE(rig.board(), u"RR.R.R"_s);
    QCOMPARE(rig.launched.last(), u"./-v"_s);
}

const bool editorFailuresAdded = addSuite<EditorFailuresTest>("editor_failures");

} // namespace chainfall::test

#include "editor_failures_test.moc"
