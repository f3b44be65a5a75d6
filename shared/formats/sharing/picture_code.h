#pragma once

// A share code inside a PNG file, in a text chunk. No pixel is ever decoded.

#include "formats/pack.h"

namespace chainfall {

/// The keyword of the chunk.
inline constexpr std::string_view pictureKeyword = "chainfall";

/// Whether the bytes begin as a PNG, JPEG, GIF or WebP file does.
bool isPicture(const QByteArray& bytes);

/// Takes a sound PNG file, and codes with white space between them.
QByteArray withShareCodes(QByteArray png, const QString& codes);

LoadedPack readPicture(const QByteArray& bytes);

} // namespace chainfall
