#include "view/sound/music/chords.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace chainfall::sound {
namespace {

struct Voicing {
    std::string_view name;
    std::array<std::string_view, 6> notes;
};

// All lie close together, so that the inner voices move by small steps from any chord to the next.
constexpr std::array voicings{
    Voicing{"C", {"C3", "G2", "G3", "C4", "E4", "G4"}},
    Voicing{"Cmaj7", {"C3", "G2", "G3", "B3", "E4", "G4"}},
    Voicing{"C/E", {"E2", "C3", "G3", "C4", "E4", "G4"}},
    Voicing{"Dm7", {"D3", "A2", "A3", "C4", "F4", "A4"}},
    Voicing{"D7", {"D3", "A2", "A3", "C4", "F#4", "A4"}},
    Voicing{"Em7", {"E2", "B2", "G3", "B3", "D4", "G4"}},
    Voicing{"E7", {"E2", "B2", "G#3", "B3", "D4", "G#4"}},
    Voicing{"Esus", {"E2", "B2", "A3", "B3", "E4", "A4"}},
    Voicing{"F", {"F2", "C3", "A3", "C4", "F4", "A4"}},
    Voicing{"Fmaj7", {"F2", "C3", "A3", "C4", "E4", "A4"}},
    Voicing{"Fm6", {"F2", "C3", "Ab3", "C4", "D4", "F4"}},
    Voicing{"G", {"G2", "D3", "G3", "B3", "D4", "G4"}},
    Voicing{"Gsus", {"G2", "D3", "G3", "C4", "D4", "G4"}},
    Voicing{"Am", {"A2", "E2", "A3", "C4", "E4", "A4"}},
    Voicing{"Am7", {"A2", "E3", "G3", "C4", "E4", "A4"}},
    Voicing{"Bbmaj7", {"Bb2", "F3", "A3", "D4", "F4", "A4"}},
};

} // namespace

int pitchNamed(std::string_view name)
{
    constexpr std::string_view letters = "C D EF G A B";
    const bool isSharp = name.size() == 3 && name[1] == '#';
    const bool isFlat = name.size() == 3 && name[1] == 'b';
    if ((name.size() != 2 && !isSharp && !isFlat) || name.front() < 'A' || name.front() > 'G'
        || name.back() < '0' || name.back() > '8') {
        throw std::invalid_argument("no note is called " + std::string(name));
    }
    const int natural = 12 * (name.back() - '0' + 1) + static_cast<int>(letters.find(name.front()));
    return natural + (isSharp ? 1 : 0) - (isFlat ? 1 : 0);
}

Chord chordNamed(std::string_view name)
{
    for (const Voicing& voicing : voicings) {
        if (voicing.name == name) {
            Chord chord{pitchNamed(voicing.notes[0]), pitchNamed(voicing.notes[1]), {}};
            std::transform(voicing.notes.begin() + 2, voicing.notes.end(), chord.tones.begin(),
                           pitchNamed);
            return chord;
        }
    }
    throw std::invalid_argument("no chord is called " + std::string(name));
}

} // namespace chainfall::sound
