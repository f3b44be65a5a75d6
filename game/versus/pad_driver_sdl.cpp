#include "game/versus/pad_driver.h"

#include <SDL.h>

#include <algorithm>

namespace chainfall::game {
namespace {

PadState stateOfPad(SDL_GameController* pad)
{
    constexpr int halfTilt = SDL_JOYSTICK_AXIS_MAX / 2;
    const auto isDown = [pad](auto... buttons) {
        return ((SDL_GameControllerGetButton(pad, buttons) != 0) || ...);
    };
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);

    PadState state{true, {}, isDown(SDL_CONTROLLER_BUTTON_START)};
    const auto set = [&](Command command, bool held) {
        state.held.set(static_cast<std::size_t>(command), held);
    };
    set(Command::Left, isDown(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || x < -halfTilt);
    set(Command::Right, isDown(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || x > halfTilt);
    set(Command::Up, isDown(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -halfTilt);
    set(Command::Down, isDown(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > halfTilt);
    set(Command::Act, isDown(SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B));
    set(Command::Raise,
        isDown(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    return state;
}

class SdlPadDriver : public PadDriver {
public:
    ~SdlPadDriver() override
    {
        std::ranges::for_each(pads_, close);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    std::array<PadState, padCount> read() override
    {
        SDL_GameControllerUpdate();
        std::array<PadState, padCount> states;
        for (int place = 0; place < padCount; ++place) {
            SDL_GameController*& pad = pads_[place];
            if (!pad) {
                pad = openNewPad();
            } else if (SDL_GameControllerGetAttached(pad) == SDL_FALSE) {
                close(pad);
            }
            states[place] = pad ? stateOfPad(pad) : PadState();
        }
        return states;
    }

private:
    static SDL_GameController* openNewPad()
    {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
            if (SDL_IsGameController(device) == SDL_TRUE && !SDL_GameControllerFromInstanceID(id)) {
                return SDL_GameControllerOpen(device);
            }
        }
        return nullptr;
    }

    static void close(SDL_GameController*& pad)
    {
        if (pad) {
            SDL_GameControllerClose(pad);
            pad = nullptr;
        }
    }

    std::array<SDL_GameController*, padCount> pads_{};
};

} // namespace

std::unique_ptr<PadDriver> PadDriver::make()
{
    // SDL would otherwise swallow SIGINT and SIGTERM, and wait for a window of its own to have
    // focus.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetMainReady();
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        return nullptr;
    }
    // States are polled, so nobody would empty the event queue.
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    return std::make_unique<SdlPadDriver>();
}

} // namespace chainfall::game
