// A slow waltz that drifts between F, A minor and C, and leaves room to think.

#include "view/sound/music/pieces.h"
#include "view/sound/synth/instruments.h"

namespace chainfall::sound {

Piece puzzlesPiece()
{
    using namespace instruments;
    const Seat tune{&musicBox, 0.19F, 0.15F};
    const Seat singer{&flute, 0.13F, -0.1F};
    const Seat second{&flute, 0.075F, -0.35F};
    const Seat stars{&musicBox, 0.08F, 0.5F};
    const Seat strum{&harp, 0.095F, -0.35F};

    const Part rocking{strum, "f 1 2 3 4 2 | f 1 3 4 3 2"};
    const Part sparse{strum, ". 1 3 - 2 - | . 2 4 - 3 -"};
    const Part waltz{{&piano, 0.04F, 0.4F}, ". . * - * . | . . * - - ."};
    const Part pad{{&strings, 0.022F, 0.6F}, "*"};
    const Part bass{{&softBass, 0.17F}, "r"};

    const auto* askChords = "Fmaj7 | C/E | Dm7 | Am7 | Fmaj7 | C/E | Dm7 | Gsus";
    const auto* ask = "A5 -  -  -  G5 E5 | G5 -  -  -  C5 -  |"
                      "F5 -  -  -  E5 D5 | E5 -  -  -  -  -  |"
                      "A5 -  -  -  B5 C6 | G5 -  -  -  E5 -  |"
                      "F5 -  E5 -  C5 -  | D5 -  -  -  -  -  ";
    const auto* underAsk = "C5 -  -  -  -  -  | -  -  -  -  G4 -  |"
                           "A4 -  -  -  -  -  | C5 -  B4 -  A4 -  |"
                           "C5 -  -  -  -  -  | E5 -  D5 -  C5 -  |"
                           "A4 -  -  -  -  -  | G4 -  -  -  .  .  ";
    const auto* answerChords = "Fmaj7 | C/E | Dm7 | Am7 | Dm7 | Em7 | Gsus | C";
    const auto* answer = "A5 -  -  -  G5 E5 | G5 -  -  -  C6 -  |"
                         "D6 -  -  -  C6 A5 | C6 -  -  -  E5 -  |"
                         "A5 -  -  -  G5 F5 | G5 -  E5 -  B4 -  |"
                         "C5 -  -  -  D5 -  | C5 -  -  -  -  -  ";
    const auto* underAnswer = "C5 -  -  -  -  -  | E5 -  -  -  -  -  |"
                              "F5 -  -  -  -  -  | E5 -  D5 -  C5 -  |"
                              "-  -  -  -  A4 -  | B4 -  -  -  G4 -  |"
                              "-  -  -  -  F4 -  | E4 -  -  -  .  .  ";
    const auto* wanderChords = "Am7 | Em7 | Fmaj7 | C | Dm7 | Am7 | Bbmaj7 | G";
    const auto* wander = ".  .  A4 -  C5 E5 | D5 -  -  -  B4 -  |"
                         ".  .  A4 -  C5 F5 | E5 -  -  -  -  -  |"
                         ".  .  D5 -  F5 A5 | G5 -  -  -  E5 -  |"
                         "F5 -  -  -  E5 F5 | D5 -  -  -  -  .  ";
    const auto* climbChords = "Am7 | Em7 | F | C | Dm7 | Em7 | Fmaj7 | G";
    const auto* climb = ".  .  A4 -  C5 E5 | G5 -  -  -  E5 -  |"
                        ".  .  F5 -  A5 C6 | G5 -  -  -  E5 -  |"
                        "F5 -  -  -  E5 D5 | E5 -  G5 -  B5 -  |"
                        "A5 -  -  -  -  -  | G5 -  -  -  -  .  ";
    const auto* stillChords = "Fmaj7 | Cmaj7 | Fmaj7 | Cmaj7 | Bbmaj7 | Am7 | Dm7 | Gsus";
    const auto* still = "E6 -  C6 -  -  -  | .  .  B5 -  G5 -  |"
                        "A5 -  -  -  -  -  | .  .  .  .  .  .  |"
                        "D6 -  A5 -  -  -  | .  .  C6 -  G5 -  |"
                        "A5 -  -  -  -  -  | .  .  .  .  D5 G5 ";

    return {.beatsPerMinute = 84,
            .beatsInBar = 3,
            .swing = 0,
            .sections = {
                {"Fmaj7 | Cmaj7 | Fmaj7 | Gsus", {rocking, pad, bass}},
                {askChords, {{tune, ask}, sparse, bass}},
                {answerChords, {{tune, answer}, rocking, pad, bass}},
                {wanderChords, {{singer, wander}, waltz, bass}},
                {climbChords, {{singer, climb}, waltz, sparse, pad, bass}},
                {stillChords, {{stars, still}, sparse, pad, bass}},
                {askChords, {{tune, ask}, {second, underAsk}, rocking, bass}},
                {answerChords, {{tune, answer}, {second, underAnswer}, rocking, pad, bass}},
            }};
}

} // namespace chainfall::sound
