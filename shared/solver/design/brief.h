#pragma once

#include "model/validate.h"
#include "solver/suggest.h"

namespace chainfall::solver::design {

/// What a variant of one level must be, and which of two is the better.
class Brief {
public:
    /// It solves the level, to learn what "harder" and the like mean.
    Brief(const Level& level, const Request& request, const Budget& budget);

    const Level& level() const { return level_; }
    const Request& request() const { return request_; }
    /// Anything but `None` means that no search is worth making.
    Suggestions::Shortfall refusal() const { return refusal_; }
    int mostMoves() const { return moves_.high; }
    int leastChain() const { return leastChain_; }
    /// Empty, unless the variants must have this solution.
    const Moves& keptSolution() const { return kept_; }
    /// Whether the level is meant to float or match until its player starts it.
    bool mayFloat() const { return mayFloat_; }

    /// Nothing unless the exact search proves that the board is all that was asked for.
    std::optional<Variant> prove(Level board, const Budget& budget) const;
    bool prefers(const Variant& one, const Variant& other) const;

private:
    Suggestions::Shortfall readRequest(const Budget& budget);
    Suggestions::Shortfall readMoves(const std::optional<Moves>& shortest);
    bool isWorthSolving(const Level& board, const CellSet& changed) const;
    bool showsWhatIsWanted(const Game& game, const Moves& solution) const;

    Level level_;
    Request request_;
    Range moves_;
    int leastChain_ = 0;
    Moves kept_;
    bool mayFloat_ = false;
    Suggestions::Shortfall refusal_;
};

} // namespace chainfall::solver::design
