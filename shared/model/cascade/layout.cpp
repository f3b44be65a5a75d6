#include "model/cascade/layout.h"

#include "model/cascade/pieces.h"
#include "model/cascade/tile_supply.h"
#include "model/words.h"

#include <algorithm>
#include <utility>

namespace chainfall::cascade {
namespace {

/// Those of the cells that lie in a line of three of them.
CellSet linesAmong(const CellSet& cells)
{
    CellSet inLines;
    cells.forEach([&](Cell cell) {
        for (const Area line : {Area{cell, shortestLine, 1}, Area{cell, 1, shortestLine}}) {
            if (cellsWhere(line, [&](Cell each) { return cells.contains(each); }).size()
                == shortestLine) {
                inLines.insertAll(line);
            }
        }
    });
    return inLines;
}

class Inspector {
public:
    explicit Inspector(Level level)
        : level_(spelledOut(std::move(level)))
        , board_(authoredBoard(level_))
    {
        findPossibleRuns();
    }

    std::vector<LayoutFlaw> run()
    {
        checkAcorns();
        checkColors();
        checkRemoval();
        return std::move(flaws_);
    }

private:
    using enum LayoutFlaw::Kind;

    static Level spelledOut(Level level)
    {
        spellOutRandomBoard(level);
        return level;
    }

    int supplyOf(Color color) const
    {
        int count = board_.cellsOf(color).size();
        for (int column = 0; column < board_.area().width; ++column) {
            if (floorOf(board_, column)) {
                count += static_cast<int>(std::ranges::count(level_.cascade.feed[column], color));
            }
        }
        return count;
    }

    /// Whether a tile could fall, slide or be pushed into a cell from the top or from these cells.
    bool canBeFilled(Cell cell, const CellSet& filled) const
    {
        Cell over = cell.above();
        while (board_.at(over).isHole()) {
            over = over.above();
        }
        const bool isFed = level_.fill == Fill::Random || !level_.cascade.feed[cell.column].empty();
        const std::array sources{over, cell.left(), cell.right(), cell.above().left(),
                                 cell.above().right()};
        return board_.exists(cell) && (!board_.at(cell).isFixed() || canBeCleared(cell))
               && ((isFed && !board_.area().contains(over))
                   || std::ranges::any_of(sources,
                                          [&](Cell from) { return filled.contains(from); }));
    }

    /// Runs open the way for more tiles, which can make more runs.
    void findPossibleRuns()
    {
        CellSet filled =
            board_.tilesWhere([](const Tile& tile) { return tile.isLoose() || tile.locked; });
        for (int known = -1; std::exchange(known, filled.size()) < filled.size();) {
            inLines_ = linesAmong(filled);
            filled |=
                cellsWhere(board_.area(), [&](Cell cell) { return canBeFilled(cell, filled); });
        }
    }

    /// Whether anything can clear a cell that is in no run.
    bool hasLongReach() const
    {
        const CascadeOptions& options = level_.cascade;
        const auto reaches = [](const Tile& tile) { return tile.shiny || tile.hasPower(); };
        return options.makePowers || options.lineClears || options.blasts || options.shinyOneIn
               || !board_.tilesWhere(reaches).empty();
    }

    bool canBeCleared(Cell cell) const
    {
        const auto isInLine = [&](Cell each) { return inLines_.contains(each); };
        return hasLongReach() || isInLine(cell)
               || (isBlocker(board_.colorAt(cell))
                   && std::ranges::any_of(cell.neighbors(), isInLine));
    }

    /// It may go anywhere that a swap, a fall or a slide could take it, once the way is cleared.
    bool canReachFloor(Cell cell, CellSet& seen) const
    {
        if (!board_.exists(cell) || seen.contains(cell)
            || (board_.at(cell).isFixed() && !canBeCleared(cell))) {
            return false;
        }
        seen.insert(cell);
        if (floorOf(board_, cell.column) == cell) {
            return true;
        }
        Cell landing = cell.below();
        while (board_.at(landing).isHole()) {
            landing = landing.below();
        }
        const std::array ways{landing,      cell.left(),         cell.right(),
                              cell.above(), cell.below().left(), cell.below().right()};
        return std::ranges::any_of(ways, [&](Cell next) { return canReachFloor(next, seen); });
    }

    void checkAcorns()
    {
        board_.cellsOf(Color::Acorn).forEach([&](Cell cell) {
            if (CellSet seen; !canReachFloor(cell, seen)) {
                flaws_.push_back({AcornStuck, cell});
            }
        });
        if (const int acorns = supplyOf(Color::Acorn); acorns < level_.goal.acorns.value_or(0)) {
            flaws_.push_back({.kind = TooFewAcorns, .count = acorns});
        }
    }

    void checkColors()
    {
        const bool draws = level_.fill == Fill::Random || startsAtRandom(level_);
        for (const Color color : matchingColors) {
            const bool isDrawn = draws && indexOf(color) <= level_.colors.value_or(defaultColors);
            if (level_.goal.collect[color] > 0 && !isDrawn && supplyOf(color) == 0) {
                flaws_.push_back({.kind = ColorNeverComes, .color = color});
            }
        }
    }

    void checkRemoval()
    {
        const std::array<CellSet, removalMembers.size()> things{
            board_.jelly().cells(),
            board_.tilesWhere([](const Tile& tile) { return isCrate(tile.color); }),
            board_.cellsOf(Color::Ivy), level_.cascade.locks};
        for (int index = 0; index < std::ssize(things); ++index) {
            if (!(level_.goal.remove.*removalMembers[index])) {
                continue;
            }
            if (things[index].empty()) {
                flaws_.push_back({.kind = NothingToRemove, .count = index});
            }
            const bool isJelly = removalMembers[index] == &Removal::jelly;
            things[index].forEach([&](Cell cell) {
                if (isJelly ? !hasLongReach() && !inLines_.contains(cell) : !canBeCleared(cell)) {
                    flaws_.push_back({OutOfReach, cell});
                }
            });
        }
    }

    Level level_;
    Board board_;
    CellSet inLines_; ///< All the cells that could ever be in a run, and perhaps more.
    std::vector<LayoutFlaw> flaws_;
};

} // namespace

std::vector<LayoutFlaw> flawsInLayout(const Level& level)
{
    return level.rules == RuleSet::Cascade ? Inspector(level).run() : std::vector<LayoutFlaw>();
}

} // namespace chainfall::cascade
