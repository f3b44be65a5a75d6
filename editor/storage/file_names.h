#pragma once

#include <QString>

namespace chainfall::editor {

/// Only letters, digits and dashes, so that no text of a pack can lead out of a folder.
QString fileStemFor(const std::string& text);

/// Stands for a file's content in a note that is stored.
QString digestOf(const QByteArray& content);

} // namespace chainfall::editor
