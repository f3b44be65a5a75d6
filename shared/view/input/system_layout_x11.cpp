#include "view/input/system_layout.h"

#include <QGuiApplication>

#include <xkbcommon/xkbcommon-x11.h>

namespace chainfall {
namespace {

template <typename Handle>
auto owned(Handle* handle, void (*release)(Handle*))
{
    return std::unique_ptr<Handle, decltype(release)>(handle, release);
}

KeyLayout layoutOf(xkb_keymap* keymap, xkb_state* state)
{
    KeyLayout layout;
    for (int code = 0; code <= KeyLayout::lastCode; ++code) {
        const std::optional<int> place = KeyLayout::placeOfCode(code);
        const xkb_keycode_t key = code + xkbCodeOffset;
        const xkb_keysym_t* symbols = nullptr;
        const int count = xkb_keymap_key_get_syms_by_level(
            keymap, key, xkb_state_key_get_layout(state, key), 0, &symbols);
        const char32_t letter = count == 1 ? xkb_keysym_to_utf32(*symbols) : 0;
        if (place && letter != 0) {
            layout.put(static_cast<int>(QChar::toUpper(letter)), *place);
        }
    }
    return layout;
}

} // namespace

std::optional<KeyLayout> systemKeyLayout()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    xcb_connection_t* connection = x11 ? x11->connection() : nullptr;
    const int device = connection ? xkb_x11_get_core_keyboard_device_id(connection) : -1;
    if (device < 0) {
        return std::nullopt;
    }
    const auto context = owned(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const auto keymap = owned(xkb_x11_keymap_new_from_device(context.get(), connection, device,
                                                             XKB_KEYMAP_COMPILE_NO_FLAGS),
                              xkb_keymap_unref);
    if (!keymap) {
        return std::nullopt;
    }
    const auto state =
        owned(xkb_x11_state_new_from_device(keymap.get(), connection, device), xkb_state_unref);
    return state ? std::optional(layoutOf(keymap.get(), state.get())) : std::nullopt;
}

} // namespace chainfall
