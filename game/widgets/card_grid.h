#pragma once

#include <QRect>

#include <optional>
#include <vector>

namespace chainfall::game {

/// Where the cards of a list lie, in pixels from its top. Each section begins a row of its own,
/// under a heading. No question takes longer than a binary search.
class CardGrid {
public:
    struct Metrics {
        int columns = 1;
        QSize cell = {1, 1};
        int heading = 0; ///< Its height.
    };

    CardGrid() = default;
    /// `starts` has the first card of each section, rising from 0. Without any, there is no
    /// heading.
    CardGrid(int count, std::vector<int> starts, Metrics metrics);

    int height() const { return tops_.back(); }
    int headingHeight() const { return metrics_.heading; }
    int sectionCount() const { return static_cast<int>(starts_.size()) - 1; }
    /// These two also answer for the section after the last.
    int startOf(int section) const { return starts_[section]; }
    int topOf(int section) const { return tops_[section]; }
    int sectionOf(int card) const;
    int sectionAt(int y) const;

    QRect cellOf(int card) const;
    std::optional<int> cardAt(QPoint point) const;
    /// The first card that reaches below `y`, or else the count.
    int firstCardFrom(int y) const;
    /// The nearest card in the row above or below, or the card itself if there is no such row.
    int above(int card) const;
    int below(int card) const;

private:
    int columnOf(int card) const { return (card - starts_[sectionOf(card)]) % metrics_.columns; }

    Metrics metrics_;
    std::vector<int> starts_{0, 0};
    std::vector<int> tops_{0, 0};
};

} // namespace chainfall::game
