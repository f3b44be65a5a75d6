#pragma once

#include "model/level.h"

#include <QString>

namespace chainfall::game {

/// What earns a level's star, besides a win with no hint and no slow motion.
struct StarRule {
    enum class Kind {
        Fewest, ///< No shorter win is known.
        Par, ///< At most `par` moves.
        NoUndo, ///< For a stage, or wherever moves cannot fairly be counted.
    };

    Kind kind = Kind::Fewest;
    int par = 0;

    QString text() const;
    bool operator==(const StarRule&) const = default;
};

/// The solver knows the refills and a player does not, so where they are random the measure is a
/// par: the author's, or else a lenient one.
StarRule starRuleOf(const Level& level);

} // namespace chainfall::game
