#pragma once

#include "game/pads/pad_driver.h"

#include <QObject>
#include <QTimer>

#include <bitset>

namespace chainfall::game {

/// The gamepads, as presses and releases. Pads count from 0. A desktop does not take a press for a
/// sign of life, so each keeps the screen awake for five minutes.
class Gamepads : public QObject, private PadDriver::Listener {
    Q_OBJECT

public:
    Gamepads();

    /// Polls from now on: often while there is a pad, and seldom while there is none.
    void watch();
    /// The first poll starts the driver, which can take a while.
    void poll();

    bool areSupported() const { return !isStarted_ || driver_; }
    bool isConnected(int pad) const { return pads_.at(pad).isConnected; }

signals:
    void changed(int pad, chainfall::PadButton button, bool pressed);
    void plugged(int pad, bool isIn);
    /// Without a cause, the device has no mapping.
    void foundUnusable(const QString& name, const QString& cause);

private:
    struct Pad {
        bool isConnected = false;
        std::bitset<padButtonCount> held;
        std::optional<PadButton> leaning; ///< The direction that the stick holds.
    };

    void keepAwakeFor(int milliseconds);
    void notePlug(int pad, bool isIn) override;
    void noteButton(int pad, PadButton button, bool isDown) override;
    void noteStick(int pad, QPointF tilt) override;
    void noteUnusable(const QString& name, const QString& cause) override
    {
        emit foundUnusable(name, cause);
    }

    std::unique_ptr<PadDriver> driver_;
    bool isStarted_ = false;
    std::array<Pad, playerCount> pads_;
    int awakeMilliseconds_ = 0; ///< How much longer the screen is kept awake.
    QTimer timer_;
};

} // namespace chainfall::game
