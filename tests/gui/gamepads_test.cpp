#include "game/versus/versus_screen.h"
#include "tests/gui/rigs/game_rig.h"

#include <SDL.h>

namespace chainfall::test {

class GamepadsTest : public QObject {
    Q_OBJECT

private slots:
    static void twoPadsArePluggedInPlayAndPauseWhenOneIsPulledOut();
};

namespace {

/// SDL must be running.
class VirtualPad {
public:
    VirtualPad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, buttonCount, 0)))
    {
        require(joystick_ != nullptr, QString::fromUtf8(SDL_GetError()));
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
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(SDL_GameControllerButton button)
    {
        SDL_JoystickSetVirtualButton(joystick_, button, 1);
    }
    void tiltDown()
    {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    }

private:
    static constexpr int buttonCount = 15;

    SDL_Joystick* joystick_;
};

} // namespace

void GamepadsTest::twoPadsArePluggedInPlayAndPauseWhenOneIsPulledOut()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "versus");
    if (SDL_NumJoysticks() > 0) {
        QSKIP("A real gamepad would take the first place.");
    }
    rig.choose("left.device", u"Gamepad 2"_s);
    rig.choose("right.device", u"Gamepad 1"_s);
    QCOMPARE(rig.screen<game::VersusScreen>().obstacle(), u"Plug in gamepad 2."_s);
    VirtualPad first;
    std::optional<VirtualPad> second(std::in_place);
    QVERIFY(eventually([&] { return visible(rig.window, "start").isEnabled(); }));
    second->hold(SDL_CONTROLLER_BUTTON_START);
    QVERIFY(eventually([&] { return rig.shows<game::VersusView>(); }));

    auto& view = rig.screen<game::VersusView>();
    rig.clock.advance(Game::countdownTicks);
    const auto comesTrue = [&](const auto& condition) {
        return eventually([&] {
            rig.clock.advance(1);
            return condition();
        });
    };
    const auto cursor = [&](int side) { return view.well(side).pointing().cursor.value().at; };
    first.tiltDown();
    second->hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    QVERIFY(comesTrue([&] { return cursor(1) == at("c1") && cursor(0).column == 0; }));
    first.hold(SDL_CONTROLLER_BUTTON_A);
    QVERIFY(comesTrue([&] { return view.duel().game(1).tally().moves == 1; }));
    second->hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    QVERIFY(comesTrue([&] { return view.duel().game(0).stack().riser().raising(); }));
    QCOMPARE(view.duel().game(0).tally().moves, 0);

    second.reset();
    QVERIFY(eventually([&] { return view.banner().isVisible(); }));
    first.hold(SDL_CONTROLLER_BUTTON_START);
    QVERIFY(eventually([&] { return view.banner().isHidden(); }));
}

const bool gamepadsAdded = addSuite<GamepadsTest>("gamepads");

} // namespace chainfall::test

#include "gamepads_test.moc"
