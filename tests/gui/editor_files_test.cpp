#include "formats/files.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/support/full_disk.h"

#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolBar>
#include <QToolButton>

namespace chainfall::test {

class EditorFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void closingAsksAboutUnsavedWork();
    static void aSaveKeepsThePreviousVersionAsABackup();
    static void aSaveWhoseBackupFailsSaysSoAndStaysModified();
    static void aSaveOnAFullDiskSaysSoAndKeepsTheOldFile();
    static void aPackOfANewerVersionIsNeitherOpenedNorOverwritten();
    static void unsavedWorkIsRecoveredAfterAKill();
    static void aDraftStaysUntilItIsDiscarded();
    static void aFileChangedOutsideIsReloadedUnlessThatWouldLoseWork();
    static void aBundledPackOpensAsACopy();
    static void aDroppedFileOpensAndIsAmongTheRecentOnesNextTime();
    static void aLevelWithErrorsIsSavedBackUnchangedUntilItIsMended();
    static void theLayoutFits1280By720AndIsRemembered();
    static void inANarrowWindowTheToolsLoseTheirLabelsAndStayInSight();
    static void storedFilesOfVersion1Open();
};

namespace {

void save()
{
    press(Qt::Key_S, Qt::ControlModifier);
}
void saveAs()
{
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
}
QStringList drafts(const Sandbox& files)
{
    return packFilesIn(files.path("data/recovery"));
}

/// The window goes without being closed, as it does in a kill.
void editAndDie(const Sandbox& files)
{
    EditorRig rig(files, oneMove);
    rig.clickCell("f1");
    rig.clock.advance(ticksPerSecond);
    require(eventually([&] { return !drafts(files).isEmpty(); }), u"no draft was written"_s);
}

void clickFirstFileIn(EditorRig& rig, const char* submenu)
{
    rig.chooseInMenu(submenu);
    auto& menu = visible<QMenu>(rig.window, submenu);
    QTest::mouseClick(&menu, Qt::LeftButton, {},
                      menu.actionGeometry(menu.actions().constFirst()).center());
    showAndActivate(rig.window);
}

} // namespace

void EditorFilesTest::closingAsksAboutUnsavedWork()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    rig.clickCell("f1");
    QVERIFY(rig.window.isWindowModified());
    for (const Qt::Key key : {Qt::Key_Q, Qt::Key_N}) {
        withDialogs([key] { press(key, Qt::ControlModifier); }, {choosing(QMessageBox::Cancel)});
        QVERIFY(rig.window.isVisible() && rig.window.isWindowModified());
    }
    withDialogs([] { press(Qt::Key_Q, Qt::ControlModifier); }, {choosing(QMessageBox::Save)});
    QVERIFY(!rig.window.isVisible());
    QVERIFY(contentOf(files.path("pack.json")).contains("RR.R.R"));
}

void EditorFilesTest::aSaveKeepsThePreviousVersionAsABackup()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const QByteArray before = contentOf(files.path("pack.json"));
    rig.clickCell("f1");
    save();
    save();
    QVERIFY(!rig.window.isWindowModified());
    QCOMPARE(contentOf(files.path("pack.json.bak")), before);
}

void EditorFilesTest::aSaveWhoseBackupFailsSaysSoAndStaysModified()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const QByteArray before = contentOf(files.path("pack.json"));
    QDir().mkpath(files.path("pack.json.bak/in the way"));
    rig.clickCell("f1");
    QString message;
    withDialogs([] { press(Qt::Key_Q, Qt::ControlModifier); },
                {choosing(QMessageBox::Save), choosing(QMessageBox::Ok, &message)});
    QVERIFY(message.contains(u"not saved") && message.contains(u"pack.json"));
    QVERIFY(rig.window.isVisible() && rig.window.isWindowModified());
    QCOMPARE(contentOf(files.path("pack.json")), before);

    withDialogs(saveAs, {naming(files.path("elsewhere"))});
    QVERIFY(contentOf(files.path("elsewhere.json")).contains("RR.R.R"));
    QVERIFY(rig.window.windowTitle().startsWith(u"elsewhere.json"));
}

void EditorFilesTest::aSaveOnAFullDiskSaysSoAndKeepsTheOldFile()
{
#ifdef Q_OS_UNIX
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const QByteArray before = contentOf(files.path("pack.json"));
    rig.fill("title", QString(before.size(), u'x'));
    QString message;
    {
        const FullDisk roomForTheBackupAlone(before.size());
        withDialogs(save, {choosing(QMessageBox::Ok, &message)});
    }
    QVERIFY(message.contains(u"not saved") && !message.contains(u"backup"));
    QVERIFY(rig.window.isWindowModified());
    QCOMPARE(contentOf(files.path("pack.json")), before);

    showAndActivate(rig.window);
    save();
    QVERIFY(!rig.window.isWindowModified());
    QVERIFY(contentOf(files.path("pack.json")).contains("xxx"));
#else
    QSKIP("There is no limit on the size of files to stand in for a full disk.");
#endif
}

void EditorFilesTest::aPackOfANewerVersionIsNeitherOpenedNorOverwritten()
{
    const Sandbox files;
    const QByteArray newer = R"({"format": "chainfall-pack", "version": 99, "levels": []})";
    const QString path = files.write("newer.json", newer);
    EditorRig rig(files, oneMove);
    QString message;
    withDialogs([] { press(Qt::Key_O, Qt::ControlModifier); },
                {naming(path), choosing(QMessageBox::Ok, &message)});
    QVERIFY(message.contains(u"version 99"));
    QCOMPARE(rig.level().id, "one");

    files.write("pack.json", newer);
    withDialogs(save, {choosing(QMessageBox::Save), choosing(QMessageBox::Ok, &message)});
    QVERIFY(message.contains(u"never overwritten"));
    QCOMPARE(contentOf(files.path("pack.json")), newer);
}

void EditorFilesTest::unsavedWorkIsRecoveredAfterAKill()
{
    const Sandbox files;
    editAndDie(files);
    EditorRig rig(files);
    withDialogs([&] { rig.window.start(u"other.json"_s); }, {choosing(QMessageBox::Yes)});
    QCOMPARE(rig.launched, (QStringList{u"chainfall-editor"_s, u"other.json"_s}));
    QCOMPARE(rig.board(), u"RR.R.R"_s);
    QVERIFY(rig.window.isWindowModified());
    QCOMPARE(drafts(files).size(), 1);

    EditorRig second(files);
    second.window.start({}); // A draft that a running editor holds is not offered.
    showAndActivate(rig.window);
    save();
    QVERIFY(contentOf(files.path("pack.json")).contains("RR.R.R"));
    QVERIFY(drafts(files).isEmpty());
}

void EditorFilesTest::aDraftStaysUntilItIsDiscarded()
{
    const Sandbox files;
    editAndDie(files);
    EditorRig rig(files);
    withDialogs([&] { rig.window.start({}); }, {choosing(QMessageBox::Cancel)});
    QCOMPARE(drafts(files).size(), 1);
    withDialogs([&] { rig.window.start({}); }, {choosing(QMessageBox::Discard)});
    QVERIFY(drafts(files).isEmpty());
}

void EditorFilesTest::aFileChangedOutsideIsReloadedUnlessThatWouldLoseWork()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    files.writePack("pack.json", twoMoves);
    QVERIFY(eventually([&] { return rig.level().id == "two"; }));
    QVERIFY(!rig.window.isWindowModified());

    rig.clickCell("f1");
    files.writePack("pack.json", slack);
    QVERIFY(eventually([&] { return isShown(rig.window, "conflictBar"); }));
    withDialogs(save, {choosing(QMessageBox::Cancel)});
    click(rig.window, "reload");
    QCOMPARE(rig.level().id, "slack");
    rig.clickTool("undo");
    QCOMPARE(rig.board(), u"RR..RR"_s);

    files.writePack("pack.json", oneMove);
    QVERIFY(eventually([&] { return isShown(rig.window, "conflictBar"); }));
    click(rig.window, "keepMine");
    save();
    QVERIFY(contentOf(files.path("pack.json")).contains("RR..RR"));
}

void EditorFilesTest::aBundledPackOpensAsACopy()
{
    const Sandbox files;
    EditorRig rig(files);
    clickFirstFileIn(rig, "bundled");
    const Pack bundled = loadPack(packFilesIn(bundledPacksFolder()).first()).pack.value();
    QVERIFY(rig.document().pack().entries == bundled.entries);
    QVERIFY(rig.document().info().id != bundled.info.id);
    withDialogs(save, {naming(files.path("copy.json"))});
    QVERIFY(loadPack(files.path("copy.json")).pack);
}

void EditorFilesTest::aDroppedFileOpensAndIsAmongTheRecentOnesNextTime()
{
    const Sandbox files;
    {
        EditorRig rig(files);
        dropFile(rig.window, files.writePack("R&D.json", twoMoves));
        QCOMPARE(rig.level().id, "two");
    }
    EditorRig rig(files);
    clickFirstFileIn(rig, "recent");
    QCOMPARE(rig.level().id, "two");
}

void EditorFilesTest::aLevelWithErrorsIsSavedBackUnchangedUntilItIsMended()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"id": "a", "board": ["RRQ..."]}, {"id": "b", "tempo": 99, "title": "B"})");
    rig.clickCell("f1");
    save();
    QVERIFY(contentOf(files.path("pack.json")).contains("RRQ..."));
    withDialogs([&] { click(rig.window, "mendText"); }, {[](QDialog& dialog) {
                    dialog.findChild<QPlainTextEdit*>()->find(u"Q"_s);
                    type(u"G"_s);
                    press(Qt::Key_Tab);
                    press(Qt::Key_Return);
                }});
    QCOMPARE(rig.board(), u"RRG..."_s);
    rig.clickLevel(1);
    click(rig.window, "mendKeep");
    QCOMPARE(rig.problems(), QStringList());
    QCOMPARE(rig.level().title, "B");
}

void EditorFilesTest::theLayoutFits1280By720AndIsRemembered()
{
    const Sandbox files;
    {
        EditorRig rig(files, R"({"rise": {}, "attacks": [{"tick": 9, "width": 2}]})");
        QCOMPARE(rig.window.size(), QSize(1280, 720));
        const auto& toolBar = visible<QToolBar>(rig.window, "tools");
        for (QAction* action : toolBar.actions()) {
            const bool isButton = !action->text().isEmpty();
            QVERIFY(!isButton
                    || (toolBar.widgetForAction(action)->isVisible() && !action->icon().isNull()
                        && !action->toolTip().isEmpty()));
        }
        visible<QDockWidget>(rig.window, "problemsDock").close();
        press(Qt::Key_Q, Qt::ControlModifier);
    }
    EditorRig rig(files);
    QVERIFY(!isShown(rig.window, "problemsDock"));
    rig.chooseInMenu("resetLayout");
    QVERIFY(isShown(rig.window, "problemsDock"));
}

void EditorFilesTest::inANarrowWindowTheToolsLoseTheirLabelsAndStayInSight()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    const auto& toolBar = visible<QToolBar>(rig.window, "tools");
    const auto buttonFor = [&](const char* name) {
        auto* action = rig.window.findChild<QAction*>(QLatin1String(name));
        return qobject_cast<QToolButton*>(toolBar.widgetForAction(action));
    };
    const auto resizeTo = [&](int width) {
        rig.window.resize(width, 720);
        return eventually([&] { return toolBar.width() == width; });
    };
    QVERIFY(resizeTo(900));
    QCOMPARE(buttonFor("paint")->toolButtonStyle(), Qt::ToolButtonIconOnly);
    QVERIFY(eventually(
        [&] { return buttonFor("generate")->isVisible() && buttonFor("play")->isVisible(); }));
    QVERIFY(resizeTo(1280));
    QCOMPARE(buttonFor("paint")->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
}

void EditorFilesTest::storedFilesOfVersion1Open()
{
    const Sandbox files;
    const auto sample = [](const char* name) {
        return contentOf(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/stored-v1/")
                         + QLatin1String(name));
    };
    files.write("data/editor.ini", sample("editor.ini"));
    files.write("data/recovery/draft.ini", sample("draft.ini"));
    files.writePack("data/recovery/draft.json", oneMove);
    QCOMPARE(editor::Preferences(files.dataFolder()).recentFiles().last(), u"/packs/first.json"_s);
    QCOMPARE(editor::Draft::abandonedIn(files.path("data/recovery")).at(0).originalPath(),
             u"/packs/first.json"_s);
}

const bool editorFilesAdded = addSuite<EditorFilesTest>("editor_files");

} // namespace chainfall::test

#include "editor_files_test.moc"
