#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace chainfall {

/// Ticks 60 times a second whatever the display does, and sleeps while nobody needs it.
class Clock : public QObject {
    Q_OBJECT

public:
    enum class Drive { RealTime, Manual };

    explicit Clock(Drive drive = Drive::RealTime);

    /// Keeps the clock running for one more tick. Whoever still moves calls it on every tick.
    void wake();
    /// The same, for input: the next frame has a tick in it, even if that is a little early.
    void wakeForInput();
    bool isAwake() const { return (wanted_ && !suspended_) || pins_ > 0; }

    /// Frames are drawn about as often as the display shows them.
    void setRefreshRate(qreal hertz);
    /// No frames at all, as for a window that is out of sight.
    void setSuspended(bool suspended);

    /// While one exists the clock runs, wanted or not and seen or not: someone else is waiting.
    class Pin {
    public:
        explicit Pin(Clock& clock);
        ~Pin();
        Q_DISABLE_COPY_MOVE(Pin)

    private:
        Clock& clock_;
    };

    /// Runs the ticks that fall due in so much time, and has a frame drawn.
    void passTime(qreal seconds);
    /// Runs ticks at once, wanted or not. Tests drive a manual clock with these two.
    void advance(int ticks);

signals:
    void ticked();
    /// Time to draw. `fraction` is how much of the next tick has passed.
    void frameDue(qreal fraction);

private:
    void runTick();
    void startOrStopTimer();

    Drive drive_;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
    qreal owedTicks_ = 0; ///< Below zero after a tick that came early.
    int pins_ = 0;
    bool wanted_ = false;
    bool inputWaits_ = false;
    bool suspended_ = false;
};

} // namespace chainfall
