#pragma once

namespace chainfall {

enum class ThemeName { Dusk, Daylight, Contrast, Retro };
inline constexpr int themeCount = 4;

} // namespace chainfall
