#include "game/data/setup.h"

#include "view/input/key_names.h"

#include <QJsonObject>

namespace chainfall::game {
namespace {

QStringList deviceWords()
{
    return QStringLiteral("leftKeys rightKeys mouse gamepad1 gamepad2 computer").split(u' ');
}

QString controlsText(const QString& move, const QString& swap, const QString& raise)
{
    return Side::tr("Move: %1\nSwap: %2 · Raise: %3").arg(move, swap, raise);
}

QString controlsText(Slot::Device device, int player)
{
    return controlsText(directionsNameOf(device, player),
                        boundNameOf({device, player, Command::Act}),
                        boundNameOf({device, player, Command::Raise}));
}

} // namespace

std::optional<int> Side::keys() const
{
    if (device != Device::LeftKeys && device != Device::RightKeys) {
        return std::nullopt;
    }
    return device == Device::LeftKeys ? 0 : 1;
}

std::optional<int> Side::pad() const
{
    if (device != Device::FirstPad && device != Device::SecondPad) {
        return std::nullopt;
    }
    return device == Device::FirstPad ? 0 : 1;
}

QString Side::name(int index) const
{
    return device == Device::Computer ? strengthNames().value(strength - 1)
                                      : tr("Player %1").arg(index + 1);
}

QString Side::howToPlay(bool isAlone) const
{
    if (isAlone && keys()) {
        return controlsText(promptForDirections(), promptFor(Command::Act),
                            promptFor(Command::Raise));
    }
    if (keys()) {
        return controlsText(Slot::Device::Keys, *keys());
    }
    if (pad()) {
        return controlsText(Slot::Device::Pad, *pad());
    }
    if (device == Device::Mouse) {
        return tr("Drag a block · Click the waiting row to raise");
    }
    return tr("The computer, at strength %1 of %2").arg(strength).arg(strengthNames().size());
}

QStringList Side::deviceNames()
{
    const auto keysOf = [](int player) {
        return tr("Keys: %1").arg(directionsNameOf(Slot::Device::Keys, player));
    };
    return {keysOf(0), keysOf(1), tr("Mouse"), tr("Gamepad 1"), tr("Gamepad 2"), tr("Computer")};
}

QStringList Side::strengthNames()
{
    return {tr("Novice"), tr("Casual"), tr("Skilled"), tr("Expert"), tr("Master")};
}

Setup setupFrom(const QJsonArray& sides)
{
    Setup setup;
    setup[0].device = Device::LeftKeys;
    for (int index = 0; index < std::ssize(setup); ++index) {
        const QJsonValue stored = sides.at(index);
        Side& side = setup[index];
        if (const auto device = deviceWords().indexOf(stored[u"device"].toString()); device >= 0) {
            side.device = static_cast<Device>(device);
        }
        side.strength = std::clamp(stored[u"strength"].toInt(side.strength), 1,
                                   static_cast<int>(Side::strengthNames().size()));
        side.tempo = std::clamp(stored[u"tempo"].toInt(side.tempo), 1, ranges::tempo.high);
    }
    return setup;
}

QJsonArray jsonOf(const Setup& setup)
{
    QJsonArray sides;
    for (const Side& side : setup) {
        sides << QJsonObject{{"device", deviceWords().at(static_cast<int>(side.device))},
                             {"strength", side.strength},
                             {"tempo", side.tempo}};
    }
    return sides;
}

std::optional<int> lonePlayerOf(const Setup& setup)
{
    const bool leftIsComputer = setup[0].device == Device::Computer;
    if (leftIsComputer == (setup[1].device == Device::Computer)) {
        return std::nullopt;
    }
    return leftIsComputer ? 1 : 0;
}

std::optional<int> sideOf(const Setup& setup, Slot slot)
{
    if (const auto alone = lonePlayerOf(setup)) {
        return alone;
    }
    for (const int side : {0, 1}) {
        const bool hasAllKeys = setup[side].keys() && !setup[1 - side].keys();
        const bool hasKey = hasAllKeys || setup[side].keys() == slot.player;
        if (slot.device == Slot::Device::Keys ? hasKey : setup[side].pad() == slot.player) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace chainfall::game
