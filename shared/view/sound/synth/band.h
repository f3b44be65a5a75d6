#pragma once

#include "view/sound/synth/voice.h"

#include <vector>

namespace chainfall::sound {

/// Notes that sound together. When there are too many, the oldest give way.
class Band {
public:
    void start(const Note& note);
    void playOn(Stage& stage);
    void clear() { voices_.clear(); }
    bool isSilent() const { return voices_.empty(); }

private:
    std::vector<Voice> voices_;
    std::uint32_t started_ = 0;
};

} // namespace chainfall::sound
