#pragma once

#include "formats/json/value.h"
#include "formats/pack.h"

namespace chainfall {

/// What one quick pass over a text tells, without parsing it and even if its syntax is wrong.
struct Recognition {
    PackFormat format = PackFormat::Chainfall; ///< Also for a text that is of no known format.
    bool isLoneLevel = false;
    qint64 levels = 0; ///< In a format of JSON.
    json::Object heading = {}; ///< The "format" and "version" that a pack states.
    bool isAttackFile = false; ///< Panel Attack's timetable of garbage, and not its puzzles.

    /// Whether it is JSON that holds levels.
    bool hasLevelsInJson() const
    {
        return format == PackFormat::PanelAttack || isLoneLevel || levels > 0 || !heading.empty();
    }
};

Recognition recognize(std::string_view text);

} // namespace chainfall
