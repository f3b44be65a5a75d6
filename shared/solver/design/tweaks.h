#pragma once

#include "model/level.h"

namespace chainfall::solver::design {

/// The small edits that can be made to one level, numbered so that threads can share them out.
class Tweaks {
public:
    /// Unless the level `mayFloat`, blocks fall after each edit.
    Tweaks(const Level& level, bool mayFloat);

    /// One cell gets another colour, or none.
    int singleCount() const { return static_cast<int>(singles_.size()); }
    Level single(int index) const;

    /// Two cells trade what they hold, or a block is put into a column or taken out of it.
    int shiftCount() const { return static_cast<int>(shifts_.size()); }
    Level shift(int index) const;

    /// Two singles.
    int pairCount() const { return singleCount() * (singleCount() - 1) / 2; }
    Level pair(int index) const;

    /// Any few of the above, or three new blocks of one colour.
    Level some(int most, Random& random) const;

private:
    struct Tweak {
        enum class Kind { Put, Trade, Insert };

        Kind kind;
        Cell cell;
        Color color = Color::None;
        Cell other = {};
    };

    void listTweaksAt(Cell cell, const std::vector<Color>& colors);
    static void apply(Level& level, const Tweak& tweak);
    Level with(std::initializer_list<Tweak> tweaks) const;
    Level withNewLine(Random& random) const;
    Level atRest(Level level) const;

    const Level& level_;
    bool mayFloat_;
    std::vector<Cell> cells_;
    std::vector<Tweak> singles_;
    std::vector<Tweak> shifts_;
};

/// The level without some blocks of one colour, with the rest fallen into their place.
Level thinned(Level level, Random& random);

} // namespace chainfall::solver::design
