#pragma once

#include "model/position_key.h"
#include "model/stack/drop_queue.h"
#include "model/stack/riser.h"
#include "model/stack/row_supply.h"
#include "model/stack/survey.h"
#include "model/stack/swapping.h"
#include "model/stock.h"

namespace chainfall::stack {

/// The Stack rule set: the well, its clocks, and the order of the steps of a tick (docs/rules.md).
class Rules {
public:
    Rules(const Level& level, Seed seed);

    bool accepts(const Level& /*level*/, Swap swap) const { return canSwap(well_, swap); }
    /// Runs one tick. The swap, if any, must be one that it accepts.
    void step(const Tick& tick, std::optional<Swap> swap, bool raise);

    /// How many of the ticks after `tick` would only run timers down, if there is no input.
    int idleTicks(const Level& level, int tick) const;
    void idle(int ticks);

    bool settled() const { return survey_.settled; }
    static bool canBeJudged() { return true; }
    Loss loss() const { return riser_.toppedOut() ? Loss::ToppedOut : Loss::None; }
    Color blockAt(Cell cell) const
    {
        return well_.at(cell).isBlock() ? well_.at(cell).color : Color::None;
    }
    std::vector<std::string> picture() const { return well_.picture(); }
    BoardFacts facts(const Level& level) const;

    Stock stock(const Level& level) const;
    std::vector<Cell> cellsWith(Color color) const;
    bool areAlike(Swap swap) const
    {
        return well_.at(swap.first).color == well_.at(swap.second).color;
    }
    /// Blocks below `firstRow` are left out. Slabs never are.
    void identify(PositionKey& key, int firstRow = 0) const;
    void identifyClocks(PositionKey& key, const Level& level, const Tally& tally) const;

    const Well& well() const { return well_; }
    const Riser& riser() const { return riser_; }
    const RowSupply& supply() const { return supply_; }
    const DropQueue& drops() const { return drops_; }
    int chainCounter() const { return chainCounter_; }
    bool latelyBusy() const { return busy_ || busyBefore_; }

    void offerSlab(SlabShape slab) { drops_.offer(slab); }
    void addShockBlock() { supply_.addShockBlock(); }
    /// Turns every block that a player cannot see yet into a stone, and cancels all attacks.
    void forgetUnseen(const Level& level);

    /// Lets `arrange` put other resting blocks in a settled well.
    template <typename Arrange>
    void rearrange(const Level& level, Arrange arrange)
    {
        arrange(well_);
        takeSurvey(tempoOf(level));
    }

    bool operator==(const Rules&) const = default;

private:
    void enterRow(const Tick& tick);
    int matchAndMove(const Tick& tick, bool topped);
    void match(const Tick& tick, bool topped);
    void runTimers(int ticks);
    void takeSurvey(const Tempo& tempo);

    Well well_;
    RowSupply supply_;
    Riser riser_;
    DropQueue drops_;
    Survey survey_;
    int chainCounter_ = 0;
    bool busy_ = false;
    bool busyBefore_ = false;
    /// The last sweep only ran timers down, and so will the next ones until a timer ends.
    bool onlyTimersRun_ = false;
};

} // namespace chainfall::stack
