#include "tests/gui/rigs/editor_rig.h"

#include <QMenuBar>

namespace chainfall::test {

class EditorHistoryTest : public QObject {
    Q_OBJECT

private slots:
    static void hundredsOfRandomEditsAreUndoneAndRedoneToTheSameBytes();
    static void undoShowsTheLevelThatItChanged();
    static void anEditThatChangesNothingIsNoStep();
};

namespace {

void useATool(EditorRig& rig, Random& random)
{
    static constexpr std::array tools{Qt::Key_B, Qt::Key_B, Qt::Key_E, Qt::Key_F, Qt::Key_I,
                                      Qt::Key_G, Qt::Key_G, Qt::Key_S, Qt::Key_C};
    const Area area = playAreaOf(rig.level());
    const auto anyPoint = [&] {
        return rig.canvas().centerOf({random.below(area.width), random.between(-1, area.height)});
    };
    press(static_cast<Qt::Key>(Qt::Key_0 + random.below(10)));
    press(random.pick(tools));
    const QPoint from = anyPoint();
    dragMouse(*rig.canvas().viewport(), from, anyPoint(),
              random.oneIn(6) ? Qt::RightButton : Qt::LeftButton);
}

void useACommand(Random& random)
{
    static constexpr std::array withControl{
        Qt::Key_M,      Qt::Key_L,        Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
        Qt::Key_C,      Qt::Key_X,        Qt::Key_V,      Qt::Key_D,     Qt::Key_T,  Qt::Key_Return,
        Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Delete, Qt::Key_3};
    static constexpr std::array alone{Qt::Key_M, Qt::Key_H, Qt::Key_PageUp, Qt::Key_PageDown,
                                      Qt::Key_Escape};
    random.oneIn(4) ? press(random.pick(alone))
                    : press(random.pick(withControl), Qt::ControlModifier);
}

void useTheFormOrTheList(EditorRig& rig, Random& random)
{
    static constexpr std::array fields{"title", "section", "limits.moves", "goal.chain"};
    switch (random.below(6)) {
    case 0:
        return rig.choose("rules", random.oneIn(2) ? u"Cascade"_s : u"Stack"_s);
    case 1:
        return rig.tick(rig.level().rules == RuleSet::Stack ? "rise" : "blasts");
    case 2:
        rig.list().setFocus();
        return press(Qt::Key_Delete);
    default:
        return rig.fill(random.pick(fields), QString::number(random.between(1, 3)));
    }
}

} // namespace

void EditorHistoryTest::hundredsOfRandomEditsAreUndoneAndRedoneToTheSameBytes()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["RGB..."], "later": [1, 2.50]}, {"rules": "cascade"})");
    const auto savedBytes = [&] {
        press(Qt::Key_S, Qt::ControlModifier);
        return contentOf(files.path("pack.json"));
    };
    const QByteArray first = savedBytes();
    const QUndoStack& history = rig.document().history();
    Random random(20);
    while (history.count() < 400) {
        rig.canvas().setFocus();
        const int kind = random.below(10);
        if (kind < 5) {
            useATool(rig, random);
        } else if (kind < 9) {
            useACommand(random);
        } else {
            useTheFormOrTheList(rig, random);
        }
    }
    rig.canvas().setFocus();
    const QByteArray last = savedBytes();
    QVERIFY(last != first);
    QVERIFY(readPack(last).pack->entries.size() > 2);
    QVERIFY(std::ranges::none_of(readPack(last).pack->entries, &PackEntry::isBroken));

    press(Qt::Key_Z, Qt::ControlModifier, history.count());
    QCOMPARE(savedBytes(), first);
    press(Qt::Key_Y, Qt::ControlModifier, history.count());
    QCOMPARE(savedBytes(), last);
}

void EditorHistoryTest::undoShowsTheLevelThatItChanged()
{
    const Sandbox files;
    EditorRig rig(files, R"({"id": "a", "board": []}, {"id": "b", "board": []})");
    rig.clickCell("a1");
    rig.clickLevel(1);
    rig.fill("search", u"Level 2"_s);
    QCOMPARE(rig.window.menuBar()->findChild<QAction*>(u"undo"_s)->text(), u"Undo Paint"_s);
    rig.clickTool("undo");
    QCOMPARE(rig.level().id, "a");
    QCOMPARE(rig.list().currentIndex().data().toString(), u"Level 1"_s);
}

void EditorHistoryTest::anEditThatChangesNothingIsNoStep()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["R.##.."], "garbage": [{"at": "c1", "width": 2}]})");
    rig.clickCell("a1");
    rig.clickTool("letFall");
    rig.clickTool("slab");
    QWidget* viewport = rig.canvas().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, {}, rig.canvas().centerOf(at("c1")));
    QTest::mouseMove(viewport, rig.canvas().centerOf(at("c4")));
    QTest::mouseMove(viewport, rig.canvas().centerOf(at("c1")));
    QTest::mouseRelease(viewport, Qt::LeftButton);
    QCOMPARE(rig.document().history().count(), 0);
    QVERIFY(!rig.window.isWindowModified());
}

const bool editorHistoryAdded = addSuite<EditorHistoryTest>("editor_history");

} // namespace chainfall::test

#include "editor_history_test.moc"
