#pragma once

#include "model/tick.h"

namespace chainfall::stack {

/// What the riser sees of the board at the start of a tick.
struct RiseConditions {
    bool disturbed = false; ///< A swap was accepted, or the board was lately busy.
    bool topped = false;
    bool slabFalling = false;
};

/// A column is in danger from here up.
inline constexpr int dangerRow = visibleRows - 2;

/// The clocks that push the stack up and hold it still, and the health that a topped board drains.
class Riser {
public:
    static constexpr int stepsInRow = 16;

    explicit Riser(const Level& level);

    void askForRaise() { raising_ = true; }
    /// Runs the stop clock and the rise. Returns whether a row enters.
    bool step(const Tick& tick, const RiseConditions& board);
    void noteMatch(int clearTime, int stopTime);
    /// Runs the shake clock. `asked` is what the slabs that landed in this tick ask for.
    void shake(int asked);
    /// Runs all clocks for ticks in which the board is busy and no slab lands.
    void idle(int ticks);

    int sixteenths() const { return sixteenths_; }
    int clearTime() const { return clearTime_; }
    int stopTime() const { return stopTime_; }
    int shakeTime() const { return shakeTime_; }
    int peakShakeTime() const { return peakShakeTime_; }
    int counter() const { return counter_; }
    int health() const { return health_; }
    bool raising() const { return raising_; }
    bool toppedOut() const { return toppedOut_; }

    bool operator==(const Riser&) const = default;

private:
    void runStopClock(int ticks);
    void runShakeClock(int ticks);
    bool rise(const Tick& tick, const RiseConditions& board);
    bool moveUp();

    int counter_;
    int health_;
    int stopTime_;
    int shakeTime_;
    int peakShakeTime_;
    int clearTime_ = 0;
    int sixteenths_ = 0;
    bool raising_ = false;
    bool toppedOut_ = false;
};

/// The speed of a rising level at a tick.
int speedAt(const Level& level, int tick);

} // namespace chainfall::stack
