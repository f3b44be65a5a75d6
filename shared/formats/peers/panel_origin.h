#pragma once

// What a pack keeps of the Panel Attack file that it came from, so that an export can give back
// what levels do not hold: the nesting and texts of the sets, the recordings, and keys that do
// nothing here. It only describes, and whatever of it cannot be made out is passed over.

#include "formats/fields/field.h"

namespace chainfall::peers {

struct OriginalPuzzle {
    std::string levelId;
    json::Object keys; ///< Those of version 3. Empty for a puzzle with errors.
};

struct OriginalSet {
    int depth = 0;
    std::string name = {};
    std::string description = {};
    bool listsPuzzles = false; ///< It has the key "Puzzles", even if that is empty.
    std::vector<OriginalPuzzle> puzzles = {};
};

/// In the order of the file: a set is within the last one before it that is less deep.
using PanelOrigin = std::vector<OriginalSet>;

/// For PackInfo::panelAttack.
QByteArray writeOrigin(PanelOrigin origin);
PanelOrigin readOrigin(const QByteArray& text);

/// The known keys of a sound puzzle, as strict version 3 has them. `level` is what it was read as.
json::Object tidyPuzzle(const Field& puzzle, const Level& level, int version);

struct OutgoingPuzzle {
    std::string levelId;
    std::string section;
    json::Object keys;
};

/// A whole file. A puzzle goes back to its own set if its section is still that set's, and
/// otherwise to the first set of that name. Each other run of a section becomes a new set, which
/// `unnamedSet` names if need be.
QByteArray writePanelSets(std::vector<OutgoingPuzzle> puzzles, const PanelOrigin& origin,
                          const std::string& unnamedSet);

} // namespace chainfall::peers
