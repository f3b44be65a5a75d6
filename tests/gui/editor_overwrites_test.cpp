#include "editor/dialogs/install_dialog.h"
#include "formats/files.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class EditorOverwritesTest : public QObject {
    Q_OBJECT

private slots:
    static void savingRecoveredWorkOverANewerFileAsksFirst();
    static void installAsksBeforeItReplacesAnEditedCopy();
    static void installNamesTheLevelsThatCannotBeWon();
    static void installWaitsForTheVerdictsUnlessToldNotTo();
    static void theWindowComesBackAtItsSizeAndPlace();
};

namespace {

void pressInstall()
{
    press(Qt::Key_I, Qt::ControlModifier);
}

QString installedPath(const Sandbox& files)
{
    return packFilesIn(packsFolderIn(files.dataFolder())).value(0);
}

} // namespace

void EditorOverwritesTest::savingRecoveredWorkOverANewerFileAsksFirst()
{
    const Sandbox files;
    {
        EditorRig rig(files, oneMove);
        rig.clickCell("f1");
        rig.window.rescueWork();
    }
    const QByteArray newer = contentOf(files.writePack("pack.json", twoMoves));
    EditorRig rig(files);
    withDialogs([&] { rig.window.start({}); }, {choosing(QMessageBox::Yes)});
    QVERIFY(isShown(rig.window, "conflictBar"));
    const auto pressSave = [] { press(Qt::Key_S, Qt::ControlModifier); };
    withDialogs(pressSave, {choosing(QMessageBox::Cancel)});
    QCOMPARE(contentOf(files.path("pack.json")), newer);
    withDialogs(pressSave, {choosing(QMessageBox::Save)});
    QCOMPARE(contentOf(files.path("pack.json.bak")), newer);
    QVERIFY(!isShown(rig.window, "conflictBar"));
}

void EditorOverwritesTest::installAsksBeforeItReplacesAnEditedCopy()
{
    const Sandbox files;
    EditorRig rig(files, slack);
    rig.problems();
    pressInstall();
    const QByteArray edited = contentOf(installedPath(files)).replace("Slack", "Edited");
    QVERIFY(!writeFile(installedPath(files), edited));
    withDialogs(pressInstall, {choosing(QMessageBox::Cancel)});
    QCOMPARE(contentOf(installedPath(files)), edited);
    withDialogs(pressInstall, {choosing(QMessageBox::Yes)});
    QVERIFY(contentOf(installedPath(files)).contains("Slack"));
}

void EditorOverwritesTest::installNamesTheLevelsThatCannotBeWon()
{
    const Sandbox files;
    EditorRig rig(files, slack + R"(,
        {"title": "Short", "swaps": "settled", "board": ["RR...."], "goal": {"clearAll": true}},
        {"title": "Tight", "swaps": "settled", "board": ["RR...R"], "goal": {"clearAll": true}, "limits": {"moves": 1}},
        {"title": "Faulty", "tempo": 99},
        {"title": "Doomed", "board": ["RRRGG.", "XXXXXG"], "swaps": "settled", 
         "goal": {"clearAll": true}, "limits": {"oneChain": true}})");
    rig.problems();
    QString message;
    withDialogs(pressInstall, {choosing(QMessageBox::Cancel, &message)});
    QVERIFY2(message.contains(u"Short: only 2 red") && message.contains(u"Tight: it needs 3")
                 && message.contains(u"Faulty") && message.contains(u"Doomed")
                 && !message.contains(u"Slack"),
             qPrintable(message));
    QCOMPARE(installedPath(files), QString());
    withDialogs(pressInstall, {choosing(QMessageBox::Yes)});
    QVERIFY(!installedPath(files).isEmpty());
}

void EditorOverwritesTest::installWaitsForTheVerdictsUnlessToldNotTo()
{
    const Sandbox files;
    editor::Document document;
    editor::Prover prover(document);
    document.reset(loadPack(files.writePack("pack.json",
                                            R"({"board": ["RR...."], "goal": {"clearAll": true}})"))
                       .pack.value());
    const auto confirm = [&](const QList<Answer>& answers) {
        bool isConfirmed = false;
        withDialogs(
            [&] { isConfirmed = editor::confirmLevelsToInstall(nullptr, document, prover); },
            answers);
        return isConfirmed;
    };
    prover.stop();
    QVERIFY(!confirm({[](QDialog& dialog) { dialog.reject(); }}));
    QVERIFY(confirm({[](QDialog& dialog) { click(dialog, "skip"); }}));
    const Answer wait = [&](QDialog& dialog) {
        emit document.shownLevelChanged();
        require(eventually([&] { return !dialog.isVisible(); }), u"the wait does not end"_s);
    };
    QVERIFY(!confirm({wait, choosing(QMessageBox::Cancel)}));
}

void EditorOverwritesTest::theWindowComesBackAtItsSizeAndPlace()
{
    const Sandbox files;
    QRect left;
    {
        EditorRig rig(files);
        rig.window.setGeometry(12, 60, 760, 640);
        QCoreApplication::processEvents();
        left = rig.window.geometry();
        press(Qt::Key_Q, Qt::ControlModifier);
    }
    Clock clock(Clock::Drive::Manual);
    editor::EditorWindow window(clock, files.dataFolder());
    showAndActivate(window);
    QCOMPARE(window.geometry(), left);
}

const bool editorOverwritesAdded = addSuite<EditorOverwritesTest>("editor_overwrites");

} // namespace chainfall::test

#include "editor_overwrites_test.moc"
