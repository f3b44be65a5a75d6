#pragma once

#include "formats/pack.h"

#include <memory>

namespace chainfall::editor {

/// Entries never change: an edit makes a new one. So undo steps, background work and saves can
/// share them, and whatever is known about an entry can never go stale.
using Entry = std::shared_ptr<const PackEntry>;
using Entries = std::vector<Entry>;

} // namespace chainfall::editor
