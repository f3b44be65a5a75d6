#pragma once

#include "model/cell_layer.h"
#include "model/grid.h"
#include "model/move.h"
#include "model/random.h"
#include "model/tile.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chainfall {

inline constexpr int ticksPerSecond = 60;

/// Keys that a file had and this version does not know. They travel with the part of the level
/// that held them so that a save keeps them; only the formats library looks inside.
using UnknownKeys = std::string;

enum class RuleSet { Stack, Cascade };
enum class Fill { Random, Stone, None };
enum class Swaps { Live, Settled, Matching, Free };
enum class Stuck { Lose, Shuffle };
enum class Start { Now, Countdown, FirstInput, FirstSwap };
enum class GarbageBreak { Whole, Row };
enum class GarbageGoal { None, Cleared, Hit };
enum class SlabKind : std::uint8_t { Plain, Metal };

/// What there must be none left of.
struct Removal {
    bool jelly = false;
    bool crates = false;
    bool ivy = false;
    bool locks = false;

    bool operator==(const Removal&) const = default;
};

/// Every part that is set must hold at once.
struct Goal {
    bool clearAll = false;
    GarbageGoal garbage = GarbageGoal::None;
    std::optional<int> chain = {};
    std::optional<int> combo = {};
    std::optional<int> score = {};
    ColorCounts collect = {};
    std::optional<int> rows = {};
    std::optional<int> survive = {}; ///< Seconds.
    UnknownKeys unknownKeys = {};
    Removal remove = {};
    std::optional<int> acorns = {}; ///< So many must leave by the floor.

    bool operator==(const Goal&) const = default;
};

struct Limits {
    std::optional<int> moves = {};
    std::optional<int> seconds = {};
    bool oneChain = false; ///< Lost if the board settles after a match without the goal being met.
    UnknownKeys unknownKeys = {};

    bool operator==(const Limits&) const = default;
};

/// A slab of garbage as its author placed it.
struct Garbage {
    Area area;
    SlabKind kind = SlabKind::Plain;
    Grid hides = {}; ///< Empty, or a block for each of its cells, counted from its bottom left.
    UnknownKeys unknownKeys = {};

    /// What it hides at a cell of the board.
    Color hiddenAt(Cell cell) const { return hides.at(area.offsetOf(cell)); }
    bool operator==(const Garbage&) const = default;
};

struct Rise {
    std::optional<int> speed = {}; ///< Without one: the tempo's first speed.
    Grid rows = {}; ///< Row 0 enters first.
    int stop = 0;
    int shake = 0;
    UnknownKeys unknownKeys = {};

    bool operator==(const Rise&) const = default;
};

struct Attack {
    int tick = 1;
    int width = 6;
    int height = 1;
    SlabKind kind = SlabKind::Plain;
    UnknownKeys unknownKeys = {};

    bool operator==(const Attack&) const = default;
};

/// The pattern of each tile of an authored Cascade board; 0 is flat.
using Patterns = CellLayer<std::uint8_t>;

/// The layers of jelly under each cell.
using JellyLayer = SmallLayer<int>;

/// What only a Cascade level has.
struct CascadeOptions {
    static constexpr int longestSide = 10;
    static constexpr int highestPattern = 5;
    static constexpr int thickestJelly = 2;
    template <typename Value>
    using PerColumn = std::array<Value, longestSide>;

    int width = 8;
    int height = 8;
    Patterns patterns = {};
    int randomPatterns = 0; ///< The highest pattern that a random tile can have.
    CellSet shiny = {};
    std::optional<int> shinyOneIn = {}; ///< How rare shiny tiles are among the random ones.
    PerColumn<std::vector<Color>> feed = {}; ///< The first enters first.
    bool lineClears = false;
    bool blasts = false;
    int centisecondsPerTile = 0;
    Stuck stuck = Stuck::Lose;
    UnknownKeys unknownSizeKeys = {};
    UnknownKeys unknownPatternKeys = {};
    UnknownKeys unknownShinyKeys = {};
    SmallLayer<Power> powers = {};
    CellSet locks = {};
    JellyLayer jelly = {};
    bool makePowers = false;

    bool operator==(const CascadeOptions&) const = default;
};

/// The latest version of the pack format that brought a key.
inline constexpr int newestKeyVersion = 2;

/// A level as its author wrote it. Each member has a row in the table of model/keys.cpp, and
/// docs/formats.md gives its meaning.
struct Level {
    std::string id;
    std::string title;
    std::string hint;
    std::string section;
    RuleSet rules = RuleSet::Stack;
    std::optional<Grid> board; ///< Without one: a random board.
    std::optional<Seed> seed;
    std::optional<int> colors;
    Fill fill = Fill::Random;
    Swaps swaps = Swaps::Live;
    Goal goal;
    Limits limits;
    Moves solution;

    // Stack only.
    int tempo = 5;
    std::vector<Garbage> garbage;
    GarbageBreak garbageBreak = GarbageBreak::Whole;
    Grid reveals; ///< Row 0 is used first.
    std::optional<Rise> rise;
    std::vector<Attack> attacks;
    std::optional<int> attacksRepeat; ///< Each attack comes again so many ticks later, for ever.
    Start start = Start::Now;
    std::optional<Cell> cursor;

    CascadeOptions cascade;

    UnknownKeys unknownKeys;

    std::optional<int> par = {}; ///< A win in so many moves earns the star.
    bool gesture = false; ///< The game shows the solution's first move with a hand.
    std::string clue = {}; ///< Unlike the hint, it shows only when the player asks.

    bool operator==(const Level&) const = default;
};

/// A level with every key at its default for a rule set.
Level defaultLevel(RuleSet rules);

/// Rounded up, as a clock that runs down shows them.
constexpr int secondsBegun(int ticks)
{
    return (ticks + ticksPerSecond - 1) / ticksPerSecond;
}

/// The cells in which the player can swap.
Area playAreaOf(const Level& level);

/// The cells in which the author can place things. A Stack well goes on above what is visible.
Area authoringAreaOf(const Level& level);

/// The authored tile in a cell. A level keeps each part of its tiles under a key of its own, and
/// these two are the way between those keys and whole tiles.
Tile tileAt(const Level& level, Cell cell);
/// A random board becomes an authored one. What the rules or the colour cannot carry is left off,
/// and a hole takes the jelly with it.
void setTile(Level& level, Cell cell, Tile tile);
/// The tile without the parts that its colour cannot carry.
Tile withoutMisfits(Tile tile);

/// Gives a Cascade level with a random board one of random tiles, which can be changed one by one.
void spellOutRandomBoard(Level& level);
/// Whether any of the opening board is drawn at random.
bool startsAtRandom(const Level& level);
/// Whether the board or a feed holds any of the kinds that came with version 2 of packs.
bool hasPieceLetters(const Level& level);
/// Whether any piece or power is on the board, or can come.
bool hasPieces(const Level& level);

/// The position in `garbage` of the slab that covers a cell.
std::optional<int> slabIndexAt(const Level& level, Cell cell);

/// The rows of the authored board: all of a Cascade board, or a Stack's up to its highest block or
/// slab.
int heightOf(const Level& level);
/// The cells of those rows.
Area usedAreaOf(const Level& level);

/// The authored board in the letters of the file format, top row first.
std::vector<std::string> pictureOf(const Level& level);

/// The level without the keys that only describe it: all that decides how it plays.
Level playedPartOf(Level level);

/// Whether waiting on a settled board can change the game.
bool runsOnClock(const Level& level);

/// Whether new tiles come that the player cannot foresee, even if the level has a seed.
bool refillsAtRandom(const Level& level);

/// Whether two plays can differ although their moves are the same.
bool dependsOnChance(const Level& level);

/// The level's own seed, or else a new one.
Seed seedFor(const Level& level);

/// A level that no longer changes, shared by every copy of a game. Its attacks are in time order.
class SharedLevel {
public:
    explicit SharedLevel(Level level);

    const Level& operator*() const { return *level_; }
    const Level* operator->() const { return level_.get(); }
    bool operator==(const SharedLevel& other) const
    {
        return level_ == other.level_ || *level_ == *other.level_;
    }

private:
    std::shared_ptr<const Level> level_;
};

} // namespace chainfall
