#pragma once

#include "view/art/scenery.h"

#include <QHash>

namespace chainfall::game {

/// Each bundled pack has a scenery of its own, and any other the one that its id happens to give.
/// The id is the one that progress is kept under.
Scenery sceneryOfPack(const QString& id);

} // namespace chainfall::game
