#pragma once

#include "editor/storage/pack_store.h"

namespace chainfall::editor {

/// A pack's place in the game's list. The file is named after the pack's id, so that installing
/// again replaces the earlier copy.
class Installation {
public:
    Installation(const QString& dataFolder, const PackStore& store, const Document& document);

    const QString& path() const { return path_; }
    /// Whether the open file is itself in the game's list, and so only needs saving.
    bool isTheOpenFile() const;
    /// Whether the installed copy is neither what was last installed nor the present pack. The
    /// game's Edit opens that copy, so it may hold work that is nowhere else.
    bool wouldLoseEdits() const;
    /// Returns the cause of a failure.
    [[nodiscard]] std::optional<QString> install() const;

private:
    QString recordKey() const;

    const PackStore& store_;
    const Document& document_;
    QString path_;
    QString recordPath_; ///< Has a digest of each file as it was installed.
};

} // namespace chainfall::editor
