#include "view/sound/music/player.h"

#include <utility>

namespace chainfall::sound {

Player::Player(Score score) : score_(std::move(score)) { }

void Player::settle()
{
    fade_.arrive();
    pace_.arrive();
    band_.clear();
}

void Player::playOn(Stage& stage)
{
    if (isSilent()) {
        return;
    }
    startDueNotes();
    Stage own;
    band_.playOn(own);
    // This curve keeps the sum of two pieces about as loud as one.
    const Ramp fade = fade_.advance();
    const Ramp gain{fade.from * (2 - fade.from), fade.to * (2 - fade.to)};
    addScaled(stage.direct.left, own.direct.left, gain);
    addScaled(stage.direct.right, own.direct.right, gain);
    addScaled(stage.room, own.room, gain);
    if (isSilent()) {
        settle();
    }
}

void Player::startDueNotes()
{
    const double beatsPerSecond = score_.beatsPerMinute / 60.0 * pace_.advance().to;
    beat_ += beatsPerSecond * blockSeconds;
    if (beat_ >= score_.beats && next_ == score_.notes.size()) {
        beat_ -= score_.beats;
        next_ = 0;
    }
    for (; next_ < score_.notes.size() && score_.notes[next_].beat <= beat_; ++next_) {
        const ScoreNote& note = score_.notes[next_];
        const auto seconds = static_cast<float>(note.beats / beatsPerSecond);
        band_.start({note.seat.timbre, note.pitch, seconds, note.seat.level, note.seat.pan});
    }
}

} // namespace chainfall::sound
