#pragma once

#include "model/cascade/rules.h"
#include "model/goal.h"
#include "model/level.h"
#include "model/stack/rules.h"
#include "model/step.h"

#include <concepts>
#include <variant>

namespace chainfall {

/// All that a game needs from a rule set.
template <typename Rules>
concept BoardRules = requires(Rules rules, const Rules seen, const Level level, Tick tick,
                              Swap swap)
{
    Rules(level, Seed{});
    {
        seen.accepts(level, swap)
        } -> std::same_as<bool>;
    rules.step(tick, std::optional(swap), /*raise=*/true);
    {
        seen.idleTicks(level, tick.number)
        } -> std::same_as<int>;
    rules.idle(1);
    {
        seen.settled()
        } -> std::same_as<bool>;
    {
        seen.canBeJudged()
        } -> std::same_as<bool>; // Whether goals and limits apply at this moment.
    {
        seen.loss()
        } -> std::same_as<Loss>;
    {
        seen.facts(level)
        } -> std::same_as<BoardFacts>;
    {
        seen.blockAt(swap.first)
        } -> std::same_as<Color>;
    {
        seen.picture()
        } -> std::same_as<std::vector<std::string>>;
};
/// All that a search needs besides. The functions of the same names in `Game` say what each means.
template <typename Rules>
concept SearchableRules = requires(const Rules seen, const Level level, const Tally tally,
                                   PositionKey key, Swap swap)
{
    Stock(seen.stock(level));
    std::vector<Cell>(seen.cellsWith(Color::Red));
    bool(seen.areAlike(swap));
    seen.identify(key);
    seen.identifyClocks(key, level, tally);
};

static_assert(BoardRules<stack::Rules> && BoardRules<cascade::Rules>);
static_assert(SearchableRules<stack::Rules> && SearchableRules<cascade::Rules>);

/// The whole state of one play of a level: a small value that can be copied and compared.
/// A copy is an undo point, and level + seed + inputs is a replay.
///
/// The game owns what all rule sets share: the start, held swaps, the tally, goals and limits.
/// What happens on the board is up to the rule set.
class Game {
public:
    static constexpr int countdownTicks = 3 * ticksPerSecond;

    /// The level must pass validate().
    Game(SharedLevel level, Seed seed);
    explicit Game(const Level& level, Seed seed) : Game(SharedLevel(level), seed) { }
    explicit Game(const Level& level) : Game(level, seedFor(level)) { }

    /// Runs one tick, and allocates nothing. Before tick 1 it runs the countdown or waits for the
    /// first input; after the game's end it does nothing.
    Events step(const Input& input = {});

    /// Once play has ended, here or for a duel's other side: runs one more tick of whatever is
    /// still moving, for a view to show. The outcome stands.
    Events windDown();

    /// Forgets a swap that was asked for early, as an undo must.
    void dropHeldSwap() { held_.reset(); }

    /// Makes the next step tick 1, whatever the level's `start`.
    void begin();

    /// Runs up to `most` ticks without input in one go, for as long as nothing would happen in them
    /// but timers running down. The state is the same as after that many steps.
    void skipIdleTicks(int most = latestTick);

    /// For a duel: a slab that drops into a Stack well as soon as there is room.
    void offerSlab(stack::SlabShape slab) { std::get<stack::Rules>(rules_).offerSlab(slab); }
    /// For a duel: mixes a shock block into the rising rows that are not yet in sight.
    void addShockBlock() { std::get<stack::Rules>(rules_).addShockBlock(); }

    /// The game as far as its player can know it, for looking ahead without cheating. Blocks that
    /// are not in sight, or still to be made, are stones, and no attack or shuffle is to come.
    Game asSeen() const;

    const Level& level() const { return *level_; }
    Seed seed() const { return seed_; }
    int tick() const { return tick_; }
    int countdown() const { return countdown_; }
    bool waitsForInput() const { return waiting_; }
    /// Nothing but an accepted swap can start it.
    bool waitsForSwap() const { return waiting_ && level_->start == Start::FirstSwap; }
    /// Nothing moves or is about to. A level that waits for its first input counts as settled.
    bool settled() const;
    /// Settled, with no swap held: the next move is the player's.
    bool ready() const { return settled() && !held_; }
    std::optional<Swap> heldSwap() const { return held_; }

    /// Whether a rising stack is within a row of the top, with the game still to be played.
    bool isInDanger() const;

    /// Whether the swap would be taken, were it asked for now.
    bool accepts(Swap swap) const;

    Outcome outcome() const { return outcome_; }
    bool isOver() const { return outcome_ != Outcome::Open; }
    Loss loss() const { return loss_; }
    const Tally& tally() const { return tally_; }
    std::optional<int> movesLeft() const;
    std::optional<int> ticksLeft() const;
    std::vector<GoalPart> goalParts() const { return partsOf(level_->goal, standing()); }

    /// The board in the letters of the file format, from the highest row that holds anything.
    std::vector<std::string> picture() const;
    /// The colour of the block in a cell of the play area; none for a gap or a slab.
    Color blockAt(Cell cell) const;
    /// Every swap that would be taken now, from the bottom row up.
    std::vector<Swap> acceptedSwaps() const;
    BoardFacts facts() const;

    Stock stock() const;
    /// The cells in which a colour stands or is hidden.
    std::vector<Cell> cellsWith(Color color) const;
    /// Whether a swap leaves the board as it is.
    bool areAlike(Swap swap) const;
    /// Covers all that decides how a settled game can go on, except the moves that it has left.
    PositionKey positionKey() const;
    /// Adds the part of that which is not on the board: progress towards the goal, and clocks.
    void identifyProgress(PositionKey& key) const;

    /// The state of the board. Only the one for the level's rule set may be asked for.
    const stack::Rules& stack() const { return std::get<stack::Rules>(rules_); }
    const cascade::Rules& cascade() const { return std::get<cascade::Rules>(rules_); }
    /// For searches that keep boards in a form of their own, and put them back to take a real step.
    stack::Rules& stackToRearrange() { return std::get<stack::Rules>(rules_); }

    bool operator==(const Game&) const = default;

private:
    using AnyRules = std::variant<stack::Rules, cascade::Rules>;

    static AnyRules rulesFor(const Level& level, Seed seed);
    Standing standing() const { return {tally_, facts(), tick_}; }
    bool wakesOn(const Input& input) const;
    std::optional<Swap> dueSwap(std::optional<Swap> request);
    void judge();
    Loss spentLimit() const;

    SharedLevel level_;
    Seed seed_;
    AnyRules rules_;
    Tally tally_;
    int tick_ = 0;
    int countdown_;
    bool waiting_;
    std::optional<Swap> held_;
    Outcome outcome_ = Outcome::Open;
    Loss loss_ = Loss::None;
};

} // namespace chainfall
