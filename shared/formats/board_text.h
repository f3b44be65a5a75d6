#pragma once

// A level as text for the clipboard or a chat: its rows, and then one line of JSON with the rest.
//
//     ###...
//     RR.R..
//     { "garbage": [{ "at": "a2", "width": 3, "height": 1 }], "limits": { "moves": 1 } }

#include "formats/diagnostic.h"
#include "model/level.h"

namespace chainfall {

/// Leaves out the id, the texts and the solution.
QString writeBoardText(const Level& level);

struct BoardText {
    std::optional<Level> level;
    bool rowsOnly = false; ///< The text said nothing of goals or rules.
    Diagnostics diagnostics;
};

/// Also takes rows alone, in which each rectangle of # is a slab, and ignores the ``` of chats.
/// Rows alone are read by the rules of `like`, if they are as wide as its board.
BoardText readBoardText(const QString& text, const Level& like);

} // namespace chainfall
