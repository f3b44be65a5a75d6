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

    /// Runs ticks at once. Tests drive a manual clock with this.
    void advance(int ticks);

signals:
    void ticked();
    /// Time to draw. `fraction` is how much of the next tick has passed.
    void frameDue(qreal fraction);

private:
    void catchUp();

    Drive drive_;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
    qreal owedTicks_ = 0;
    bool wanted_ = false;
};

} // namespace chainfall
