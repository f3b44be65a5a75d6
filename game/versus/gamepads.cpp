#include "game/versus/gamepads.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace chainfall::game {

Gamepads::Gamepads() : driver_(PadDriver::make())
{
    constexpr int pollMilliseconds = 8;
    if (driver_) {
        states_ = driver_->read();
        connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
        timer_.start(pollMilliseconds);
    }
}

void Gamepads::poll()
{
    const auto before = std::exchange(states_, driver_->read());
    for (int pad = 0; pad < padCount; ++pad) {
        report(pad, before[pad], states_[pad]);
    }
}

void Gamepads::report(int pad, const PadState& before, const PadState& now)
{
    for (int index = 0; index < commandCount; ++index) {
        if (now.held[index] && !before.held[index]) {
            emit pressed(pad, static_cast<Command>(index));
        } else if (!now.held[index] && before.held[index]) {
            emit released(pad, static_cast<Command>(index));
        }
    }
    if (now.start && !before.start) {
        emit startPressed();
    }
    if (now.connected != before.connected) {
        emit pluggedOrUnplugged();
    }
}

void steerFocus(Command command)
{
    static constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                     Qt::Key_Return};
    if (QWidget* focus = QApplication::focusWidget(); focus && command != Command::Raise) {
        QKeyEvent press(QEvent::KeyPress, keys.at(static_cast<int>(command)), Qt::NoModifier);
        QCoreApplication::sendEvent(focus, &press);
    }
}

} // namespace chainfall::game
