// An easy stroll in C major, lightly swung.

#include "view/sound/music/pieces.h"
#include "view/sound/synth/instruments.h"

namespace chainfall::sound {

Piece menusPiece()
{
    using namespace instruments;
    const Seat tune{&vibes, 0.21F, 0.1F};
    const Seat singer{&flute, 0.15F, -0.1F};
    const Seat mallets{&marimba, 0.27F, 0.15F};
    const Seat sparkle{&musicBox, 0.09F, 0.5F};
    const Seat keys{&piano, 0.062F, -0.4F};
    const Seat bass{&softBass, 0.2F};

    const Part comping{keys, "* - - * - - . . | . * - - . * - ."};
    const Part stabs{keys, ". . * . . . * . | . . * . . * . ."};
    const Part ripple{{&harp, 0.085F, -0.45F}, "1 2 3 4 3 2 4 3"};
    const Part pad{{&strings, 0.026F, 0.6F}, "* *"};
    const Part stroll{bass, "r - - f r - f . | r - - r f - r ."};
    const Part longBass{bass, "r - - - r - - f"};
    const Part shake{{&shaker, 0.07F, 0.4F}, "x . X x x . X x"};
    const Part pulse{{&kick, 0.17F, 0, -27}, "X . . x X . . ."};
    const Part rim{{&woodBlock, 0.1F, -0.3F, 19}, ". . X . . . X . | . . X . . x . x"};

    const auto* askChords = "Cmaj7 | Em7 | Fmaj7 | G | Em7 | Am7 | Dm7 | Gsus G";
    const auto* ask = ".  E5 G5 A5 G5 -  E5 C5 | D5 -  E5 B4 -  -  .  .  |"
                      ".  C5 E5 F5 E5 -  C5 A4 | B4 -  C5 D5 -  -  .  .  |"
                      ".  E5 G5 A5 B5 -  G5 E5 | C6 -  B5 A5 -  -  E5 G5 |"
                      "F5 -  -  E5 D5 -  A4 C5 | D5 -  -  -  -  -  .  .  ";
    const auto* answerChords = "Cmaj7 | Em7 | Fmaj7 | E7 | Am7 | D7 | Dm7 Gsus | C";
    const auto* answer = ".  E5 G5 A5 G5 -  E5 C5 | D5 -  E5 B4 -  -  .  .  |"
                         ".  C5 E5 F5 E5 -  C5 A4 | B4 -  D5 E5 -  -  .  .  |"
                         ".  E5 A5 B5 C6 -  B5 A5 | A5 -  F#5 D5 - -  .  E5 |"
                         "F5 -  A5 F5 E5 -  D5 -  | C5 -  -  -  -  -  .  .  ";
    const auto* echoes = ".  .  .  .  .  .  .  .  | .  .  .  .  .  G5 B5 D6 |"
                         "C6 -  -  -  .  .  .  .  | .  .  .  .  .  G#5 B5 D6 |"
                         "E6 -  -  -  .  .  .  .  | .  .  .  .  A5 C6 D6 -  |"
                         ".  .  .  .  .  .  .  .  | .  .  E6 D6 C6 G5 E5 G5 ";
    const auto* bridgeChords = "Fmaj7 | G | Em7 | Am7 | Dm7 | Em7 | Fmaj7 Fm6 | Gsus G";
    const auto* bridge = "A5 -  -  -  -  -  G5 A5 | B5 -  -  D6 -  -  B5 -  |"
                         "G5 -  -  -  -  -  E5 G5 | A5 -  -  C6 -  -  A5 -  |"
                         "F5 -  -  -  -  E5 F5 A5 | G5 -  -  -  -  E5 G5 B5 |"
                         "C6 -  -  A5 Ab5 - -  F5 | G5 -  -  -  -  -  .  .  ";
    const auto* gameChords = "Am7 | D7 | Am7 | D7 | Dm7 | Em7 | Fmaj7 | Gsus G";
    const auto* game = "A4 C5 E5 G5 .  E5 G5 .  | A5 .  F#5 D5 . .  .  .  |"
                       "A4 C5 E5 G5 .  E5 G5 A5 | C6 .  A5 F#5 . D5 .  .  |"
                       "D5 F5 A5 C6 .  A5 F5 .  | E5 G5 B5 D6 .  B5 G5 .  |"
                       "A5 .  C6 E6 .  C6 A5 .  | G5 .  D5 C5 B4 .  G4 .  ";
    const auto* opening = ".  E5 G5 A5 G5 -  -  -  | .  .  .  .  .  .  .  .  |"
                          ".  E5 G5 B5 G5 -  -  -  | A5 -  -  -  D5 -  -  -  ";

    return {
        .beatsPerMinute = 106,
        .beatsInBar = 4,
        .swing = 0.1F,
        .sections = {
            {"Cmaj7 | Fmaj7 | Cmaj7 | Fmaj7 G", {{sparkle, opening}, comping, longBass, pad}},
            {askChords, {{tune, ask}, comping, stroll, shake}},
            {answerChords, {{tune, answer}, comping, stroll, shake, pulse, rim}},
            {bridgeChords, {{singer, bridge}, ripple, pad, longBass, shake}},
            {answerChords, {{tune, answer}, {sparkle, echoes}, comping, stroll, shake, pulse, rim}},
            {gameChords, {{mallets, game}, stabs, stroll, pulse, rim}},
            {askChords, {{singer, ask}, ripple, stabs, stroll, shake, pulse}},
            {answerChords,
             {{singer, answer}, {sparkle, echoes}, comping, pad, stroll, shake, pulse, rim}},
        }};
}

} // namespace chainfall::sound
