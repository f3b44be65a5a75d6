#include "formats/translation.h"
#include "game/settings/settings_screen.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/listener.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    static void everySettingAppliesAtOnceAndSurvivesARestart();
    static void aSliderFollowsThePointer();
    static void aDamagedFileGivesTheDefaults();
    static void aValueThatMakesNoSenseGivesItsDefault();
    static void theLanguageChangesAtOnce();
    static void f11TogglesFullScreenAndIsRemembered();
    static void f3ShowsTheFrameRate();
    static void settingsOverAPauseLeaveTheGameAsItWas();
};

void SettingsTest::everySettingAppliesAtOnceAndSurvivesARestart()
{
    const Sandbox files;
    const Options wanted{.theme = ThemeName::Daylight,
                         .reducedMotion = true,
                         .volumes = {.effects = 85, .music = 65, .muted = true},
                         .bindings = {},
                         .repeat = {.delay = 13, .interval = 4},
                         .deadZone = 55};
    {
        const Listener heard;
        const GameRig rig(files);
        click(rig.window, "settings");
        click(rig.window, "reduceMotion");
        click(rig.window, "mute");
        for (const char* row :
             {"theme", "effects", "music", "repeatDelay", "repeatInterval", "deadZone"}) {
            visible(rig.window, row).setFocus();
            press(Qt::Key_Right);
        }
        QVERIFY(options() == wanted);
        QVERIFY(heard.volumes == wanted.volumes);
        QVERIFY(rig.window.grab().toImage().pixelColor(2, 2).lightness() > 200);
    }
    setOptions({});
    const GameRig rig(files);
    QVERIFY(options() == wanted);
    click(rig.window, "settings");
    press(Qt::Key_M, Qt::ControlModifier);
    QVERIFY(!options().volumes.muted);
    QVERIFY(!visible<QAbstractButton>(rig.window, "mute").isChecked());
}

void SettingsTest::aSliderFollowsThePointer()
{
    const Sandbox files;
    const GameRig rig(files);
    click(rig.window, "settings");
    QCoreApplication::processEvents();
    QWidget& music = visible(rig.window, "music");
    QTest::mouseClick(&music, Qt::LeftButton, {}, {10, 10}); // On its label.
    QCOMPARE(options().volumes.music, Volumes().music);
    dragMouse(music, {music.width() * 2 / 3, 10}, {0, 10});
    QCOMPARE(options().volumes.music, 0);
    QCOMPARE(music.accessibleDescription(), u"0%"_s);
}

void SettingsTest::aDamagedFileGivesTheDefaults()
{
    const Sandbox files;
    const QByteArray damaged = R"({"format": "chainfall-settings", "theme": "ret)";
    files.write("data/settings.json", damaged);
    setOptions({.theme = ThemeName::Retro, .volumes = {}, .bindings = {}, .repeat = {}});
    GameRig rig(files);
    QVERIFY(options() == Options());
    QVERIFY(rig.notice().contains(u"damaged"_s));
    QCOMPARE(contentOf(files.path("data/settings.json.damaged")), damaged);
}

void SettingsTest::aValueThatMakesNoSenseGivesItsDefault()
{
    const Sandbox files;
    files.writeSettings(R"("theme": "plaid", "musicVolume": 900, "effectsVolume": "loud",
        "repeatInterval": -3, "language": "tlh", "lastLevel": 4,
        "controls": [{"keys": {"left": "Esc", "right": "No such key", "up": 7, "down": "J"},
                      "buttons": {"swap": "back"}}, 5])");
    const GameRig rig(files);
    Options wanted;
    wanted.volumes.music = 100;
    wanted.repeat.interval = 1;
    wanted.bindings.bind({Slot::Device::Keys, 0, Command::Down}, Qt::Key_J);
    QVERIFY(options() == wanted);
    QCOMPARE(visible(rig.window, "play").accessibleName(), u"Start playing"_s);
}

void SettingsTest::theLanguageChangesAtOnce()
{
    const Sandbox files;
    const auto restore = qScopeGuard([] { installTranslations(u"en"_s); });
    {
        const GameRig rig(files);
        click(rig.window, "settings");
        rig.choose("language", u"Deutsch"_s);
        QCOMPARE(rig.window.currentScreen()->accessibleName(), u"Einstellungen"_s);
        QCOMPARE(QApplication::focusWidget()->objectName(), u"language"_s);
    }
    installTranslations(u"en"_s);
    const GameRig rig(files);
    QCOMPARE(visible(rig.window, "settings").accessibleName(), u"Einstellungen"_s);
}

void SettingsTest::f11TogglesFullScreenAndIsRemembered()
{
    const Sandbox files;
    {
        const GameRig rig(files);
        press(Qt::Key_F11);
        QVERIFY(rig.window.isFullScreen());
    }
    const GameRig rig(files);
    QVERIFY(rig.window.isFullScreen());
    press(Qt::Key_F11);
    QVERIFY(!rig.window.isFullScreen());
}

void SettingsTest::f3ShowsTheFrameRate()
{
    const Sandbox files;
    GameRig rig(files);
    QVERIFY(!isShown(rig.window, "frameMeter"));
    press(Qt::Key_F3);
    auto& meter = visible<game::FrameMeter>(rig.window, "frameMeter");
    QVERIFY(meter.accessibleName().startsWith(u"0 fps"_s));
    rig.clock.advance(1);
    QCoreApplication::processEvents();
    meter.takeReading();
    QVERIFY(!meter.accessibleName().contains(u"worst 0.0 ms"_s));
    meter.noteFrame(2'000'000);
    meter.noteFrame(5'000'000);
    meter.takeReading();
    QVERIFY(meter.accessibleName().endsWith(u"fps · 3.5 ms · worst 5.0 ms"_s));
    press(Qt::Key_F3);
    QVERIFY(meter.isHidden());
}

void SettingsTest::settingsOverAPauseLeaveTheGameAsItWas()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    player.swapByKeys(swapFrom("d1-e1"));
    press(Qt::Key_P);
    click(rig.window, "settings");
    QVERIFY(rig.shows<game::SettingsScreen>());
    QVERIFY(!visible(rig.window, "language").isEnabled());
    rig.rebind(u"Key for Pause (player 1)"_s, Qt::Key_O);
    press(Qt::Key_Escape, {}, 2);
    QCOMPARE(player.banner(), u"Paused"_s);
    press(Qt::Key_O);
    player.swapByKeys(swapFrom("c1-d1"));
    QCOMPARE(player.banner(), u"Solved!"_s);
}

const bool settingsAdded = addSuite<SettingsTest>("settings");

} // namespace chainfall::test

#include "settings_test.moc"
