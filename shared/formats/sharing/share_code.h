#pragma once

// A level as one word (docs/formats.md).

#include "formats/pack.h"

namespace chainfall {

enum class WithSolution { No, Yes };

/// The most JSON that one code may unpack to.
inline constexpr int largestCodedLevel = 8 * 1024 * 1024;

/// The code of a valid level. Its id and its section belong to its pack, and are left out.
/// Nothing if it is larger than `largestCodedLevel`, even so.
std::optional<QString> writeShareCode(const Level& level, const std::string& author = {},
                                      WithSolution solution = WithSolution::No);

/// Why there was none.
QString tooLargeForCode();

/// Whether an argument or a link is a code, and not the name of a file.
bool isShareCode(const QString& argument);

/// A pack of the levels of all codes in UTF-8 text; nothing if it has no code. A bad code among
/// good ones is a broken entry. If the levels have different authors, each is its level's section.
std::optional<LoadedPack> readShareCodes(std::string_view text);

/// Who made a level of such a pack.
std::string authorOfShared(const Pack& pack, const Level& level);

} // namespace chainfall
