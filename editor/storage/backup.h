#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace chainfall::editor {

/// Writes a file atomically, and returns the cause of a failure.
using WriteFile = std::function<std::optional<QString>()>;

QString backupPathOf(const QString& path);

/// Calls `write`, which puts `bytes` at `path`, and keeps what was there as a backup with the same
/// permissions. Either both files change or neither does. Returns the cause of a failure.
[[nodiscard]] std::optional<QString> writeWithBackup(const QString& path, const QByteArray& bytes,
                                                     const WriteFile& write);

} // namespace chainfall::editor
