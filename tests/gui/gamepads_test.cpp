#include "game/screens/level_screen.h"
#include "game/screens/pack_screen.h"
#include "game/versus/versus_screen.h"
#include "tests/gui/rigs/samples.h"
#include "tests/gui/rigs/tour.h"

#include <SDL.h>

namespace chainfall::test {

class GamepadsTest : public QObject {
    Q_OBJECT

private slots:
    static void init();
    static void aPadAloneLeadsFromTheTitleThroughALevelAndBack();
    static void aPadLeadsBackFromEveryScreen();
    static void aPadPlaysCascadeAndUndoes();
    static void aPressBetweenTwoPollsIsNotLost();
    static void theScreenStaysAwakeForFiveMinutesAfterAPress();
    static void aHeldDirectionRepeatsInMenus();
    static void theStickHasADeadZoneAndLeansOneWay();
    static void buttonsShowWhatToPressOnTheDeviceInUse();
    static void pullingAPadOutPausesEvenAPuzzle();
    static void aButtonIsReboundByThePadAlone();
    static void twoPadsArePluggedInAndPlayEachOther();
    static void aPadBacksOutOfTheFileDialog();
    static void aPadWithoutAMappingIsNamedOnceAndBlocksNoOther();
};

namespace {

constexpr auto padLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto padRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr auto padUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr auto padDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto padA = SDL_CONTROLLER_BUTTON_A;
constexpr auto padB = SDL_CONTROLLER_BUTTON_B;

/// SDL's virtual joystick, plugged into a rig for as long as this lives.
class VirtualPad {
public:
    explicit VirtualPad(GameRig& rig) : pads_(rig.window.gamepads())
    {
        constexpr int buttonCount = 15;
        pads_.poll();
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, buttonCount, 0));
        require(joystick_ != nullptr, QString::fromUtf8(SDL_GetError()));
        pads_.poll();
    }
    ~VirtualPad()
    {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id) {
                SDL_JoystickDetachVirtual(device);
            }
        }
        pads_.poll();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(SDL_GameControllerButton button)
    {
        set(button, true);
        pads_.poll();
    }
    /// Each is down and up again before the game next looks.
    void tap(std::initializer_list<SDL_GameControllerButton> buttons)
    {
        for (const SDL_GameControllerButton button : buttons) {
            set(button, true);
            set(button, false);
            pads_.poll();
            QCoreApplication::processEvents();
        }
    }
    void tilt(qreal x, qreal y)
    {
        const auto scaled = [](qreal share) { return static_cast<Sint16>(share * 32767); };
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, scaled(x));
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, scaled(y));
        pads_.poll();
    }

private:
    void set(SDL_GameControllerButton button, bool isDown)
    {
        SDL_JoystickSetVirtualButton(joystick_, button, isDown ? 1 : 0);
        SDL_JoystickUpdate();
    }

    game::Gamepads& pads_;
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace

void GamepadsTest::init()
{
    game::Gamepads real;
    real.poll();
    if (real.isConnected(0)) {
        QSKIP("A real gamepad would take the first place.");
    }
}

void GamepadsTest::aPadAloneLeadsFromTheTitleThroughALevelAndBack()
{
    const Sandbox files;
    files.writePack("data/packs/mine.json", oneMove);
    GameRig rig(files);
    VirtualPad pad(rig);
    pad.tap({padDown, padA});
    QVERIFY(rig.shows<game::PackScreen>());
    for (int card = 0; card < rig.cards().size(); ++card) {
        pad.tap({padRight, padDown});
    }
    pad.tap({padA, padA});
    const Player player = rig.player();
    QCOMPARE(player.game().level().id, "one");
    pad.tap({padA});
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
    pad.tap({padA});
    QVERIFY(rig.shows<game::LevelScreen>());
    pad.tap({padB, padB});
    QVERIFY(rig.shows<game::TitleScreen>());
}

void GamepadsTest::aPadLeadsBackFromEveryScreen()
{
    for (const Stop& stop : tourOfTheGame()) {
        const Sandbox files;
        GameRig rig(files);
        visit(rig, stop);
        VirtualPad pad(rig);
        pad.tap({padB, SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_BACK, padB, padB, padB});
        QVERIFY2(rig.shows<game::TitleScreen>() && rig.notice().isEmpty(), stop.name);
    }
}

void GamepadsTest::aPadPlaysCascadeAndUndoes()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(cascadePuzzle);
    VirtualPad pad(rig);
    pad.tap({padDown, padDown, padA, padUp});
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
    pad.tap({padB});
    QCOMPARE(player.game().tally().moves, 0);
}

void GamepadsTest::aPressBetweenTwoPollsIsNotLost()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    VirtualPad pad(rig);
    pad.tap({padRight, padA});
    rig.clock.advance(1);
    QCOMPARE(player.session().moves().at(0).swap, swapFrom("d1-e1"));
}

void GamepadsTest::theScreenStaysAwakeForFiveMinutesAfterAPress()
{
    const Sandbox files;
    GameRig rig(files);
    VirtualPad pad(rig);
    const auto mayBlankAfter = [&rig](int minutes) {
        constexpr int pollsInAMinute = 60'000 / 8;
        for (int poll = 0; poll < minutes * pollsInAMinute; ++poll) {
            rig.window.gamepads().poll();
        }
        return SDL_IsScreenSaverEnabled() == SDL_TRUE;
    };
    QVERIFY(mayBlankAfter(0));
    pad.tap({padDown});
    QVERIFY(!mayBlankAfter(4));
    pad.tilt(0, 1);
    QVERIFY(!mayBlankAfter(4));
    QVERIFY(mayBlankAfter(1));
    pad.tap({padDown});
    QVERIFY(!mayBlankAfter(0));
}

void GamepadsTest::aHeldDirectionRepeatsInMenus()
{
    const Sandbox files;
    GameRig rig(files);
    VirtualPad pad(rig);
    pad.hold(padDown);
    QCOMPARE(QApplication::focusWidget()->objectName(), u"puzzles"_s);
    rig.clock.advance(30);
    QCOMPARE(QApplication::focusWidget()->objectName(), u"training"_s);
}

void GamepadsTest::theStickHasADeadZoneAndLeansOneWay()
{
    const Sandbox files;
    files.writeSettings(R"("deadZone": 30)");
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    VirtualPad pad(rig);
    pad.tilt(0.25, 0);
    QCOMPARE(player.cursor(), at("c1"));
    pad.tilt(0.35, -0.33);
    QCOMPARE(player.cursor(), at("d1"));
    pad.tilt(0.28, 0); // A tremor at the edge is no new press.
    pad.tilt(0.35, 0);
    QCOMPARE(player.cursor(), at("d1"));
    pad.tilt(0, -1);
    QCOMPARE(player.cursor(), at("d2"));
}

void GamepadsTest::buttonsShowWhatToPressOnTheDeviceInUse()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(twoMoves);
    VirtualPad pad(rig);
    const Button& hint = visible<Button>(rig.window, "hint");
    pad.tap({padUp});
    QCOMPARE(hint.prompt(), u"Y"_s);
    press(Qt::Key_Down);
    QCOMPARE(hint.prompt(), u"H"_s);
}

void GamepadsTest::pullingAPadOutPausesEvenAPuzzle()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    VirtualPad(rig).hold(padLeft);
    QCOMPARE(player.banner(), u"Paused"_s);
    VirtualPad(rig).tap({SDL_CONTROLLER_BUTTON_START, padUp});
    QCOMPARE(player.cursor(), at("b2"));
}

void GamepadsTest::aButtonIsReboundByThePadAlone()
{
    const Sandbox files;
    GameRig rig(files);
    VirtualPad pad(rig);
    pad.tap({padUp, padA, padUp, padUp, padA}); // Settings, and its last row.
    pad.tap({padDown, padDown, padDown, padDown, padRight, padA, SDL_CONTROLLER_BUTTON_LEFTSTICK});
    QCOMPARE(QApplication::focusWidget()->accessibleName(), u"Button for Swap (player 1)"_s);
    const Player player = rig.play(oneMove);
    pad.tap({padA});
    player.rest();
    QCOMPARE(player.game().tally().moves, 0);
    pad.tap({SDL_CONTROLLER_BUTTON_LEFTSTICK});
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
}

void GamepadsTest::twoPadsArePluggedInAndPlayEachOther()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "versus");
    rig.choose("left.device", u"Gamepad 2"_s);
    rig.choose("right.device", u"Gamepad 1"_s);
    QCOMPARE(rig.screen<game::VersusScreen>().obstacle(), u"Plug in gamepad 2."_s);
    VirtualPad first(rig);
    std::optional<VirtualPad> second(rig);
    second->tap({SDL_CONTROLLER_BUTTON_START});

    auto& view = rig.screen<game::VersusView>();
    rig.clock.advance(Game::countdownTicks);
    first.tilt(0, 1);
    second->hold(padLeft);
    rig.clock.advance(20);
    QCOMPARE(view.well(1).pointing().cursor->at, at("c1"));
    QCOMPARE(view.well(0).pointing().cursor->at.column, 0);
    first.tap({padA});
    second->hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    rig.clock.advance(2);
    QCOMPARE(view.duel().game(1).tally().moves, 1);
    QCOMPARE(view.duel().game(0).tally().moves, 0);
    QVERIFY(view.duel().game(0).stack().riser().raising());

    second.reset();
    QVERIFY(view.banner().isVisible());
    first.tap({SDL_CONTROLLER_BUTTON_START});
    QVERIFY(view.banner().isHidden());
}

void GamepadsTest::aPadBacksOutOfTheFileDialog()
{
    const Sandbox files;
    GameRig rig(files);
    VirtualPad pad(rig);
    click(rig.window, "puzzles");
    const auto open = [] {
        press(Qt::Key_O);
        QCoreApplication::processEvents();
    };
    withDialogs(open, {[&pad](QDialog& dialog) {
                    pad.tap({padB});
                    require(dialog.isHidden(), u"the dialog is still open"_s);
                }});
    QVERIFY(rig.shows<game::PackScreen>());
}

void GamepadsTest::aPadWithoutAMappingIsNamedOnceAndBlocksNoOther()
{
    const Sandbox files;
    for (const bool isNews : {true, false}) {
        GameRig rig(files);
        rig.window.gamepads().poll();
        const int wheel = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_WHEEL, 1, 2, 0);
        const VirtualPad pad(rig);
        QCOMPARE(rig.notice().contains(u"mapping"), isNews);
        QVERIFY(rig.window.gamepads().isConnected(0));
        SDL_JoystickDetachVirtual(wheel);
    }
}

const bool gamepadsAdded = addSuite<GamepadsTest>("gamepads");

} // namespace chainfall::test

#include "gamepads_test.moc"
