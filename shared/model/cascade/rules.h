#pragma once

#include "model/cascade/clearing.h"
#include "model/cascade/tile_supply.h"
#include "model/position_key.h"
#include "model/stock.h"
#include "model/tick.h"

namespace chainfall::cascade {

/// The steps of a move. Each lasts some ticks, which the view fills with its animation.
enum class Phase : std::uint8_t {
    Settled,
    Starting,
    Swapping,
    Blinking,
    Falling,
    Shuffling,
    Stuck,
    Leaving, ///< Acorns drop out through the floor.
    Growing, ///< Ivy creeps over a tile.
};

/// The Cascade rule set: a move resolves as a queue of phases (docs/rules.md).
class Rules {
public:
    Rules(const Level& level, Seed seed);

    bool accepts(const Level& level, Swap swap) const;
    void step(const Tick& tick, std::optional<Swap> swap, bool raise);
    int idleTicks(const Level& /*level*/, int /*tick*/) const
    {
        return settled() ? 0 : length_ - age_ - 1;
    }
    void idle(int ticks) { age_ += ticks; }

    bool settled() const { return phase_ == Phase::Settled || phase_ == Phase::Stuck; }
    /// A move that has begun is always finished, and counts.
    bool canBeJudged() const { return settled(); }
    Loss loss() const { return phase_ == Phase::Stuck ? Loss::Stuck : Loss::None; }
    BoardFacts facts(const Level& level) const;
    Color blockAt(Cell cell) const { return board_.colorAt(cell); }
    std::vector<std::string> picture() const { return board_.picture(); }

    Stock stock(const Level& level) const;
    std::vector<Cell> cellsWith(Color color) const;
    bool areAlike(Swap swap) const;
    void identify(PositionKey& key) const;
    static void identifyClocks(PositionKey& key, const Level& /*level*/, const Tally& tally)
    {
        key.add(tally.centisecondsWon);
    }

    /// Leaves only what a player can know: stones come for random tiles, and nothing is shuffled.
    void forgetUnseen(const Level& /*level*/) { supply_.blindfold(); }

    /// Tiles are already where a swap, a fall or a shuffle takes them. Those that blink, leave or
    /// are overgrown stay until that phase ends.
    const Board& board() const { return board_; }
    const TileSupply& supply() const { return supply_; }
    Phase phase() const { return phase_; }
    int phaseAge() const { return age_; }
    int phaseLength() const { return length_; }
    /// The tiles that are swapping, blinking, leaving or being overgrown.
    const CellSet& involved() const { return involved_; }
    /// While tiles blink: all that is about to happen.
    const Clearing& clearing() const { return clearing_; }

    /// The ticks that a tile takes to fall so many rows.
    static int fallTicks(int rows);

    bool operator==(const Rules&) const = default;

private:
    /// What is remembered until the board is at rest again.
    struct Turn {
        std::optional<Swap> swap = {}; ///< None while the opening board resolves.
        bool isPair = false;
        bool removedIvy = false;
        int chain = 0;

        bool operator==(const Turn&) const = default;
    };

    void enter(Phase phase, int ticks, const CellSet& involved = {});
    void finishPhase(const Tick& tick);
    void removeTiles(const Tick& tick);
    void dropTiles(const Tick& tick);
    void landTiles(const Tick& tick);
    void lookForRuns(const Tick& tick);
    void beginClearing(const Tick& tick, const Runs& runs);
    void removeAcorns(const Tick& tick);
    void growIvy(const Tick& tick);
    void endMove(const Tick& tick);
    int pointsFor(Cell cell) const;
    bool isAtRest(const Level& level) const;

    TileSupply supply_;
    Board board_;
    Remains atStart_;
    CellSet involved_;
    Clearing clearing_;
    Phase phase_ = Phase::Settled;
    int age_ = 0;
    int length_ = 0;
    Turn turn_;
};

} // namespace chainfall::cascade
