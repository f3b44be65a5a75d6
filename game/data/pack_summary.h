#pragma once

#include "game/data/library.h"

namespace chainfall::game {

/// What a list of packs shows of one. It is a small part of the pack's size.
struct PackSummary {
    struct Count {
        int solved = 0;
        int starred = 0;
        bool isFinished = true;
    };

    QString path;
    QString title;
    bool isRead = false; ///< Until then it has only its file's name.
    QString trouble = {}; ///< Why it cannot be played, if it cannot.
    PackInfo info = {};
    Level cover = {};
    bool isOfStages = false; ///< Most of its levels rise.
    QString id = {}; ///< As progress is kept under it.
    std::vector<std::string> levelIds = {};
    std::vector<bool> areBroken = {};

    int size() const { return static_cast<int>(levelIds.size()); }
    Count countIn(const Marks& marks) const;
};

using SharedSummary = std::shared_ptr<const PackSummary>;

SharedSummary summarize(const ListedPack& pack);
SharedSummary unreadSummary(const QString& path);

} // namespace chainfall::game
