#pragma once

// The texts that a pack shows to its players, and its author's translations of them.

#include "formats/fields/field.h"
#include "formats/pack.h"

namespace chainfall {

using Translations = decltype(PackInfo::translations);

inline constexpr std::array translatedPackTexts{&PackInfo::title, &PackInfo::description};
inline constexpr std::array translatedLevelTexts{&Level::section, &Level::title, &Level::hint,
                                                 &Level::clue};

/// Replaces each text for which the pack has a translation into the language.
void applyTranslations(Pack& pack, const QString& language);

/// Puts a bundled pack in the installed language. translations/update.cmake keeps its texts in the
/// catalogs, so that a new language changes no pack.
void translateBundled(Pack& pack);
/// A bundled text in the installed language, if `text` is that text in any language. Else `text`.
std::string retranslatedBundledText(const std::string& text, const std::string& english);

Translations readTranslations(const Field& field);
json::Object writeTranslations(const Translations& translations);

} // namespace chainfall
