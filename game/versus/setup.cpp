#include "game/versus/setup.h"

#include <QJsonObject>

namespace chainfall::game {
namespace {

QStringList deviceWords()
{
    return QStringLiteral("leftKeys rightKeys mouse gamepad1 gamepad2 computer").split(u' ');
}

struct Binding {
    Qt::Key key;
    Device half;
    Command command;
};

constexpr std::array bindings{
    Binding{Qt::Key_A, Device::LeftKeys, Command::Left},
    Binding{Qt::Key_D, Device::LeftKeys, Command::Right},
    Binding{Qt::Key_W, Device::LeftKeys, Command::Up},
    Binding{Qt::Key_S, Device::LeftKeys, Command::Down},
    Binding{Qt::Key_Space, Device::LeftKeys, Command::Act},
    Binding{Qt::Key_X, Device::LeftKeys, Command::Raise},
    Binding{Qt::Key_Left, Device::RightKeys, Command::Left},
    Binding{Qt::Key_Right, Device::RightKeys, Command::Right},
    Binding{Qt::Key_Up, Device::RightKeys, Command::Up},
    Binding{Qt::Key_Down, Device::RightKeys, Command::Down},
    Binding{Qt::Key_Return, Device::RightKeys, Command::Act},
    Binding{Qt::Key_Enter, Device::RightKeys, Command::Act},
    Binding{Qt::Key_Backspace, Device::RightKeys, Command::Raise},
};

} // namespace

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

QString Side::howToPlay() const
{
    switch (device) {
    case Device::LeftKeys:
        return tr("W A S D move · Space swaps · X raises");
    case Device::RightKeys:
        return tr("Arrows move · Enter swaps · Backspace raises");
    case Device::Mouse:
        return tr("Drag a block · Click the waiting row to raise");
    case Device::FirstPad:
    case Device::SecondPad:
        return tr("D-pad moves · A swaps · Shoulders raise");
    case Device::Computer:
        break;
    }
    return tr("The computer, at strength %1 of %2").arg(strength).arg(strengthNames().size());
}

QStringList Side::deviceNames()
{
    return {tr("Keys: W A S D"), tr("Keys: arrows"), tr("Mouse"),
            tr("Gamepad 1"),     tr("Gamepad 2"),    tr("Computer")};
}

QStringList Side::strengthNames()
{
    return {tr("Novice"), tr("Casual"), tr("Skilled"), tr("Expert"), tr("Master")};
}

Setup setupFrom(const QJsonArray& sides)
{
    Setup setup;
    setup[0].device = Device::RightKeys;
    for (int index = 0; index < std::ssize(setup); ++index) {
        const QJsonValue stored = sides.at(index);
        Side& side = setup[index];
        if (const auto device = deviceWords().indexOf(stored[u"device"].toString()); device >= 0) {
            side.device = static_cast<Device>(device);
        }
        side.strength = std::clamp(stored[u"strength"].toInt(side.strength), 1,
                                   static_cast<int>(Side::strengthNames().size()));
        side.tempo = std::clamp(stored[u"tempo"].toInt(side.tempo), 1, highestTempo);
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

std::optional<KeyMeaning> meaningOfKey(const Setup& setup, int key)
{
    for (const int side : {0, 1}) {
        const bool isAlone = setup[side].usesKeys() && !setup[1 - side].usesKeys();
        for (const Binding& binding : bindings) {
            if (binding.key == key && (isAlone || setup[side].device == binding.half)) {
                return KeyMeaning{side, binding.command};
            }
        }
    }
    return std::nullopt;
}

} // namespace chainfall::game
