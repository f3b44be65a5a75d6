#include "tests/gui/rigs/editor_rig.h"

#include <QMimeData>

namespace chainfall::test {

class EditorLevelsTest : public QObject {
    Q_OBJECT

private slots:
    static void levelsAreAddedDuplicatedAndDeleted();
    static void levelsAreReorderedByDragOrKeys();
    static void levelsAreCopiedAndDraggedBetweenWindows();
    static void searchNarrowsTheListByTitleOrSection();
    static void theListShowsEachLevelsVerdict();
    static void setLimitLeavesAMoveInHandForAWinThatComesByWaiting();
};

namespace {

const QByteArray four = R"({"id": "a", "title": "Ash", "section": "Trees"},
        {"id": "b", "title": "Birch", "section": "Trees"}, {"id": "c", "title": "Crow", "section": "Birds"},
        {"id": "d", "title": "Dove", "section": "Birds"})";

void dragLevel(const EditorRig& from, int row, const EditorRig& to, int beforeRow)
{
    const std::unique_ptr<QMimeData> data(
        from.list().model()->mimeData({from.list().model()->index(row, 0)}));
    const QRect target = to.list().visualRect(to.list().model()->index(beforeRow, 0));
    drop(*to.list().viewport(), *data, target.topLeft() + QPoint(20, 8));
}

} // namespace

void EditorLevelsTest::levelsAreAddedDuplicatedAndDeleted()
{
    const Sandbox files;
    EditorRig rig(files, four);
    click(rig.window, "addLevel");
    QCOMPARE(rig.level().section, "Trees");
    rig.clickLevel(3);
    rig.clickLevel(4, Qt::ShiftModifier);
    press(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(rig.titles().join(u','), u"Ash,,Birch,Crow,Dove,Crow (copy),Dove (copy)"_s);
    QVERIFY(std::ranges::none_of(readPack(writePack(rig.document().pack())).pack->entries,
                                 &PackEntry::isBroken));
    rig.clickLevel(0);
    rig.clickLevel(2, Qt::ControlModifier);
    press(Qt::Key_Delete);
    QCOMPARE(rig.titles().join(u','), u",Crow,Dove,Crow (copy),Dove (copy)"_s);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    QCOMPARE(rig.titles(), QStringList(QString()));
}

void EditorLevelsTest::levelsAreReorderedByDragOrKeys()
{
    const Sandbox files;
    EditorRig rig(files, four);
    dragLevel(rig, 0, rig, 3);
    QCOMPARE(rig.titles().join(u','), u"Birch,Crow,Ash,Dove"_s);
    QCOMPARE(rig.level().id, "a");
    QCOMPARE(rig.level().section, "Birds");
    press(Qt::Key_PageUp, Qt::ControlModifier, 3);
    QCOMPARE(rig.titles().join(u','), u"Ash,Birch,Crow,Dove"_s);
    press(Qt::Key_PageDown, Qt::ControlModifier);
    QCOMPARE(rig.titles().join(u','), u"Birch,Ash,Crow,Dove"_s);
}

void EditorLevelsTest::levelsAreCopiedAndDraggedBetweenWindows()
{
    const Sandbox files;
    EditorRig one(files, four);
    one.clickLevel(2);
    press(Qt::Key_C, Qt::ControlModifier);
    EditorRig other(files);
    press(Qt::Key_V, Qt::ControlModifier);
    dragLevel(one, 3, other, 0);
    QCOMPARE(other.titles().join(u','), u"Dove,,Crow"_s);
    QCOMPARE(one.document().size(), 4);
}

void EditorLevelsTest::searchNarrowsTheListByTitleOrSection()
{
    const Sandbox files;
    EditorRig rig(files, four);
    press(Qt::Key_F, Qt::ControlModifier);
    type(u"BIR"_s);
    QCOMPARE(rig.list().model()->rowCount(), 3);
    rig.clickLevel(1);
    QCOMPARE(rig.level().title, "Crow");
}

void EditorLevelsTest::theListShowsEachLevelsVerdict()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RR.R.."], "goal": {"clearAll": true}},
            {"board": ["RR.R.."], "goal": {"clearAll": true}, "limits": {"moves": 2}},
            {"board": ["RR...."], "goal": {"clearAll": true}}, {"title": "<i>x", "tempo": 11})");
    rig.problems();
    QStringList verdicts;
    for (int row = 0; row < 4; ++row) {
        verdicts
            << rig.list().model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
    }
    QCOMPARE(verdicts.join(u'|'), u"1 move · unique|Shorter solution: 1|Unsolvable|Has errors"_s);
    QVERIFY(
        rig.list().model()->index(3, 0).data(Qt::ToolTipRole).toString().contains(u"&lt;i&gt;x"));
}

void EditorLevelsTest::setLimitLeavesAMoveInHandForAWinThatComesByWaiting()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RR.R.."], "goal": {"clearAll": true, "survive": 5}})");
    rig.verdict();
    click(rig.window, "setLimit");
    QCOMPARE(rig.level().limits.moves, 2);
}

const bool editorLevelsAdded = addSuite<EditorLevelsTest>("editor_levels");

} // namespace chainfall::test

#include "editor_levels_test.moc"
