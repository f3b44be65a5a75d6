#include "view/art/shown_area.h"

#include <algorithm>

namespace chainfall {

Area shownAreaOf(const Level& level)
{
    constexpr int fewestRows = 4;
    constexpr int headroom = 1;
    Area area = playAreaOf(level);
    if (level.rules == RuleSet::Stack && level.board && !level.rise && level.attacks.empty()) {
        const int used =
            std::max(heightOf(level) + headroom, level.cursor.value_or(Cell()).row + 1);
        area.height = std::clamp(used, fewestRows, area.height);
    }
    return area;
}

} // namespace chainfall
