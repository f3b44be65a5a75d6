#pragma once

// The short forms that a share code has for values of a level's JSON. They are part of version 1
// of the code, and must never change.

#include "formats/json/value.h"
#include "formats/sharing/bits.h"

namespace chainfall::sharing {

/// Both throw Misfit. What is written may also leave something out, which reading it back shows.
struct CompactForm {
    void (*write)(BitWriter&, const json::Value&);
    json::Value (*read)(BitReader&);
};

extern const CompactForm compactNumber;
extern const CompactForm compactText;
/// A list of equally long rows of a board's letters.
extern const CompactForm compactRows;
extern const CompactForm compactSlabs;

} // namespace chainfall::sharing
