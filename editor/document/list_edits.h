#pragma once

// Edits of the list of levels. `positions` are in rising order.

#include "editor/document/document.h"

namespace chainfall::editor {

/// Puts the levels together before the one that is now at `before`. They join `section` or, without
/// one, the section of the two levels that they come between.
void moveLevels(Document& document, const std::vector<int>& positions, int before,
                const std::optional<std::string>& section = {});
/// A broken entry stays as it is.
Entry inSection(const Entry& entry, const std::string& section);

/// The level at `position`, and its neighbours as far as they have the same section.
std::vector<int> sectionAround(const Document& document, int position);
/// Moves that section to the boundary between sections that is nearest to `before`.
void moveSection(Document& document, int position, int before);
void renameSection(Document& document, int position, const std::string& name);

void duplicateLevels(Document& document, const std::vector<int>& positions);
/// A pack is never empty: in place of its last level comes an empty one.
void deleteLevels(Document& document, const std::vector<int>& positions);

/// Takes another version of the pack. Levels that are the same in both stay the entries that they
/// are, with all that is known of them, and the current level stays current wherever it now is.
void replacePack(Document& document, const QString& name, const Pack& pack);

} // namespace chainfall::editor
