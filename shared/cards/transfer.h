#pragma once

// Levels on the clipboard and in drags.

#include "cards/card.h"

class QMimeData;

namespace chainfall {

/// The card must have a code.
void copyCode(const Card& card);
void copyPicture(const Card& card);

/// Whether a drag has anything in which there could be a level.
bool mayHoldLevels(const QMimeData& data);

/// The levels of a file, a picture or a text, or why there are none. It never follows a link to
/// anything but a local file.
LoadedPack levelsCarriedBy(const QMimeData* data);

/// What is wrong with the whole, or else with its levels: a few lines of plain text, or none.
QString errorsOf(const LoadedPack& loaded);

} // namespace chainfall
