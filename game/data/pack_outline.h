#pragma once

#include "game/data/pack_summary.h"

namespace chainfall::game {

enum class LevelFilter { All, Unsolved, Unstarred };

/// A pack's levels in their sections, with the player's marks.
class PackOutline {
public:
    /// A run of levels that name the same section.
    struct Section {
        QString name;
        int first = 0;
        int size = 0;
        PackSummary::Count count = {};
    };

    /// What a filter leaves.
    struct Selection {
        std::vector<int> levels;
        /// The sections that have any of them, and where in `levels` each begins. Both are empty
        /// for a pack that names no section.
        std::vector<int> sections;
        std::vector<int> starts;

        /// The place of a level, or else of the next one that is left, or else of the last.
        int placeOf(int level) const;
    };

    PackOutline(const ListedPack& pack, const Marks& marks);

    Mark markOf(int level) const { return marks_[level]; }
    const std::vector<Section>& sections() const { return sections_; }
    PackSummary::Count count() const { return count_; }
    /// A level with errors cannot be won, and so is only among `All`.
    Selection select(LevelFilter filter) const;

private:
    bool passes(int level, LevelFilter filter) const;

    std::vector<Mark> marks_;
    std::vector<bool> areBroken_;
    std::vector<Section> sections_;
    PackSummary::Count count_;
};

} // namespace chainfall::game
