#pragma once

#include "view/sound/synth/block.h"

#include <algorithm>

namespace chainfall::sound {

/// A value that walks to its goal.
class Fader {
public:
    /// `seconds` is what a change by 1 takes.
    Fader(float value, float seconds) : value_(value), goal_(value), pace_(blockSeconds / seconds)
    {
    }

    void aimAt(float goal) { goal_ = goal; }
    void arrive() { value_ = goal_; }
    /// Moves on by a block.
    Ramp advance()
    {
        const float before = value_;
        value_ = std::clamp(goal_, value_ - pace_, value_ + pace_);
        return {before, value_};
    }
    bool isOff() const { return value_ == 0 && goal_ == 0; }

private:
    float value_;
    float goal_;
    float pace_;
};

} // namespace chainfall::sound
