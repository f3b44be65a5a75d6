#include "game/settings/bindings_screen.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    static void reboundKeysPlayAreShownAndSurviveARestart();
    static void theSecondPlayersKeysAreReboundToo();
    static void aConflictIsPointedOutUntilItIsMended();
    static void escapeCancelsAndAKeptKeyIsRefused();
    static void anyKeyIsStoredAndReadBack();
    static void aHeldDirectionRepeatsAsTheSettingsSay();
    static void ofOppositeDirectionsTheLaterWins();
    static void aKeyThatIsHeldWhileTheFocusGoesDoesNotStick();
    static void aTapBetweenTwoTicksIsNotLost();
    static void deleteEmptiesAPlaceAndSoMendsAConflict();
    static void aKeyIsReleasedEvenIfShiftHasChangedItsName();
};

void KeysTest::reboundKeysPlayAreShownAndSurviveARestart()
{
    const Sandbox files;
    {
        const GameRig rig(files);
        click(rig.window, "settings");
        rig.rebind(u"Key for Swap (player 1)"_s, Qt::Key_K);
        rig.rebind(u"Key for Undo (player 1)"_s, Qt::Key_U);
    }
    setOptions({});
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    QCOMPARE(visible<Button>(rig.window, "undo").prompt(), u"U"_s);
    press(Qt::Key_Right);
    for (const auto& [key, moves] : {std::pair(Qt::Key_Space, 0), std::pair(Qt::Key_K, 1),
                                     std::pair(Qt::Key_Z, 1), std::pair(Qt::Key_U, 0)}) {
        press(key);
        player.rest();
        QCOMPARE(player.game().tally().moves, moves);
    }
}

void KeysTest::theSecondPlayersKeysAreReboundToo()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "settings");
    rig.rebind(u"Key for Left (player 2)"_s, Qt::Key_J);
    press(Qt::Key_Escape, {}, 2);
    game::VersusView& view = rig.startMatch(u"Keys: W"_s, u"Keys: ↑ J"_s);
    press(Qt::Key_J);
    rig.clock.advance(1);
    QCOMPARE(view.well(0).pointing().cursor->at.column, 2);
    QCOMPARE(view.well(1).pointing().cursor->at.column, 1);
}

void KeysTest::aConflictIsPointedOutUntilItIsMended()
{
    const Sandbox files;
    const GameRig rig(files);
    click(rig.window, "settings");
    rig.rebind(u"Key for Raise (player 2)"_s, Qt::Key_Z);
    const auto& screen = rig.screen<game::BindingsScreen>();
    QCOMPARE(screen.complaint(), u"Z is used for both Raise (player 2) and Undo (player 1)."_s);
    click(rig.window, "defaults");
    QCOMPARE(screen.complaint(), QString());
    QVERIFY(options().bindings == Bindings());
}

void KeysTest::escapeCancelsAndAKeptKeyIsRefused()
{
    const Sandbox files;
    const GameRig rig(files);
    click(rig.window, "settings");
    rig.rebind(u"Key for Left (player 1)"_s, Qt::Key_Escape);
    const auto& screen = rig.screen<game::BindingsScreen>();
    QCOMPARE(screen.complaint(), QString());
    rig.rebind(u"Button for Left (player 1)"_s, Qt::Key_Q);
    rig.rebind(u"Key for Left (player 1)"_s, Qt::Key_F11);
    QCOMPARE(screen.complaint(), u"That key cannot be used for Left (player 1)."_s);
    QVERIFY(options().bindings == Bindings());
    QVERIFY(!rig.window.isFullScreen());
}

void KeysTest::anyKeyIsStoredAndReadBack()
{
    for (const Qt::Key key : {Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_Comma,
                              Qt::Key_Plus, Qt::Key_Odiaeresis, Qt::Key_PageDown, Qt::Key_5}) {
        Bindings bindings;
        bindings.bind({Slot::Device::Keys, 1, Command::Raise}, key);
        QVERIFY2(bindingsFrom(jsonOf(bindings)) == bindings, QByteArray::number(key, 16));
    }
}

void KeysTest::aHeldDirectionRepeatsAsTheSettingsSay()
{
    const Sandbox files;
    files.writeSettings(R"("repeatDelay": 20, "repeatInterval": 5)");
    GameRig rig(files);
    const Player player = rig.play(
        R"({"board": ["R.....", "G.....", "R.....", "G.....", "RG.G.."], "cursor": "a1"})");
    QTest::keyPress(&player.view(), Qt::Key_Up);
    QKeyEvent systemRepeat(QEvent::KeyPress, Qt::Key_Up, Qt::NoModifier, {}, true);
    QCoreApplication::sendEvent(&player.view(), &systemRepeat);
    for (const auto& [ticks, row] : {std::pair(19, 1), {1, 2}, {4, 2}, {1, 3}, {5, 4}}) {
        rig.clock.advance(ticks);
        QCOMPARE(player.cursor().row, row);
        QVERIFY(rig.clock.isAwake());
    }
}

void KeysTest::ofOppositeDirectionsTheLaterWins()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    QTest::keyPress(&player.view(), Qt::Key_Left);
    QTest::keyPress(&player.view(), Qt::Key_Right);
    rig.clock.advance(30);
    QCOMPARE(player.cursor(), at("e1"));
    QTest::keyRelease(&player.view(), Qt::Key_Right);
    rig.clock.advance(30);
    QCOMPARE(player.cursor(), at("a1"));
}

void KeysTest::aKeyThatIsHeldWhileTheFocusGoesDoesNotStick()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    QTest::keyPress(&player.view(), Qt::Key_Up);
    QWidget other;
    showAndActivate(other);
    rig.clock.advance(60);
    QCOMPARE(player.cursor(), at("c2"));
}

void KeysTest::aTapBetweenTwoTicksIsNotLost()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    for (const Qt::Key key : {Qt::Key_D, Qt::Key_Space, Qt::Key_Left, Qt::Key_Return}) {
        press(key);
    }
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
}

void KeysTest::deleteEmptiesAPlaceAndSoMendsAConflict()
{
    const Sandbox files;
    const GameRig rig(files);
    click(rig.window, "settings");
    rig.rebind(u"Key for Raise (player 2)"_s, Qt::Key_Z);
    press(Qt::Key_Escape);
    QVERIFY(visible(rig.window, "bindings").accessibleName().contains(u"conflict"));
    rig.rebind(u"Key for Undo (player 1)"_s, Qt::Key_Escape);
    press(Qt::Key_Delete);
    QVERIFY(!options().bindings.at({Slot::Device::Keys, 0, Command::Undo}));
    press(Qt::Key_Escape);
    QVERIFY(!visible(rig.window, "bindings").accessibleName().contains(u"conflict"));
}

void KeysTest::aKeyIsReleasedEvenIfShiftHasChangedItsName()
{
    const Sandbox files;
    files.writeSettings(R"("controls": [{"keys": {"up": "8"}}])");
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    constexpr quint32 scanCode = 17;
    QKeyEvent down(QEvent::KeyPress, Qt::Key_8, Qt::NoModifier, scanCode, 0, 0);
    QKeyEvent up(QEvent::KeyRelease, Qt::Key_Asterisk, Qt::ShiftModifier, scanCode, 0, 0);
    QCoreApplication::sendEvent(&player.view(), &down);
    QCoreApplication::sendEvent(&player.view(), &up);
    rig.clock.advance(60);
    QCOMPARE(player.cursor(), at("c2"));
}

const bool keysAdded = addSuite<KeysTest>("keys");

} // namespace chainfall::test

#include "keys_test.moc"
