#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "view/input/key_places.h"

#include <QScopeGuard>
#include <QToolBar>
#include <QToolButton>

namespace chainfall::test {

class EditorKeysTest : public QObject {
    Q_OBJECT

private slots:
    static void afterAClickOnABrushOrAToolKeysGoToTheBoard();
    static void clearingTheSearchLeavesTheKeysThere();
    static void keysThatLoseTheirWidgetGoToTheBoard();
    static void digitsNeedNoShiftOnAFrenchKeyboard();
    static void lettersGoByTheirPlaceOnARussianKeyboard();
};

namespace {

/// `keys` are what the keyboard has at the places that `places` name, one for one.
[[nodiscard]] auto usingLayout(QStringView places, QStringView keys)
{
    const auto adopt = [](const KeyLayout& layout) {
        setKeyLayout(layout);
        emit KeyPlaces::instance().changed();
    };
    KeyLayout layout;
    for (qsizetype index = 0; index < places.size(); ++index) {
        layout.put(keys[index].unicode(), places[index].unicode());
    }
    adopt(layout);
    return qScopeGuard([adopt] { adopt({}); });
}

void pressKeyOf(const EditorRig& rig, char16_t character, Qt::KeyboardModifiers modifiers = {})
{
    for (const bool isPress : {true, false}) {
        QTest::simulateEvent(rig.window.windowHandle(), isPress, character, modifiers,
                             QChar(character).toLower(), false);
    }
}

} // namespace

void EditorKeysTest::afterAClickOnABrushOrAToolKeysGoToTheBoard()
{
    const Sandbox files;
    EditorRig rig(files, oneMove + "," + twoMoves);
    const QList<std::function<void()>> clicks{
        [&] { click(rig.window, "brush2"); },
        [&] { click(rig.window, "addLevel"); },
        [&] { rig.chooseInMenu("fill"); },
        [&] { rig.clickTool("paint"); },
        [&] { rig.clickTool("mirror"); },
        [&] { rig.clickTool("undo"); },
        [&] { rig.clickTool("save"); },
        [&] {
            QTest::mouseClick(rig.list().parent()->findChildren<QToolButton*>().last(),
                              Qt::LeftButton);
        },
    };
    for (const auto& clickOne : clicks) {
        for (const char* before : {"title", "levels", "search"}) {
            visible(rig.window, before).setFocus();
            clickOne();
            QVERIFY2(rig.canvas().hasFocus(), before);
        }
    }
    rig.clickLevel(0);
    click(rig.window, "addLevel");
    const int size = rig.document().size();
    press(Qt::Key_3);
    press(Qt::Key_Delete);
    QCOMPARE(rig.document().size(), size);
    QCOMPARE(rig.window.workbench().brush().color, Color::Blue);
}

void EditorKeysTest::clearingTheSearchLeavesTheKeysThere()
{
    const Sandbox files;
    EditorRig rig(files, oneMove);
    rig.fill("search", u"x"_s);
    QWidget& search = visible(rig.window, "search");
    QTest::mouseClick(search.findChild<QToolButton*>(), Qt::LeftButton);
    QVERIFY(search.hasFocus());
}

void EditorKeysTest::keysThatLoseTheirWidgetGoToTheBoard()
{
    const Sandbox files;
    EditorRig rig(files, R"({"rise": {}}, )" + slack + R"(, {"board": ["Q"]}, )" + oneMove);
    visible(rig.window, "timeline").setFocus();
    press(Qt::Key_PageDown);
    QVERIFY(rig.canvas().hasFocus());
    rig.verdict();
    click(rig.window, "setLimit");
    QVERIFY(rig.canvas().hasFocus());
    press(Qt::Key_PageDown);
    press(Qt::Key_Delete);
    QCOMPARE(rig.document().size(), 4);
    press(Qt::Key_PageDown);
    QVERIFY(rig.canvas().hasFocus());
}

void EditorKeysTest::digitsNeedNoShiftOnAFrenchKeyboard()
{
    const auto french = usingLayout(u"1234567890-;'M,", u"&É\"'(-È_ÇÀ)MÙ,;");
    const Sandbox files;
    EditorRig rig(files, cascadePuzzle);
    const editor::Workbench& bench = rig.window.workbench();
    pressKeyOf(rig, u'É');
    QCOMPARE(bench.brush().color, Color::Green);
    pressKeyOf(rig, u'3');
    QCOMPARE(bench.brush().color, Color::Blue);
    pressKeyOf(rig, u'\'', Qt::ControlModifier);
    QCOMPARE(bench.brush().pattern, 4);
    pressKeyOf(rig, u'À');
    QCOMPARE(bench.brush().kind, editor::Brush::Kind::Shiny);
    rig.fill("title", {});
    pressKeyOf(rig, u'É');
    QCOMPARE(rig.level().title, "é");
}

void EditorKeysTest::lettersGoByTheirPlaceOnARussianKeyboard()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"swaps": "settled", "board": ["GG.G.."], "goal": {"clearAll": true}})");
    const auto russian = usingLayout(u"EK[]", u"УЛХЪ");
    const editor::Workbench& bench = rig.window.workbench();
    pressKeyOf(rig, u'У');
    QCOMPARE(bench.tool(), editor::Tool::Erase);
    pressKeyOf(rig, u'Л');
    QCOMPARE(bench.brush().color, Color::Green);
    rig.verdict();
    pressKeyOf(rig, u'Ъ');
    QCOMPARE(bench.solution().step, 1);
    pressKeyOf(rig, u'Х');
    QCOMPARE(bench.solution().step, 0);
}

const bool editorKeysAdded = addSuite<EditorKeysTest>("editor_keys");

} // namespace chainfall::test

#include "editor_keys_test.moc"
