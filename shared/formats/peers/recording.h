#pragma once

// Panel Attack's solutions, which record the state of the pad in every frame.

#include "formats/fields/field.h"
#include "formats/peers/pad.h"

namespace chainfall::peers {

/// Turns the recordings of one file into timed moves. A few bytes can ask for hours of play, so
/// each puzzle adds to an allowance of frames, and the time for a file grows only with its size.
class RecordingReader {
public:
    /// The moves, if they win the level. Otherwise there are none, and a warning says why.
    Moves read(const Field& recording, const Level& level);
    /// Gives the level its solution, and the tempo of Panel Attack's puzzles if it wins at that.
    /// Otherwise the level keeps its own tempo, at which the recording is tried too.
    void readInto(Level& level, const Field& recording);

private:
    /// Returns whether the recording wins at one of the tempos. The level then has both.
    bool convert(const Field& recording, Level& level, std::initializer_list<int> tempos);

    static constexpr int framesAtFirst = 60 * 60 * ticksPerSecond;
    static constexpr int framesForEach = 30 * ticksPerSecond;

    qint64 framesLeft_ = framesAtFirst;
};

} // namespace chainfall::peers
