#include "game/screens/level_screen.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/support/key_layouts.h"
#include "view/input/key_names.h"
#include "view/input/key_places.h"

namespace chainfall::test {

class KeyLayoutsTest : public QObject {
    Q_OBJECT

private slots:
    static void init();
    static void theDefaultKeysPlayOnAnyLayout_data();
    static void theDefaultKeysPlayOnAnyLayout();
    static void aScreensOwnLetterWorksWithoutLatinLetters();
};

namespace {

/// As a window system sends it: first the question whether it is a shortcut, with its place.
void pressAt(char place, char16_t key)
{
    int code = 0;
    while (KeyLayout::placeOfCode(code) != place) {
        ++code;
    }
#if !defined(Q_OS_WIN)
    code += 8;
#endif
    QWidget* focus = QApplication::focusWidget();
    QKeyEvent question(QEvent::ShortcutOverride, key, {}, code, 0, 0);
    QCoreApplication::sendEvent(focus, &question);
    for (const bool isDown : {true, false}) {
        QTest::simulateEvent(focus->window()->windowHandle(), isDown, key, {}, QChar(key), false);
    }
}

} // namespace

void KeyLayoutsTest::init()
{
#if defined(Q_OS_MACOS)
    QSKIP("These tests send the scan codes of a PC.");
#endif
}

void KeyLayoutsTest::theDefaultKeysPlayOnAnyLayout_data()
{
    QTest::addColumn<QString>("keys"); // At W, A, S, D and Z.
    QTest::newRow("French") << u"ZQSDW"_s;
    QTest::newRow("Russian") << u"ЦФЫВЯ"_s;
}

void KeyLayoutsTest::theDefaultKeysPlayOnAnyLayout()
{
    QFETCH(QString, keys);
    const LayoutInUse unknown({});
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    player.moveCursorTo(at("c2"));
    const QList<Cell> reached{at("c3"), at("b3"), at("b2"), at("c2")};
    for (int index = 0; index < reached.size(); ++index) {
        pressAt("WASD"[index], keys[index].unicode());
        QCOMPARE(player.cursor(), reached[index]);
    }
    player.swapByDrag(swapFrom("d1-e1"));
    pressAt('Z', keys[4].unicode());
    QCOMPARE(player.board(), u"RR..R."_s);
    QCOMPARE(directionsNameOf(Slot::Device::Keys, 0).remove(u' '), keys.left(4));
    QCOMPARE(visible<Button>(rig.window, "undo").prompt(), keys.right(1));
}

void KeyLayoutsTest::aScreensOwnLetterWorksWithoutLatinLetters()
{
    const LayoutInUse unknown({});
    const Sandbox files;
    GameRig rig(files);
    rig.window.openFile(files.writePack("pack.json", oneMove));
    rig.screen<game::LevelScreen>();
    pressAt('E', u'У');
    QCOMPARE(rig.launched.value(0), u"chainfall-editor"_s);
    QCOMPARE(visible<Button>(rig.window, "edit").prompt(), u"У"_s);
}

const bool keyLayoutsAdded = addSuite<KeyLayoutsTest>("key_layouts");

} // namespace chainfall::test

#include "key_layouts_test.moc"
