#pragma once

#include "play/duel_session.h"

namespace chainfall {

/// A match of Versus: the round in play, and how the match stands. Practice is a single round from
/// a given position, which counts for nothing.
class DuelMatch {
public:
    explicit DuelMatch(const DuelSetup& setup);
    static DuelMatch practiceFrom(const Duel& position);

    const DuelSession& round() const { return round_; }
    /// From 1.
    int roundNumber() const { return roundNumber_; }
    const BestOfThree& standing() const { return standing_; }
    bool isPractice() const { return isPractice_; }
    /// Whether there is anything to lose by leaving.
    bool hasBegun() const { return roundNumber_ > 1 || round_.duel().tick() > 0; }
    /// Whether the round is over, and none follows it.
    bool isOver() const;

    /// A round is counted at the tick that ends it.
    PerPlayer<Events> tick(InputSource& first, InputSource& second);
    void startNextRound();

private:
    BestOfThree standing_;
    DuelSession round_;
    int roundNumber_ = 1;
    bool isPractice_ = false;
};

} // namespace chainfall
