#include "options/options.h"

namespace chainfall {
namespace {

Options& optionsInForce()
{
    static Options inForce;
    return inForce;
}

QStringList themeWords()
{
    return QStringLiteral("dusk daylight contrast retro").split(u' ');
}

QStringList speedWords()
{
    return QStringLiteral("slow normal fast").split(u' ');
}

void readNumber(const QJsonValue& stored, Range range, int& number)
{
    number = std::clamp(stored.toInt(number), range.low, range.high);
}

} // namespace

const Options& options()
{
    return optionsInForce();
}

void putInForce(const Options& chosen)
{
    optionsInForce() = chosen;
}

Options optionsFrom(const QJsonObject& stored)
{
    Options read;
    if (const auto index = themeWords().indexOf(stored[u"theme"].toString()); index >= 0) {
        read.theme = static_cast<ThemeName>(index);
    }
    if (const auto index = speedWords().indexOf(stored[u"animation"].toString()); index >= 0) {
        read.animation = static_cast<AnimationSpeed>(index);
    }
    read.reducedMotion = stored[u"reduceMotion"].toBool();
    read.largeText = stored[u"largeText"].toBool();
    readNumber(stored[u"effectsVolume"], Options::volumeRange, read.volumes.effects);
    readNumber(stored[u"musicVolume"], Options::volumeRange, read.volumes.music);
    read.volumes.muted = stored[u"mute"].toBool();
    read.bindings = bindingsFrom(stored[u"controls"].toArray());
    readNumber(stored[u"repeatDelay"], Repeat::delayRange, read.repeat.delay);
    readNumber(stored[u"repeatInterval"], Repeat::intervalRange, read.repeat.interval);
    readNumber(stored[u"deadZone"], Options::deadZoneRange, read.deadZone);
    return read;
}

QJsonObject jsonOf(const Options& chosen)
{
    return {{"theme", themeWords().at(static_cast<int>(chosen.theme))},
            {"animation", speedWords().at(static_cast<int>(chosen.animation))},
            {"reduceMotion", chosen.reducedMotion},
            {"largeText", chosen.largeText},
            {"effectsVolume", chosen.volumes.effects},
            {"musicVolume", chosen.volumes.music},
            {"mute", chosen.volumes.muted},
            {"controls", jsonOf(chosen.bindings)},
            {"repeatDelay", chosen.repeat.delay},
            {"repeatInterval", chosen.repeat.interval},
            {"deadZone", chosen.deadZone}};
}

} // namespace chainfall
