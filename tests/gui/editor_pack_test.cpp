#include "editor/overview/overview.h"
#include "editor/panels/level_view.h"
#include "formats/translation.h"
#include "game/data/pack_summary.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QTableView>

namespace chainfall::test {

class EditorPackTest : public QObject {
    Q_OBJECT

private slots:
    static void theOverviewIsATableThatSortsAndLeadsToALevel();
    static void theOverviewShowsTwoLevelsSideBySideAndACurve();
    static void everyListBearsCopyWithNoRowChosen();
    static void aSectionIsRenamedAndFoldedAtItsHeading();
    static void goingIntoAFoldedSectionLeavesTheSelectionBehind();
    static void aSectionMovesWholeAndADropAtItsEndJoinsIt();
    static void theFormEditsEverySelectedLevelAsOneStep();
    static void theFormNeverEditsALevelThatTheAuthorDidNotSelect();
    static void searchCoversVerdictsAndTagsAndEnterGoesToTheHit();
    static void coverParClueAndTranslationsReachThePlayer();
    static void theGamesEditOpensAtTheLevelJustPlayed();
};

namespace {

const QByteArray sectioned = R"({"id": "a", "title": "Ash", "section": "Trees"},
    {"id": "b", "title": "Birch", "section": "Trees"}, {"id": "c", "title": "Crow", "section": "Birds"},
    {"id": "d", "title": "Dove", "section": "Birds", "rules": "cascade"})";

const QByteArray ratedLevels = twoMoves + "," + oneMove + R"(,
    {"title": "Lost", "board": ["RR...."], "goal": {"clearAll": true}},
    {"title": "Twin", "swaps": "settled", "board": [".G..GG"], "goal": {"clearAll": true}},
    {"title": "Fall", "swaps": "settled", "board": [".GG...", "RRGR.."], "goal": {"clearAll": true}})";

editor::LevelView& viewIn(const EditorRig& rig)
{
    return visible<editor::LevelView>(rig.window, "levels");
}

QRect headingAt(const EditorRig& rig, int row)
{
    return viewIn(rig).headingRect(rig.list().model()->index(row, 0));
}

QString outlineOf(EditorRig& rig)
{
    QStringList parts;
    for (const editor::Entry& entry : rig.document().entries()) {
        parts << QString::fromStdString(entry->level.section.substr(0, 1) + entry->level.id);
    }
    return parts.join(u' ');
}

void dropSelectionAt(const EditorRig& rig, int row, bool isAfter)
{
    const QRect target = rig.list().visualRect(rig.list().model()->index(row, 0));
    const std::unique_ptr<QMimeData> data(
        rig.list().model()->mimeData(rig.list().selectionModel()->selectedIndexes()));
    drop(*rig.list().viewport(), *data, {40, isAfter ? target.bottom() - 8 : target.top() + 8});
}

QString columnOf(const QTableView& table, int column)
{
    QStringList cells;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        cells << table.model()->index(row, column).data().toString();
    }
    return cells.join(u'|');
}

void openOverview(const Answer& answer)
{
    withDialogs([] { press(Qt::Key_F4); }, {[&](QDialog& dialog) {
                    const auto& summary = visible<QLabel>(dialog, "packSummary");
                    require(eventually([&] { return !summary.text().endsWith(u'…'); }),
                            summary.text());
                    answer(dialog);
                    dialog.reject();
                }});
}

} // namespace

void EditorPackTest::theOverviewIsATableThatSortsAndLeadsToALevel()
{
    using Table = editor::LevelTable;
    const Sandbox files;
    EditorRig rig(files, ratedLevels);
    openOverview([](QDialog& dialog) {
        press(Qt::Key_Tab, Qt::ControlModifier);
        auto& table = visible<QTableView>(dialog, "overviewTable");
        QCOMPARE(columnOf(table, Table::Moves), u"2|1||2|1"_s);
        QCOMPARE(columnOf(table, Table::Like), u"same as 4|||same as 1|"_s);
        QVERIFY(columnOf(table, Table::Problems).startsWith(u"||only 2 red blocks"));
        QVERIFY(columnOf(table, Table::Tags).section(u'|', 4).contains(u"Chains"));
        const QHeaderView* header = table.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(Table::Moves) + 20, 8});
        QCOMPARE(columnOf(table, Table::Title), u"One|Fall|Two|Twin|Lost"_s);
        press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(columnOf(table, Table::Title), u"Two|Twin|One|Fall|Lost"_s);
        EditorRig::clickRow(table, 3);
        press(Qt::Key_Return);
    });
    QCOMPARE(rig.level().title, "Fall");
    QVERIFY(!rig.window.isWindowModified());
}

void EditorPackTest::theOverviewShowsTwoLevelsSideBySideAndACurve()
{
    const Sandbox files;
    EditorRig rig(files, ratedLevels);
    openOverview([](QDialog& dialog) {
        const std::vector<int>& shown = visible<editor::Comparison>(dialog, "comparison").levels();
        QCOMPARE(shown, (std::vector{0, 3})); // Its duplicate.
        auto& pictures = visible<QListView>(dialog, "overviewPictures");
        EditorRig::clickRow(pictures, 1);
        EditorRig::clickRow(pictures, 4, Qt::ControlModifier);
        QCOMPARE(shown, (std::vector{1, 4}));
        auto& curve = visible<editor::DifficultyCurve>(dialog, "curve");
        QTest::mouseClick(&curve, Qt::LeftButton, {}, {qRound(curve.xOf(2)), 50});
        QCOMPARE(shown, std::vector{2});
    });
}

void EditorPackTest::everyListBearsCopyWithNoRowChosen()
{
    const Sandbox files;
    EditorRig rig(files, ratedLevels);
    const auto copyFromEach = [](const QWidget& parent) {
        for (auto* list : parent.findChildren<QAbstractItemView*>()) {
            list->selectionModel()->clearCurrentIndex();
            QTest::keyClick(list, Qt::Key_C, Qt::ControlModifier);
            QVERIFY(!list->model()->data({}, Qt::DisplayRole).isValid());
        }
    };
    for (const char* action : {"overview", "translate"}) {
        withDialogs([&] { rig.chooseInMenu(action); }, {[&](QDialog& dialog) {
                        copyFromEach(dialog);
                        dialog.reject();
                    }});
    }
    copyFromEach(rig.window);
}

void EditorPackTest::aSectionIsRenamedAndFoldedAtItsHeading()
{
    const Sandbox files;
    EditorRig rig(files, sectioned);
    QVERIFY(headingAt(rig, 1).isEmpty());
    QTest::mouseDClick(rig.list().viewport(), Qt::LeftButton, {}, headingAt(rig, 2).center());
    type(u"Wings\r"_s);
    QCoreApplication::processEvents();
    QCOMPARE(outlineOf(rig), u"Ta Tb Wc Wd"_s);
    QCOMPARE(rig.document().history().count(), 1);
    QTest::mouseClick(rig.list().viewport(), Qt::LeftButton, {},
                      headingAt(rig, 0).topLeft() + QPoint(8, 8));
    QCOMPARE(rig.list().model()->rowCount(), 3);
    rig.clickLevel(2);
    QCOMPARE(rig.level().title, "Dove");
    press(Qt::Key_Left);
    QCOMPARE(rig.list().model()->rowCount(), 2);
    QCOMPARE(rig.level().title, "Dove");
    press(Qt::Key_Right);
    press(Qt::Key_F2);
    type(u"Fowl\r"_s);
    QCoreApplication::processEvents();
    QCOMPARE(outlineOf(rig), u"Ta Tb Fc Fd"_s);
}

void EditorPackTest::goingIntoAFoldedSectionLeavesTheSelectionBehind()
{
    const Sandbox files;
    EditorRig rig(files, sectioned);
    QTest::mouseClick(rig.list().viewport(), Qt::LeftButton, {},
                      headingAt(rig, 2).topLeft() + QPoint(8, 8));
    rig.clickLevel(0);
    rig.clickLevel(1, Qt::ControlModifier);
    rig.canvas().setFocus();
    press(Qt::Key_PageDown);
    QCOMPARE(rig.document().current(), 2);
    QCOMPARE(rig.document().selected(), std::vector{2});
}

void EditorPackTest::aSectionMovesWholeAndADropAtItsEndJoinsIt()
{
    const Sandbox files;
    EditorRig rig(files, sectioned);
    QTest::mouseClick(rig.list().viewport(), Qt::LeftButton, {}, headingAt(rig, 0).center());
    QCOMPARE(rig.document().selected(), (std::vector{0, 1}));
    dropSelectionAt(rig, 3, true);
    QCOMPARE(outlineOf(rig), u"Bc Bd Ta Tb"_s);
    press(Qt::Key_PageUp, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(outlineOf(rig), u"Ta Tb Bc Bd"_s);
    rig.clickLevel(3);
    dropSelectionAt(rig, 1, true);
    QCOMPARE(outlineOf(rig), u"Ta Tb Td Bc"_s);
    dropSelectionAt(rig, 3, false);
    QCOMPARE(outlineOf(rig), u"Ta Tb Bd Bc"_s);
}

void EditorPackTest::theFormEditsEverySelectedLevelAsOneStep()
{
    const Sandbox files;
    EditorRig rig(files, sectioned);
    rig.clickLevel(3);
    rig.clickLevel(0, Qt::ControlModifier);
    QVERIFY(visible<QLabel>(rig.window, "selectionNote").text().contains(u"all 2"));
    QVERIFY(!isShown(rig.window, "id"));
    rig.fill("section", u"Odd"_s);
    QCOMPARE(outlineOf(rig), u"Oa Tb Bc Od"_s);
    rig.fill("tempo", u"2"_s);
    QCOMPARE(rig.level().tempo, 2);
    QCOMPARE(rig.status(), u"1 level could not take that."_s);
    press(Qt::Key_Z, Qt::ControlModifier, 2);
    QCOMPARE(outlineOf(rig), u"Ta Tb Bc Bd"_s);
    QVERIFY(!rig.window.isWindowModified());
}

void EditorPackTest::theFormNeverEditsALevelThatTheAuthorDidNotSelect()
{
    const Sandbox files;
    EditorRig rig(files, sectioned + R"(, {"id": "e", "section": "Fish", "rise": {"speed": 9}})");
    rig.clickLevel(0);
    press(Qt::Key_Left);
    QCOMPARE(rig.document().selected(), std::vector{0});
    press(Qt::Key_PageDown);
    rig.fill("title", u"Beech"_s);
    QCOMPARE(rig.titles().mid(0, 2), (QStringList{u"Ash"_s, u"Beech"_s}));

    rig.clickLevel(4);
    for (const int row : {2, 0, 0}) {
        rig.clickLevel(row, Qt::ControlModifier);
    }
    QCOMPARE(rig.document().selected(), (std::vector{2, 4}));
    QCOMPARE(rig.level().title, "Crow");
    rig.tick("rise");
    QVERIFY(rig.level().rise && !rig.document().entries()[0]->level.rise);
    QCOMPARE(rig.document().entries()[4]->level.rise->speed, 9);
}

void EditorPackTest::searchCoversVerdictsAndTagsAndEnterGoesToTheHit()
{
    const Sandbox files;
    EditorRig rig(files, ratedLevels);
    rig.fill("search", u"unsolv"_s);
    rig.problems();
    QCOMPARE(rig.list().model()->rowCount(), 1);
    press(Qt::Key_Return);
    QCOMPARE(rig.level().title, "Lost");
    rig.fill("search", u"chains\r"_s);
    QCOMPARE(rig.level().title, "Fall");
    rig.fill("search", u"2 moves\r\r"_s);
    QCOMPARE(rig.level().title, "Twin");
}

void EditorPackTest::coverParClueAndTranslationsReachThePlayer()
{
    const Sandbox files;
    {
        EditorRig rig(files, oneMove + "," + twoMoves);
        rig.tick("cover");
        rig.fill("par", u"4"_s);
        rig.fill("clue", u"Go left"_s);
        rig.fill("id", u"first"_s);
        withDialogs([&] { rig.chooseInMenu("translate"); }, {[](QDialog& dialog) {
                        press(Qt::Key_Down, {}, 2);
                        press(Qt::Key_F2);
                        type(u"Nach links\r"_s);
                        QCoreApplication::processEvents();
                        dialog.reject();
                    }});
        press(Qt::Key_S, Qt::ControlModifier);
    }
    const game::SharedSummary summary = game::summarize(*game::listPack(files.path("pack.json")));
    QCOMPARE(summary->cover.title, "One");
    QCOMPARE(summary->cover.par, 4);
    installTranslations(u"de"_s);
    const game::SharedPack german = game::listPack(files.path("pack.json"));
    installTranslations(u"en"_s);
    QCOMPARE(german->entry(0).level.clue, "Nach links");

    GameRig rig(files);
    rig.window.openFile(files.path("pack.json"), u"first"_s);
    const Player player = rig.player();
    QVERIFY(!player.view().goalPanel().accessibleDescription().contains(u"Go left"));
    press(Qt::Key_H);
    QCOMPARE(player.view().goalPanel().note(), u"Go left"_s);
    player.swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(rig.storedMark("first"), game::Mark::Starred);
}

void EditorPackTest::theGamesEditOpensAtTheLevelJustPlayed()
{
    const Sandbox files;
    const QString path = files.writePack("pack.json", oneMove + "," + twoMoves);
    {
        GameRig game(files);
        game.window.openFile(path, u"two"_s);
        click(game.window, "menu");
        click(game.window, "edit");
        QCOMPARE(game.launched, (QStringList{u"chainfall-editor"_s, path, u"--level=two"_s}));
    }
    EditorRig rig(files);
    rig.window.start(path, u"two"_s);
    QCOMPARE(rig.level().title, "Two");
    rig.window.start(path, u"three"_s);
    QVERIFY(rig.status().contains(u"three"));
}

const bool editorPackAdded = addSuite<EditorPackTest>("editor_pack");

} // namespace chainfall::test

#include "editor_pack_test.moc"
