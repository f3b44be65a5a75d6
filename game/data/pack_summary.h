#pragma once

#include "game/data/library.h"

namespace chainfall::game {

/// What a list of packs shows of one. It is a small part of the pack's size.
struct PackSummary {
    struct Count {
        int solved = 0;
        int starred = 0;
        bool isFinished = true;

        void add(Mark mark, bool isBroken);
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

/// A list of packs without its twins.
struct DistinctPacks {
    std::vector<SharedSummary> packs; ///< The first of each id.
    std::vector<SharedSummary> copies; ///< The other files, which share their progress.
};

/// Packs without an id are twins only if both their files' names and their titles are the same.
DistinctPacks withoutTwins(const std::vector<SharedSummary>& packs);

} // namespace chainfall::game
