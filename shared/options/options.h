#pragma once

#include "options/bindings.h"
#include "options/theme_name.h"
#include "options/volumes.h"
#include "play/pace.h"

#include <QJsonObject>

namespace chainfall {

/// How the game looks, sounds and is handled. None of it changes a rule.
struct Options {
    static constexpr Range volumeRange{0, 100};
    static constexpr Range deadZoneRange{10, 90};

    ThemeName theme = ThemeName::Dusk;
    bool reducedMotion = false; ///< No shaking, flashing or particles.
    Volumes volumes;
    Bindings bindings;
    Repeat repeat;
    int deadZone = 50; ///< The percentage of a stick's travel that does nothing.
    AnimationSpeed animation = AnimationSpeed::Normal; ///< Where time does not count.
    bool largeText = false;

    bool operator==(const Options&) const = default;
};

/// The options in force. Like a desktop's palette, they hold for the whole program.
const Options& options();
/// Tells nobody. A program with windows calls `setOptions`.
void putInForce(const Options& chosen);

/// What is missing or makes no sense gets its default.
Options optionsFrom(const QJsonObject& stored);
QJsonObject jsonOf(const Options& chosen);

} // namespace chainfall
