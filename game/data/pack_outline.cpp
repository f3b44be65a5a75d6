#include "game/data/pack_outline.h"

namespace chainfall::game {

int PackOutline::Selection::placeOf(int level) const
{
    const auto place = std::ranges::lower_bound(levels, level) - levels.begin();
    return static_cast<int>(std::min(place, std::ssize(levels) - 1));
}

PackOutline::PackOutline(const ListedPack& pack, const Marks& marks)
{
    const QString id = pack.isPlayable() ? pack.keyOf(0).pack : QString();
    for (int index = 0; index < pack.size(); ++index) {
        const PackEntry& entry = pack.entry(index);
        if (index == 0 || entry.level.section != pack.entry(index - 1).level.section) {
            sections_.push_back({QString::fromStdString(entry.level.section), index});
        }
        marks_.push_back(marks.of({id, QString::fromStdString(entry.level.id)}));
        areBroken_.push_back(entry.isBroken());
        ++sections_.back().size;
        sections_.back().count.add(marks_.back(), areBroken_.back());
        count_.add(marks_.back(), areBroken_.back());
    }
}

bool PackOutline::passes(int level, LevelFilter filter) const
{
    const Mark goal = filter == LevelFilter::Unsolved ? Mark::Solved : Mark::Starred;
    return filter == LevelFilter::All || (!areBroken_[level] && marks_[level] < goal);
}

PackOutline::Selection PackOutline::select(LevelFilter filter) const
{
    Selection selection;
    for (int index = 0; index < std::ssize(sections_); ++index) {
        const Section& section = sections_[index];
        const auto start = static_cast<int>(selection.levels.size());
        for (int level = section.first; level < section.first + section.size; ++level) {
            if (passes(level, filter)) {
                selection.levels.push_back(level);
            }
        }
        const bool hasHeading = sections_.size() > 1 || !section.name.isEmpty();
        if (hasHeading && std::ssize(selection.levels) > start) {
            selection.sections.push_back(index);
            selection.starts.push_back(start);
        }
    }
    return selection;
}

} // namespace chainfall::game
