#pragma once

#include <QPalette>

namespace chainfall::editor {

/// How welcome a piece of news is.
enum class Tone { Neutral, Good, Doubtful, Bad };

/// A colour for the tone that can be read on the palette's ground, light or dark.
QColor colorOf(Tone tone, const QPalette& palette);

} // namespace chainfall::editor
