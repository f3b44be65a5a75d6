#pragma once

#include "model/input_source.h"
#include "net/duel_ledger.h"
#include "net/pacing.h"
#include "play/aftermath.h"

namespace chainfall::net {

/// Whoever plays one's own well, and watches the other.
class DuelPlayer : public InputSource {
public:
    /// For the rival to see.
    virtual std::optional<Cell> cursor() const = 0;
    virtual void observeRival(const Events& /*events*/, const Game& /*game*/) { }
};

/// One round of Versus against another machine. One's own well runs at once, ahead of the ledger.
/// Garbage is so long in transit that the inputs still to come cannot have changed it; rather than
/// run further ahead, it waits. So it is never corrected. The rival's well follows the ledger.
class OnlineDuel {
public:
    static constexpr int transit = ticksPerSecond;

    /// `side` is one's own. `ticksToHold` pass first, while the rival learns of the start.
    OnlineDuel(const PerPlayer<int>& tempos, Seed seed, int side, Send send, int ticksToHold);

    /// One tick of the clock. It may play none, one or two of each well, and throws as the ledger.
    void tick(DuelPlayer& player);
    void take(const Inputs& inputs);
    void take(const Check& check) { ledger_.take(check); }

    int side() const { return side_; }
    const DuelLedger& ledger() const { return ledger_; }
    /// Neither well is seen to top out before both programs agree that it did.
    const Game& shown(int player) const;
    std::span<const stack::IncomingSlab> incoming(int player) const;
    std::optional<Cell> rivalCursor() const { return rivalCursor_; }
    /// Whether the agreed end has been shown.
    bool hasEnded() const { return watched_.isOver(); }
    /// For how long one's own well has stood still for want of the rival's inputs.
    int ticksWaited() const { return ticksWaited_; }
    /// Whether it is about to go on, after a wait so long that the player needs a moment.
    bool isResuming() const { return ticksToHold_ > 0 && own_.tick() > 0; }

private:
    void playOwn(DuelPlayer& player);
    void playOwnTick(DuelPlayer& player);
    void playRival(DuelPlayer& player);
    void windDown(DuelPlayer& player);

    int side_;
    DuelLedger ledger_;
    Duel live_; ///< The ledger's duel, with one's own well played on alone.
    Game own_; ///< That well, but for a tick that ends it.
    Duel watched_; ///< The ledger's duel, as far as the rival's well has been shown.
    std::optional<Cell> rivalCursor_;
    PerPlayer<Aftermath> aftermaths_;
    CatchUp catchUp_;
    Playout playout_;
    int ticksToHold_;
    int ticksWaited_ = 0;
};

} // namespace chainfall::net
