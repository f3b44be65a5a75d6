#pragma once

#include "view/sound/music/score.h"
#include "view/sound/synth/band.h"
#include "view/sound/synth/fader.h"

namespace chainfall::sound {

/// Plays a score round and round. Notes ring on across the end, so the loop has no seam.
class Player {
public:
    explicit Player(Score score);

    /// Fades in or out. It goes on later from where it fell silent.
    void setPlaying(bool playing) { fade_.aimAt(playing ? 1 : 0); }
    /// Moves smoothly to a multiple of the written tempo.
    void setPace(float pace) { pace_.aimAt(pace); }
    /// Ends a fade and all notes at once, for when nobody can hear it.
    void settle();
    bool isSilent() const { return fade_.isOff(); }

    void playOn(Stage& stage);

private:
    void startDueNotes();

    Score score_;
    Band band_;
    Fader fade_{0, 0.8F};
    Fader pace_{1, 4};
    double beat_ = 0;
    std::size_t next_ = 0;
};

} // namespace chainfall::sound
