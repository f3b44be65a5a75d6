#include "game/pads/pad_finder.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace chainfall::game {
namespace {

std::optional<PadButton> padButtonOf(int sdlButton)
{
    static constexpr std::array<std::pair<int, PadButton>, 14> buttons{{
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down},
        {SDL_CONTROLLER_BUTTON_A, PadButton::A},
        {SDL_CONTROLLER_BUTTON_B, PadButton::B},
        {SDL_CONTROLLER_BUTTON_X, PadButton::X},
        {SDL_CONTROLLER_BUTTON_Y, PadButton::Y},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftShoulder},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightShoulder},
        {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::LeftStick},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::RightStick},
        {SDL_CONTROLLER_BUTTON_START, PadButton::Start},
        {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
    }};
    for (const auto& [sdl, own] : buttons) {
        if (sdl == sdlButton) {
            return own;
        }
    }
    return std::nullopt;
}

/// It reads events and not states, so that a press between two polls is not lost.
class SdlPadDriver : public PadDriver {
public:
    ~SdlPadDriver() override
    {
        for (const Place& place : places_) {
            SDL_GameControllerClose(place.pad);
        }
        SdlPadDriver::keepScreenAwake(false);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    void poll(Listener& listener) override
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        SDL_GameControllerUpdate(); // Pumping would take the desktop's events, which are Qt's.
#else
        SDL_PumpEvents(); // Also sends what SDL has to say on its own connection to the display.
#endif
        for (SDL_Event event;
             SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
            if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
                reportButton(event.cbutton, listener);
            } else if (event.type == SDL_CONTROLLERAXISMOTION) {
                reportAxis(event.caxis, listener);
            }
        }
        for (int index = 0; index < playerCount; ++index) {
            followPlug(index, listener);
        }
    }

    /// SDL holds off the screen saver for as long as its video runs. SDL_EnableScreenSaver is no
    /// way to end that: on X11 without a session's D-Bus service, it does nothing.
    void keepScreenAwake(bool isKept) override
    {
        if (std::exchange(hasVideo_, false)) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
        }
        hasVideo_ = isKept && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    }

private:
    struct Place {
        SDL_GameController* pad = nullptr;
        QPointF tilt;
    };

    std::optional<int> placeOf(SDL_JoystickID id) const
    {
        const SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        for (int index = 0; pad && index < playerCount; ++index) {
            if (places_[index].pad == pad) {
                return index;
            }
        }
        return std::nullopt;
    }

    void reportButton(const SDL_ControllerButtonEvent& event, Listener& listener) const
    {
        const std::optional<int> index = placeOf(event.which);
        const std::optional<PadButton> button = padButtonOf(event.button);
        if (index && button) {
            listener.noteButton(*index, *button, event.state == SDL_PRESSED);
        }
    }

    void reportAxis(const SDL_ControllerAxisEvent& event, Listener& listener)
    {
        const std::optional<int> index = placeOf(event.which);
        if (!index) {
            return;
        }
        const qreal value = static_cast<qreal>(event.value) / SDL_JOYSTICK_AXIS_MAX;
        QPointF& tilt = places_[*index].tilt;
        switch (event.axis) {
        case SDL_CONTROLLER_AXIS_LEFTX:
            tilt.setX(value);
            return listener.noteStick(*index, tilt);
        case SDL_CONTROLLER_AXIS_LEFTY:
            tilt.setY(value);
            return listener.noteStick(*index, tilt);
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
            return reportTrigger(*index, PadButton::LeftTrigger, value, listener);
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
            return reportTrigger(*index, PadButton::RightTrigger, value, listener);
        default:
            return;
        }
    }

    /// Halfway, it stays as it was, so that a slow squeeze is one press.
    static void reportTrigger(int index, PadButton trigger, qreal pull, Listener& listener)
    {
        if (pull < 0.35 || pull > 0.65) {
            listener.noteButton(index, trigger, pull > 0.5);
        }
    }

    void followPlug(int index, Listener& listener)
    {
        Place& place = places_[index];
        if (place.pad && SDL_GameControllerGetAttached(place.pad) == SDL_FALSE) {
            SDL_GameControllerClose(std::exchange(place, {}).pad);
            listener.notePlug(index, false);
        } else if (const auto id =
                       place.pad ? std::nullopt : finder_.openOne(unusedDevices(), listener)) {
            place.pad = SDL_GameControllerFromInstanceID(*id);
            listener.notePlug(index, true);
        }
    }

    static std::vector<PadFinder::Device> unusedDevices()
    {
        std::vector<PadFinder::Device> unused;
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            const auto open = [device]() -> std::optional<QString> {
                if (SDL_GameControllerOpen(device)) {
                    return std::nullopt;
                }
                return QString::fromUtf8(SDL_GetError());
            };
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
            if (!SDL_GameControllerFromInstanceID(id)) {
                unused.push_back({id, QString::fromUtf8(SDL_JoystickNameForIndex(device)),
                                  SDL_IsGameController(device) == SDL_TRUE, open});
            }
        }
        return unused;
    }

    PadFinder finder_;
    std::array<Place, playerCount> places_;
    bool hasVideo_ = false;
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
    return std::make_unique<SdlPadDriver>();
}

} // namespace chainfall::game
