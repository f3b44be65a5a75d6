#pragma once

// A lower bound on the swaps that clear a Stack board. docs/solver.md says why it is sound.

#include "solver/search/space.h"
#include "solver/search/spreads.h"

#include <list>

namespace chainfall::solver {

/// What all the colours of one board demand.
struct Demands {
    /// The id of each colour's demand, in 16 bits.
    using Ids = std::array<std::uint64_t, 2>;

    Ids ids{};
    int steps = 0; ///< The sum of the fewest steps of each colour.

    const Demand& operator[](Color color) const { return Demand::of(idOf(color)); }

    void set(Color color, Spread spread)
    {
        const Demand::Id id = Demand::idOf(spread);
        steps += Demand::of(id).fewestSteps() - (*this)[color].fewestSteps();
        const std::uint64_t change = static_cast<std::uint64_t>(id ^ idOf(color)) << shiftOf(color);
        ids = {ids[0] ^ (isInFirst(color) ? change : 0), ids[1] ^ (isInFirst(color) ? 0 : change)};
    }

private:
    static bool isInFirst(Color color) { return indexOf(color) <= 4; }
    static int shiftOf(Color color) { return indexOf(color) % 4 * 16; }
    Demand::Id idOf(Color color) const
    {
        return static_cast<Demand::Id>((isInFirst(color) ? ids[0] : ids[1]) >> shiftOf(color));
    }
};

/// Answers whether a board might be cleared in so many swaps, at most 100. It is for use on one
/// thread.
class ColumnBound {
public:
    ColumnBound() = default;
    ColumnBound(const ColumnBound&) = delete;
    ColumnBound& operator=(const ColumnBound&) = delete;
    ~ColumnBound();

    Outlook outlook(const Spreads& board, const std::vector<Spreads>& releases, int swaps);
    Outlook outlook(const Game& game, int swaps);

    /// Sets the board whose swaps `allows` is asked about, and the swaps left, those included.
    void focusOn(const Spreads& board, const std::vector<Spreads>& releases, int swaps);
    bool allows(int boundary, Color left, Color right)
    {
        return allowsAll_ || allowsForSomeRelease(boundary, left, right);
    }

private:
    /// What has been found out about the swaps that meet some demands.
    struct Memo {
        Demands::Ids ids{};
        std::uint8_t atLeast = 0;
        std::uint8_t atMost = 0;
    };

    /// A board together with what slabs might release.
    struct Prospect {
        Spreads spreads;
        Demands demands;

        Prospect(const Spreads& board, const Spreads& released);
    };

    /// A list of at most one table, which can so change hands without allocating.
    using Memos = std::list<std::vector<Memo>>;
    struct SpareMemos;

    static SpareMemos& spareMemos();
    void borrowMemos();
    bool allowsForSomeRelease(int boundary, Color left, Color right);
    bool fits(const Demands& demands, int swaps);

    Memos borrowed_;
    Memo* memos_ = nullptr;
    std::vector<Prospect> focus_;
    int swapsAfterFocus_ = 0;
    bool allowsAll_ = true;
};

} // namespace chainfall::solver
