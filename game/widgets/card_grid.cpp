#include "game/widgets/card_grid.h"

#include <algorithm>

namespace chainfall::game {
namespace {

/// Which of the stretches between these bounds holds a value, or is nearest to it.
int stretchHolding(const std::vector<int>& bounds, int value)
{
    const auto inner = bounds.begin() + 1;
    return static_cast<int>(std::upper_bound(inner, bounds.end() - 1, value) - inner);
}

} // namespace

CardGrid::CardGrid(int count, std::vector<int> starts, Metrics metrics)
    : metrics_(metrics)
    , starts_(std::move(starts))
    , tops_{0}
{
    if (starts_.empty()) {
        starts_.push_back(0);
        metrics_.heading = 0;
    }
    starts_.push_back(count);
    for (int section = 0; section < sectionCount(); ++section) {
        const int cards = starts_[section + 1] - starts_[section];
        const int rows = (cards + metrics_.columns - 1) / metrics_.columns;
        tops_.push_back(tops_.back() + metrics_.heading + rows * metrics_.cell.height());
    }
}

int CardGrid::sectionOf(int card) const
{
    return stretchHolding(starts_, card);
}

int CardGrid::sectionAt(int y) const
{
    return stretchHolding(tops_, y);
}

QRect CardGrid::cellOf(int card) const
{
    const int section = sectionOf(card);
    const int row = (card - starts_[section]) / metrics_.columns;
    return {QPoint(columnOf(card) * metrics_.cell.width(),
                   tops_[section] + metrics_.heading + row * metrics_.cell.height()),
            metrics_.cell};
}

std::optional<int> CardGrid::cardAt(QPoint point) const
{
    const int card = firstCardFrom(point.y()) + std::max(0, point.x()) / metrics_.cell.width();
    return card < starts_.back() && cellOf(card).contains(point) ? std::optional(card)
                                                                 : std::nullopt;
}

int CardGrid::firstCardFrom(int y) const
{
    const int section = sectionAt(y);
    const int row = std::max(0, y - tops_[section] - metrics_.heading) / metrics_.cell.height();
    return std::min(starts_[section] + row * metrics_.columns, starts_[section + 1]);
}

int CardGrid::above(int card) const
{
    const int last = card - columnOf(card) - 1;
    return last < 0 ? card : std::min(last, last - columnOf(last) + columnOf(card));
}

int CardGrid::below(int card) const
{
    const int first = firstCardFrom(cellOf(card).bottom() + 1);
    return first == starts_.back()
               ? card
               : std::min(first + columnOf(card), starts_[sectionOf(first) + 1] - 1);
}

} // namespace chainfall::game
