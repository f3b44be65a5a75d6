#pragma once

#include "model/replay.h"
#include "net/deed.h"
#include "net/notes.h"

#include <deque>

namespace chainfall::net {

/// An online duel as far as both players' inputs are known. Both programs get the same, and compare
/// checksums to be sure. Whatever adds to it throws a `Parting` if they do not, or at a foul.
class DuelLedger {
public:
    using Deeds = PerPlayer<Deed>;

    DuelLedger(const DuelSetup& setup, int side, Send send);

    const Duel& duel() const { return duel_; }
    Replay replay() const { return replayOf(duel_, moves_); }
    /// Whether it is over, and the rival has said so too.
    bool isAgreed() const { return duel_.isOver() && unanswered_.empty(); }

    /// One's own ticks that the rival's have not yet caught up with, the oldest first.
    const std::deque<Deed>& ahead() const { return open_[side_]; }
    /// Their number; below 0 if the rival is the one ahead.
    int lead() const
    {
        return static_cast<int>(std::ssize(ahead()) - std::ssize(open_[1 - side_]));
    }
    int rivalLead() const { return rivalLead_; }
    /// The ticks that have been entered, for whoever shows them to take away.
    std::deque<Deeds>& entered() { return entered_; }

    void add(const Deed& own);
    /// Sends the ticks that `add` has gathered.
    void flush();
    void take(const Inputs& inputs);
    void take(const Check& check);

private:
    void enterPairs();
    void enter(const Deeds& deeds);

    int side_;
    Send send_;
    Duel duel_;
    PerPlayer<Moves> moves_;
    PerPlayer<std::deque<Deed>> open_;
    std::deque<Deeds> entered_;
    QByteArray unsent_;
    std::deque<QByteArray> unanswered_; ///< Checksums that the rival has yet to match.
    int rivalLead_ = 0;
};

} // namespace chainfall::net
