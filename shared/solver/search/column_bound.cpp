#include "solver/search/column_bound.h"

#include <mutex>

namespace chainfall::solver {
namespace {

/// A larger memo misses the processor's cache, and saves less than that costs.
constexpr int memoBits = 12;
constexpr std::uint8_t unknownSwaps = 255;

/// Looks for one flow for each colour, such that few enough swaps can carry them all.
class FlowChoice {
public:
    FlowChoice(const Demands& demands, int swaps) : swaps_(swaps), spare_(2 * swaps - demands.steps)
    {
        for (const Color color : matchingColors) {
            if (const Demand& demand = demands[color]; demand.fewestSteps() > 0) {
                insert(demand);
            }
        }
    }

    bool exists() const { return count_ == 0 || extends({}, 0, spare_); }

private:
    /// Those with the fewest flows come first, so that a dead end shows before much has branched.
    void insert(const Demand& demand)
    {
        int place = count_++;
        for (; place > 0 && demands_[place - 1]->flows().size() > demand.flows().size(); --place) {
            demands_[place] = demands_[place - 1];
        }
        demands_[place] = &demand;
    }

    /// `spare` is how many steps the colours from `next` on can take beyond their fewest.
    bool extends(const Flow& chosen, int next, int spare) const
    {
        const Demand& demand = *demands_[next];
        const int mostSteps = demand.fewestSteps() + spare;
        for (const Flow& flow : demand.flows()) {
            if (flow.steps > mostSteps) {
                break;
            }
            const Flow sum = chosen + flow;
            if (sum.swaps() <= swaps_
                && (next + 1 == count_ || extends(sum, next + 1, mostSteps - flow.steps))) {
                return true;
            }
        }
        return false;
    }

    std::array<const Demand*, Spreads::size> demands_{};
    int count_ = 0;
    int swaps_;
    int spare_;
};

std::size_t memoIndexOf(const Demands::Ids& ids)
{
    return (ids[0] * 0x9e3779b97f4a7c15U + ids[1] * 0xbf58476d1ce4e5b9U) >> (64 - memoBits);
}

} // namespace

ColumnBound::Prospect::Prospect(const Spreads& board, const Spreads& released)
{
    for (const Color color : matchingColors) {
        spreads[color] = board[color] + released[color];
        if (spreads[color].total() > 0) {
            demands.set(color, spreads[color]);
        }
    }
}

/// The memos hold for any level, and many small searches in a row should not each pay for them.
/// They are not thread_local, as glibc aborts if it lacks the memory to register a destructor.
struct ColumnBound::SpareMemos {
    std::mutex mutex;
    Memos tables;
};

ColumnBound::SpareMemos& ColumnBound::spareMemos()
{
    static SpareMemos spare;
    return spare;
}

void ColumnBound::borrowMemos()
{
    SpareMemos& spare = spareMemos();
    const std::scoped_lock lock(spare.mutex);
    if (spare.tables.empty()) {
        spare.tables.emplace_back(std::size_t{1} << memoBits);
    }
    borrowed_.splice(borrowed_.begin(), spare.tables, spare.tables.begin());
    memos_ = borrowed_.front().data();
}

ColumnBound::~ColumnBound()
{
    if (memos_) {
        SpareMemos& spare = spareMemos();
        const std::scoped_lock lock(spare.mutex);
        spare.tables.splice(spare.tables.begin(), borrowed_);
    }
}

Outlook ColumnBound::outlook(const Spreads& board, const std::vector<Spreads>& releases, int swaps)
{
    Outlook best = releases.empty() ? Outlook::Possible : Outlook::Hopeless;
    for (const Spreads& released : releases) {
        const Demands demands = Prospect(board, released).demands;
        if (fits(demands, swaps)) {
            return Outlook::Possible;
        }
        if (demands.steps < Demand::endless) {
            best = Outlook::NeedsMoreMoves;
        }
    }
    return best;
}

Outlook ColumnBound::outlook(const Game& game, int swaps)
{
    const std::vector<Spreads> releases = possibleReleases(game);
    return releases.empty() ? Outlook::Possible
                            : outlook(spreadsOf(game.stack().well()), releases, swaps);
}

/// A swap changes the bound by at most 1.
void ColumnBound::focusOn(const Spreads& board, const std::vector<Spreads>& releases, int swaps)
{
    focus_.clear();
    swapsAfterFocus_ = swaps - 1;
    allowsAll_ = releases.empty();
    for (const Spreads& released : releases) {
        const Prospect prospect(board, released);
        if (prospect.demands.steps <= 2 * swaps) {
            focus_.push_back(prospect);
            allowsAll_ = allowsAll_ || fits(prospect.demands, swaps - 2);
        }
    }
}

bool ColumnBound::allowsForSomeRelease(int boundary, Color left, Color right)
{
    for (const Prospect& prospect : focus_) {
        Demands demands = prospect.demands;
        if (canMatch(left)) {
            Spread spread = prospect.spreads[left];
            spread.stepRight(boundary);
            demands.set(left, spread);
        }
        if (canMatch(right)) {
            Spread spread = prospect.spreads[right];
            spread.stepLeft(boundary);
            demands.set(right, spread);
        }
        if (fits(demands, swapsAfterFocus_)) {
            return true;
        }
    }
    return false;
}

/// A swap makes at most two steps, and one swap for each step is always enough.
bool ColumnBound::fits(const Demands& demands, int swaps)
{
    if (demands.steps > 2 * swaps || demands.steps <= swaps) {
        return demands.steps <= swaps;
    }
    if (!memos_) {
        borrowMemos();
    }
    Memo& memo = memos_[memoIndexOf(demands.ids)];
    if (((memo.ids[0] ^ demands.ids[0]) | (memo.ids[1] ^ demands.ids[1])) != 0) {
        memo = {demands.ids, 0, unknownSwaps};
    }
    if (swaps >= memo.atLeast && swaps < memo.atMost) {
        if (FlowChoice(demands, swaps).exists()) {
            memo.atMost = static_cast<std::uint8_t>(swaps);
        } else {
            memo.atLeast = static_cast<std::uint8_t>(swaps + 1);
        }
    }
    return swaps >= memo.atMost;
}

} // namespace chainfall::solver
