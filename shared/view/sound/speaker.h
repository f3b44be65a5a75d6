#pragma once

#include "options/volumes.h"

namespace chainfall {

enum class Sound {
    Cursor,
    PickUp,
    LetGo,
    Swap,
    Refuse,
    Land,
    Match,
    Pop,
    Combo,
    Chain,
    SlabLand,
    SlabBreak,
    Uncover,
    Row,
    Stop,
    Danger,
    Shuffle,
    Attack,
    Countdown,
    Go,
    Undo,
    Hint,
    Win,
    Star,
    Lose,
    Fanfare,
    Focus,
    Choose,
    Back,
    Pause,
    LastSeconds,
    Splinter,
    Snap,
    Wipe,
    Creep,
    AcornOut,
    NewPower,
    Sweep,
    Burst,
    Prism,
    Pair,
};
constexpr int soundCount = static_cast<int>(Sound::Pair) + 1;

/// One playing of an effect.
struct Cue {
    Sound sound;
    int step = 0; ///< How far the pitch has climbed, in notes of the scale.
    float pan = 0; ///< From -1 (left) to 1 (right).
    float delay = 0; ///< In seconds.

    bool operator==(const Cue&) const = default;
};

enum class Music { None, Menus, Puzzles, Action };

/// Where sound goes. This one is silent. Every call is cheap, and is made on the GUI thread.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;

    virtual void play(const Cue& /*cue*/) { }
    /// Fades to another piece. Setting the same one again changes nothing.
    virtual void setMusic(Music /*music*/) { }
    /// Speeds up the action music.
    virtual void setHurry(bool /*hurry*/) { }
    virtual void setVolumes(const Volumes& /*volumes*/) { }
};

/// The speaker in use, or a silent one.
Speaker& speaker();

/// Puts a speaker in use for as long as this lives, and then the one before it again.
class SpeakerInUse {
public:
    explicit SpeakerInUse(Speaker& used);
    SpeakerInUse(const SpeakerInUse&) = delete;
    SpeakerInUse& operator=(const SpeakerInUse&) = delete;
    ~SpeakerInUse();

private:
    Speaker* previous_;
};

} // namespace chainfall
