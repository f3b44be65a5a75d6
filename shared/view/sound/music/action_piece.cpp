// A chase in A minor, on a rhythm of three, three and two.

#include "view/sound/music/pieces.h"
#include "view/sound/synth/instruments.h"

namespace chainfall::sound {

Piece actionPiece()
{
    using namespace instruments;
    const Seat tune{&lead, 0.16F, 0.05F};
    const Seat horns{&brass, 0.18F, -0.05F};
    const Seat lowHorns{&brass, 0.085F, 0.35F, -12};
    const Seat bells{&chime, 0.07F, 0.45F, 12};
    const Seat mallets{&marimba, 0.24F, 0.2F};
    const Seat bass{&synthBass, 0.21F};
    const Seat kicks{&kick, 0.3F, 0, -27};
    const Seat snares{&snare, 0.3F, -0.1F};
    const Seat hats{&hat, 0.08F, 0.35F};

    const Part driving{bass, "r - . r . . r - . . r . o . r ."};
    const Part leaping{bass, "r . o . r . o . r . o . r . o f"};
    const Part longBass{bass, "r - - - - r r -"};
    const Part arpeggio{{&pluck, 0.085F, -0.5F}, "1 3 4 1 3 4 2 3 1 3 4 1 3 4 3 2"};
    const Part stabs{{&pluck, 0.065F, -0.45F}, "* . . * . . * . | . * . * . . * ."};
    const Part pad{{&strings, 0.03F, 0.6F}, "* *"};
    const Part broken{kicks, "X . . . . . X . . . X . . . . ."};
    const Part steady{kicks, "X X X X"};
    const Part halfKick{kicks, "X . . . . . . x"};
    const Part halfSnare{snares, ". . X ."};
    const Part backbeat{snares,
                        ". . . . X . . . . . . . X . . . | . . . . X . . . . . . . X . . x |"
                        ". . . . X . . . . . . . X . . . | . . . . X . . x . x . . X . X x "};
    const Part roll{snares, ". . . . . . . . . . . . . . . . | . . . . . . . . . . . . X . . . |"
                            ". . . . X . . . . . . . X . . . | x . x . x . x . x x x x X X X X "};
    const Part quavers{hats, "x X x X x X x X"};
    const Part semiquavers{hats, "x x X x x x X x x x X x x x X x"};
    const Part crash{{&cymbal, 0.08F, -0.3F}, "X | . | . | . | . | . | . | ."};
    const Part toms{{&tom, 0.2F, 0.25F},
                    ". . . . . . . . | . . . . . . . . |"
                    ". . . . . . . . | . . . . . E3 C3 A2"};

    const auto* askChords = "Am | Am | F | G | Am | C | Dm7 | Esus E7";
    const auto* ask = "A4 -  -  E5 -  -  D5 E5 | C5 -  B4 A4 -  -  E4 G4 |"
                      "A4 -  -  F5 -  -  E5 F5 | D5 -  C5 B4 -  -  G4 B4 |"
                      "A4 -  -  E5 -  -  D5 E5 | G5 -  E5 C5 -  -  D5 E5 |"
                      "F5 -  E5 D5 -  -  C5 D5 | E5 -  -  -  -  -  .  .  ";
    const auto* answerChords = "Am | Am | F | G | Am | C | Dm7 E7 | Am";
    const auto* answer = "A4 -  -  E5 -  -  D5 E5 | C5 -  B4 A4 -  -  E4 G4 |"
                         "A4 -  -  F5 -  -  E5 F5 | D5 -  C5 B4 -  -  D5 G5 |"
                         "A5 -  -  E5 -  -  A5 B5 | C6 -  B5 G5 -  -  E5 G5 |"
                         "A5 -  F5 D5 E5 -  G#5 B5 | A5 - -  -  -  -  .  .  ";
    const auto* bridgeChords = "Dm7 | Em7 | F | G | Dm7 | Em7 | F | Gsus G";
    const auto* bridge = "F5 -  -  -  -  -  E5 D5 | E5 -  -  -  B4 -  -  -  |"
                         "A5 -  -  -  -  -  G5 F5 | G5 -  -  -  D5 -  -  -  |"
                         ".  D5 F5 A5 -  -  F5 -  | .  E5 G5 B5 -  -  G5 -  |"
                         ".  F5 A5 C6 -  -  A5 C6 | D6 -  -  -  -  -  .  .  ";
    const auto* chorusChords = "F | G | Em7 | Am | Dm7 | G | C | E7";
    const auto* chorus = "C6 -  -  A5 -  -  C6 -  | B5 -  -  G5 -  -  D5 -  |"
                         "G5 -  G5 A5 B5 -  D6 -  | C6 -  B5 A5 -  -  E5 -  |"
                         "F5 -  -  A5 -  -  C6 -  | B5 -  -  G5 -  -  A5 B5 |"
                         "C6 -  G5 E5 -  -  G5 -  | G#5 - -  -  B5 -  -  -  ";
    const auto* closeChords = "F | G | Em7 | Am | Dm7 | E7 | Am | Am";
    const auto* close = "C6 -  -  A5 -  -  C6 -  | B5 -  -  G5 -  -  D5 -  |"
                        "G5 -  G5 A5 B5 -  D6 -  | E6 -  D6 C6 -  -  A5 -  |"
                        "F5 -  -  A5 -  -  D6 -  | B5 -  -  G#5 - -  E5 B5 |"
                        "A5 -  -  -  -  -  -  -  | -  -  -  -  .  .  .  .  ";
    const auto* breakChords = "Am | G | Fmaj7 | Em7 | Dm7 | C | Bbmaj7 | Esus E7";
    const auto* riff = "A5 .  E5 A5 .  E5 C6 .  B5 .  A5 .  E5 .  .  .  |"
                       "G5 .  D5 G5 .  D5 B5 .  A5 .  G5 .  D5 .  .  .  |"
                       "F5 .  C5 F5 .  C5 A5 .  G5 .  F5 .  E5 .  C5 .  |"
                       "E5 .  .  B4 .  .  G4 .  .  .  .  .  B4 .  E5 .  |"
                       "F5 .  D5 F5 .  D5 A5 .  G5 .  F5 .  D5 .  .  .  |"
                       "E5 .  C5 E5 .  C5 G5 .  F5 .  E5 .  C5 .  .  .  |"
                       "D5 .  Bb4 D5 . Bb4 F5 . A5 .  F5 .  D5 .  F5 .  |"
                       "E5 .  .  A5 .  .  B5 .  G#5 . .  E5 .  .  B4 .  ";

    return {
        .beatsPerMinute = 136,
        .beatsInBar = 4,
        .swing = 0,
        .sections = {
            {"Am | Am | F | G", {arpeggio, driving, steady, quavers, roll}},
            {askChords, {{tune, ask}, stabs, driving, broken, backbeat, quavers, crash}},
            {answerChords, {{tune, answer}, arpeggio, driving, broken, backbeat, quavers, toms}},
            {bridgeChords, {{tune, bridge}, pad, arpeggio, longBass, halfKick, roll, quavers}},
            {chorusChords,
             {{horns, chorus}, pad, stabs, leaping, steady, backbeat, semiquavers, crash}},
            {closeChords,
             {{horns, close},
              {lowHorns, close},
              pad,
              arpeggio,
              leaping,
              steady,
              backbeat,
              semiquavers,
              crash}},
            {breakChords, {{mallets, riff}, pad, longBass, halfKick, halfSnare}},
            {breakChords, {{mallets, riff}, stabs, driving, broken, backbeat, semiquavers, toms}},
            {answerChords,
             {{tune, answer},
              {bells, answer},
              arpeggio,
              pad,
              leaping,
              steady,
              backbeat,
              quavers,
              crash}},
        }};
}

} // namespace chainfall::sound
