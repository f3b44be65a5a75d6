#include "view/input/system_layout.h"

namespace chainfall {

std::optional<KeyLayout> systemKeyLayout()
{
    return std::nullopt;
}

} // namespace chainfall
