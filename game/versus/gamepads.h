#pragma once

#include "game/versus/pad_driver.h"

#include <QObject>
#include <QTimer>

namespace chainfall::game {

/// Watches the gamepads for as long as it lives. Pads count from 0.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();

    bool areSupported() const { return driver_ != nullptr; }
    bool isConnected(int pad) const { return states_.at(pad).connected; }

signals:
    void pressed(int pad, chainfall::Command command);
    void released(int pad, chainfall::Command command);
    void startPressed();
    void pluggedOrUnplugged();

private:
    void poll();
    void report(int pad, const PadState& before, const PadState& now);

    std::unique_ptr<PadDriver> driver_;
    std::array<PadState, padCount> states_;
    QTimer timer_;
};

/// Lets a pad work buttons and choosers, by giving the widget with the focus the matching key.
void steerFocus(Command command);

} // namespace chainfall::game
