#pragma once

#include "view/clock.h"

#include <functional>

namespace chainfall {

/// So many ticks of a game for so many of the clock's.
struct Speed {
    int ticks = 1;
    int per = 1;
};

/// Decides when a game's ticks are played: solo, in Versus, in a replay or in the editor. It owns
/// pausing, speed, the wait between an end and its result, and what leaving does.
class PlayLoop : public QObject {
    Q_OBJECT

public:
    /// All that it needs to know of what it runs.
    struct State {
        bool isInSight = true;
        bool runsOnClock = true;
        bool hasBegun = true;
        bool isOver = false;
        bool isMoving = true; ///< The game itself.
        bool isLively = false; ///< Anything else that needs ticks, such as effects or held keys.
    };

    PlayLoop(Clock& clock, std::function<State()> state, std::function<void()> playTick);

    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    Speed speed() const { return speed_; }
    void setSpeed(Speed speed);
    /// Stops time, with the board in view, until `noteInput`.
    void holdUntilInput() { held_ = true; }
    bool isHeld() const { return held_; }
    void noteInput();
    /// Whether time is running against the player.
    bool isPressing() const;

    /// Plays one tick now, paused or not.
    void playOneTick();
    /// The game is suddenly somewhere else. If that is an end, its result is due at once.
    void noteJump();
    /// The player asks to leave. One slip must not do that to a game on the clock, so the first
    /// pauses it, or brings on its result, and the answer is no.
    bool allowsLeaving();

signals:
    /// Time to draw. `fraction` is how much of the game's next tick has passed.
    void frameDue(qreal fraction);
    /// At the very tick of the end, before `ticked`.
    void ended();
    void ticked();
    /// A moment after each end.
    void resultDue();
    void pausedOrResumed();

private:
    bool isStopped() const { return paused_ || held_; }
    void onClockTick();
    void awaitResult(const State& state);

    Clock& clock_;
    std::function<State()> state_;
    std::function<void()> playTick_;
    Speed speed_;
    int owed_ = 0; ///< In parts of a tick, of which there are `speed_.per`.
    std::optional<int> ticksUntilResult_;
    bool paused_ = false;
    bool held_ = false;
};

} // namespace chainfall
