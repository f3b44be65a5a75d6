#include "formats/files.h"
#include "game/screens/level_screen.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/support/peer_samples.h"

#include <QFileDialog>
#include <QTextDocumentFragment>

namespace chainfall::test {

class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    static void theEditorOpensACopyAndNeverWritesToTheOriginal();
    static void theEditorsOpenDialogShowsEveryFile();
    static void anExportFirstShowsWhatCannotBeCarried();
    static void anExportOfNothingOrOverThePackIsRefused();
    static void theGameListsOtherGamesFilesAndKeepsTheirProgress();
    static void theGameSaysOnlyTheErrorsOfAnImport();
    static void markupInATitleIsShownAsTyped();
};

namespace {

/// It is won by c1-d1, which its recording does not play.
const QByteArray wronglyRecorded =
    panelAttackWith(R"({"Stack": "110100", "Moves": 1, "Solution": "A9"})");

/// Names a file that exists, as a user would who agrees to replace it.
Answer replacing(const QString& path)
{
    return [path](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        naming(path)(dialog);
    };
}

void saveImport()
{
    press(Qt::Key_S, Qt::ControlModifier);
}

} // namespace

void ImportsTest::theEditorOpensACopyAndNeverWritesToTheOriginal()
{
    const Sandbox files;
    const QString original = files.write("theirs.json", wronglyRecorded);
    EditorRig rig(files);
    dropFile(rig.window, original);
    QVERIFY(eventually([&] { return rig.board() == u"RR.R.."; }));
    QVERIFY2(rig.status().contains(u"Panel Attack"), qPrintable(rig.status()));
    QVERIFY(rig.problems().join(u'\n').contains(u"recording does not win"));

    QString message;
    withDialogs(saveImport, {replacing(original), choosing(QMessageBox::Ok, &message)});
    QVERIFY2(message.contains(u"never written to"), qPrintable(message));
    withDialogs(saveImport, {[](QDialog& dialog) { dialog.accept(); }});
    QVERIFY(contentOf(files.path("theirs-copy.json")).contains("RR.R.."));
    QCOMPARE(contentOf(original), wronglyRecorded);
}

void ImportsTest::theEditorsOpenDialogShowsEveryFile()
{
    const Sandbox files;
    const QString path =
        files.write("puzzle.levels", "1\n" + blockAttackPuzzle("1", {"0 0 -1 0 -1 -1"}));
    EditorRig rig(files);
    QString filter;
    const Answer noteFilterAndOpen = [&](QDialog& dialog) {
        filter = dynamic_cast<QFileDialog&>(dialog).selectedNameFilter();
        naming(path)(dialog);
    };
    withDialogs([] { press(Qt::Key_O, Qt::ControlModifier); }, {noteFilterAndOpen});
    QVERIFY(filter.endsWith(u"(*)"));
    QCOMPARE(rig.board(), u"BB.B.."_s);
}

void ImportsTest::anExportFirstShowsWhatCannotBeCarried()
{
    const Sandbox files;
    EditorRig rig(files, oneMove + "," + cascadePuzzle);
    for (const auto& [action, format] : {std::pair("exportPanelAttack", PackFormat::PanelAttack),
                                         std::pair("exportBlockAttack", PackFormat::BlockAttack)}) {
        QString losses;
        withDialogs([&rig, name = action] { rig.chooseInMenu(name); },
                    {choosing(QMessageBox::Yes, &losses), naming(files.path(action))});
        QVERIFY2(losses.contains(u"level 2 \"Tiles\": left out"), qPrintable(losses));
        const LoadedPack exported = loadPack(files.path(action));
        QCOMPARE(exported.format, format);
        QCOMPARE(joined(pictureOf(exported.pack.value().entries.at(0).level)), u"RR.R.."_s);
    }
    QVERIFY(rig.window.windowTitle().startsWith(u"pack.json"));
}

void ImportsTest::anExportOfNothingOrOverThePackIsRefused()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["X....."]})");
    const QByteArray before = contentOf(files.path("pack.json"));
    QString message;
    withDialogs([&] { rig.chooseInMenu("exportBlockAttack"); },
                {choosing(QMessageBox::Ok, &message)});
    QVERIFY2(message.contains(u"none of these levels") && message.contains(u"stones"),
             qPrintable(message));
    withDialogs([&] { rig.chooseInMenu("exportPanelAttack"); },
                {choosing(QMessageBox::Yes), replacing(files.path("pack.json")),
                 choosing(QMessageBox::Ok, &message)});
    QVERIFY2(message.contains(u"not exported"), qPrintable(message));
    QCOMPARE(contentOf(files.path("pack.json")), before);
}

void ImportsTest::theGameListsOtherGamesFilesAndKeepsTheirProgress()
{
    const Sandbox files;
    const QString path = files.write("data/packs/theirs.txt", wronglyRecorded);
    files.write("data/packs/older.txt.bak", wronglyRecorded);
    GameRig rig(files);
    click(rig.window, "puzzles");
    QCOMPARE(rig.cards().mid(packFilesIn(bundledPacksFolder()).size()), QStringList{u"theirs"_s});
    rig.clickCard(static_cast<int>(rig.cards().size()) - 1);
    rig.clickCard(0);
    const std::string id = rig.player().game().level().id;
    rig.player().swapByDrag(swapFrom("c1-d1"));
    QVERIFY(rig.storedMark(id.c_str(), "file:theirs.txt") >= game::Mark::Solved);
    QCOMPARE(contentOf(path), wronglyRecorded);
}

void ImportsTest::theGameSaysOnlyTheErrorsOfAnImport()
{
    const Sandbox files;
    GameRig rig(files);
    dropFile(rig.window, files.write("theirs", wronglyRecorded));
    QVERIFY(rig.shows<game::LevelScreen>());
    QCOMPARE(rig.notice(), QString());
    dropFile(rig.window, files.write("torn", panelAttackWith(R"({"Stack": "11x"})")));
    QVERIFY2(rig.notice().contains(u"neither a digit"), qPrintable(rig.notice()));
}

void ImportsTest::markupInATitleIsShownAsTyped()
{
    const QString title = u"<b>R&D</b> &amp; %1 %2"_s;
    const QByteArray titled = R"({"board": ["X....."], "title": ")" + title.toUtf8() + '"';
    const Sandbox files;
    {
        GameRig rig(files);
        rig.window.openFile(files.writePack("game.json", titled + R"(, "tempo": 0})"));
        QVERIFY2(rig.notice().contains(title), qPrintable(rig.notice()));
        QVERIFY(rig.cards().constFirst().startsWith(title));
    }
    EditorRig rig(files, titled + '}');
    const QModelIndex first = rig.list().model()->index(0, 0);
    QVERIFY(first.data().toString().contains(title));
    const QString toolTip = first.data(Qt::ToolTipRole).toString();
    QVERIFY(QTextDocumentFragment::fromHtml(toolTip).toPlainText().contains(title));
    QString message;
    const Answer readPlainBox = [&](QDialog& dialog) {
        QCOMPARE(dynamic_cast<QMessageBox&>(dialog).textFormat(), Qt::PlainText);
        choosing(QMessageBox::Ok, &message)(dialog);
    };
    withDialogs([&] { rig.chooseInMenu("exportBlockAttack"); }, {readPlainBox});
    QVERIFY2(message.contains(title), qPrintable(message));
}

const bool importsAdded = addSuite<ImportsTest>("imports");

} // namespace chainfall::test

#include "imports_test.moc"
