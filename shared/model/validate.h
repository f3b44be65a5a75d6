#pragma once

#include "model/level.h"

#include <vector>

namespace chainfall {

/// The whole numbers from `low` to `high`.
struct Range {
    int low = 0;
    int high = 0;

    constexpr bool contains(long long value) const { return value >= low && value <= high; }
};

/// What each number of a level may be. The validator, the reader and the editor's form share them.
namespace ranges {
inline constexpr Range boardRows{0, 30};
inline constexpr Range textLength{0, 4000};
inline constexpr Range tempo{1, 10};
inline constexpr Range colors{3, 7};
inline constexpr Range speed{1, 99};
inline constexpr Range slabWidth{1, 6};
inline constexpr Range slabHeight{1, boardRows.high};
inline constexpr Range attackHeight{1, 12};
inline constexpr Range tick{1, latestTick};
inline constexpr Range duration{0, latestTick};
inline constexpr Range seconds{1, latestTick / ticksPerSecond};
inline constexpr Range moves{0, 1'000'000};
inline constexpr Range cascadeSide{5, CascadeOptions::longestSide};
inline constexpr Range pattern{0, CascadeOptions::highestPattern};
inline constexpr Range jelly{0, CascadeOptions::thickestJelly};
inline constexpr Range shinyOneIn{1, 10'000};
inline constexpr Range centisecondsPerTile{0, 1000};
inline constexpr Range chain{1, 999};
inline constexpr Range combo{1, 100};
inline constexpr Range amount{1, 1'000'000'000};
} // namespace ranges

/// A reason why a level cannot be played. The formats library puts it into words.
struct Fault {
    enum class Cause {
        OutOfRange,
        TextTooLong,
        TooManyRows,
        WrongWidth,
        RowHasGap,
        SlabWithoutBoard,
        SlabOutside,
        SlabsOverlap,
        SlabOverBlock,
        HidesMisfit,
        CursorOutside,
        MoveOutside,
        WrongRules,
        ExtraWithoutTile,
        FeedOutside,
        LockWithoutTile,
        JellyWithoutCell,
        PieceInFeed,
        PowersWithExtras,
    };

    Cause cause = Cause::OutOfRange;
    std::string key; ///< As in the file format, such as "goal.chain".
    std::optional<int> item = {}; ///< Which slab, attack or move, from 0.
    std::optional<Cell> cell = {};
    Range range = {}; ///< What would have been allowed.
    Color found = Color::None; ///< What is in the cell instead.
};

/// The one validator: a level without faults can be played, whatever else it holds.
std::vector<Fault> validate(const Level& level);

std::ptrdiff_t charactersIn(std::string_view utf8);
bool fitsTextLimit(std::string_view utf8);

/// Whether a board of the level's rules has such a swap at all.
bool fitsBoard(const Level& level, Swap swap);

} // namespace chainfall
