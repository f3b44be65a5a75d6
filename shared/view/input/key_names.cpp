#include "view/input/key_names.h"

#include "options/options.h"
#include "view/art/redraw.h"

#include <QKeySequence>

namespace chainfall {
namespace {

std::optional<int>& lastPad()
{
    static std::optional<int> pad;
    return pad;
}

} // namespace

QString nameOf(Command command)
{
    const QStringList names{
        KeyNames::tr("Left"),     KeyNames::tr("Right"),       KeyNames::tr("Up"),
        KeyNames::tr("Down"),     KeyNames::tr("Swap"),        KeyNames::tr("Raise"),
        KeyNames::tr("Undo"),     KeyNames::tr("Redo"),        KeyNames::tr("Restart"),
        KeyNames::tr("Hint"),     KeyNames::tr("Pause"),       KeyNames::tr("Next level"),
        KeyNames::tr("Read row"), KeyNames::tr("Read column"), KeyNames::tr("Read board"),
        KeyNames::tr("Read goal")};
    return names.at(static_cast<int>(command));
}

/// As they are printed on the pad.
QString nameOf(PadButton button)
{
    const QString names = QStringLiteral("← → ↑ ↓ A B X Y LB RB LT RT LS RS Start Back");
    return names.split(u' ').at(static_cast<int>(button));
}

QString nameOfKey(int key)
{
    const QList<int> arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    if (const auto index = arrows.indexOf(key); index >= 0) {
        return nameOf(static_cast<PadButton>(index));
    }
    // Qt's own names for these two are not what is printed on them, in every language.
    if (key == Qt::Key_Return || key == Qt::Key_Backspace) {
        return key == Qt::Key_Return ? KeyNames::tr("Enter", "the key") : KeyNames::tr("Backspace");
    }
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString boundNameOf(Slot slot)
{
    const Bindings::Code code = options().bindings.pressedFor(slot);
    if (!code) {
        return {};
    }
    return slot.device == Slot::Device::Keys ? nameOfKey(*code)
                                             : nameOf(static_cast<PadButton>(*code));
}

QString directionsNameOf(Slot::Device device, int player)
{
    QStringList names;
    for (const Command direction : {Command::Up, Command::Left, Command::Down, Command::Right}) {
        names << boundNameOf({device, player, direction});
    }
    QString all = names.join(u' ').trimmed();
    if (all != QStringLiteral("↑ ← ↓ →")) {
        return all;
    }
    return device == Slot::Device::Keys ? KeyNames::tr("Arrows") : KeyNames::tr("D-pad");
}

std::optional<int> padInUse()
{
    return lastPad();
}

void setPadInUse(std::optional<int> pad)
{
    if (std::exchange(lastPad(), pad) != pad) {
        redrawAllWindows();
    }
}

QString promptFor(Command command)
{
    if (const auto pad = padInUse()) {
        return boundNameOf({Slot::Device::Pad, *pad, command});
    }
    const QString first = boundNameOf({Slot::Device::Keys, 0, command});
    return first.isEmpty() ? boundNameOf({Slot::Device::Keys, 1, command}) : first;
}

QString promptForDirections()
{
    if (const auto pad = padInUse()) {
        return directionsNameOf(Slot::Device::Pad, *pad);
    }
    QStringList sets{directionsNameOf(Slot::Device::Keys, 1),
                     directionsNameOf(Slot::Device::Keys, 0)};
    sets.removeAll(QString());
    return sets.join(QStringLiteral(" / "));
}

} // namespace chainfall
