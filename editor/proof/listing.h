#pragma once

// How a level appears in the lists of a pack.

#include "editor/proof/prover.h"
#include "editor/proof/tone.h"

namespace chainfall::editor {

struct LevelStatus {
    QString text;
    Tone tone = Tone::Neutral;
};

LevelStatus statusOf(const Entry& entry, const Prover& prover);

/// Looks in titles, sections, ids, hints, clues, verdicts and tags.
bool matchesSearch(const QString& text, const Document& document, int position,
                   const Prover& prover);

} // namespace chainfall::editor
