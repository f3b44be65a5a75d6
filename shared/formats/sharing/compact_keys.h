#pragma once

// The usual keys of a level's JSON, in few bits. This knows nothing of the model, so that no later
// key, word or default can change what a code means.

#include "formats/json/value.h"
#include "formats/sharing/bits.h"

namespace chainfall::sharing {

/// Writes the keys that have a compact form, and takes them out of `keys`.
void writeCompactKeys(BitWriter& bits, json::Object& keys);

/// Adds them back. It throws Misfit.
void readCompactKeys(BitReader& bits, json::Object& keys);

} // namespace chainfall::sharing
