#pragma once

#include "game/data/progress.h"
#include "game/modes/star_rule.h"
#include "solver/advice.h"

namespace chainfall::game {

/// A won puzzle, and the mark that it earns.
struct Win {
    /// How much is made of it.
    enum class Size { Small, Medium, Large };

    int moves = 0;
    bool hadHint = false;
    solver::Shortness length = solver::Shortness::Unknown;
    StarRule rule = {};
    bool wasSlowed = false;
    bool hadUndo = false;
    bool wasShown = false; ///< The game played the solution out. That is not solving.

    /// Whether its star depends on a search for a shorter win.
    bool needsSearch() const { return isUnaided() && rule.kind == StarRule::Kind::Fewest; }
    bool hasStar() const;
    Mark mark() const;
    /// What the result says of it, which is no more than is known.
    QString text() const;
    /// By what the level asks, so that wasted moves make it no larger, and less with help.
    Size sizeOn(const Level& level) const;

private:
    bool isUnaided() const { return !hadHint && !wasSlowed && !wasShown; }
};

} // namespace chainfall::game
