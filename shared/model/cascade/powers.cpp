#include "model/cascade/powers.h"

#include <algorithm>

namespace chainfall::cascade {
namespace {

Area squareAround(Cell cell, int reach)
{
    return {{cell.column - reach, cell.row - reach}, 2 * reach + 1, 2 * reach + 1};
}

/// The earliest, in a tie.
Color commonestColor(const Board& board)
{
    ColorCounts counts;
    for (const Cell cell : board.area()) {
        ++counts[board.colorAt(cell)];
    }
    return std::ranges::max(matchingColors, {}, [&](Color color) { return counts[color]; });
}

class Catcher {
public:
    Catcher(const Board& board, const CellSet& cells) : board_(board) { catch_.cells = cells; }

    void firePair(Swap pair)
    {
        const Tile one = board_.at(pair.first);
        const Tile other = board_.at(pair.second);
        spent_.insertAll(Area::spanning(pair.first, pair.second));
        catch_.cells |= spent_;
        if (one.color == Color::Prism || other.color == Color::Prism) {
            catch_.fired.prisms |= spent_ & board_.cellsOf(Color::Prism);
            return firePrismWith(one.color == Color::Prism ? other : one);
        }
        const int bombs = (one.power == Power::Bomb ? 1 : 0) + (other.power == Power::Bomb ? 1 : 0);
        spent_.forEach([&](Cell cell) { bombs == 2 ? fireBigBomb(cell) : fireCross(cell, bombs); });
    }

    Catch finish()
    {
        CellSet seen;
        while (seen != catch_.cells) {
            const CellSet fresh = catch_.cells - seen;
            seen = catch_.cells;
            fresh.forEach([this](Cell cell) { fireTile(cell); });
        }
        return catch_;
    }

private:
    void take(Area area)
    {
        for (const Cell cell : area) {
            if (board_.exists(cell)) {
                catch_.cells.insert(cell);
            }
        }
    }

    void fire(Cell cell, Power power)
    {
        if (power == Power::None || !board_.area().contains(cell)) {
            return;
        }
        catch_.fired.add(cell, power);
        if (power == Power::Bomb) {
            take(squareAround(cell, 1));
        } else {
            take(power == Power::Row ? board_.area().rowAt(cell.row)
                                     : Area{{cell.column, 0}, 1, board_.area().height});
        }
    }

    void fireTile(Cell cell)
    {
        const Tile& tile = board_.at(cell);
        if (tile.locked) {
            return;
        }
        if (tile.shiny) {
            take(board_.area().rowAt(cell.row));
        }
        if (tile.hasPower() && !spent_.contains(cell)) {
            fire(cell, tile.power);
            if (tile.color == Color::Prism) {
                catch_.fired.prisms.insert(cell);
                reachOut(board_.cellsOf(commonestColor(board_)));
            }
        }
    }

    void reachOut(const CellSet& cells)
    {
        catch_.reachedByPrisms |= cells;
        catch_.cells |= cells;
    }

    void firePrismWith(const Tile& partner)
    {
        if (partner.color == Color::Prism) {
            return reachOut(board_.tilesWhere([](const Tile& tile) { return !tile.isHole(); }));
        }
        const CellSet alike = board_.cellsOf(partner.color);
        reachOut(alike);
        alike.forEach(
            [&](Cell cell) { fire(cell, board_.at(cell).locked ? Power::None : partner.power); });
    }

    /// The row and the column of a cell, and so many more to each side.
    void fireCross(Cell cell, int reach)
    {
        for (int step = -reach; step <= reach; ++step) {
            fire({cell.column, cell.row + step}, Power::Row);
            fire({cell.column + step, cell.row}, Power::Column);
        }
    }

    void fireBigBomb(Cell cell)
    {
        catch_.fired.bombs.insert(cell);
        take(squareAround(cell, 2));
    }

    const Board& board_;
    Catch catch_;
    CellSet spent_;
};

/// Runs that share cells.
struct Group {
    CellSet cells;
    int runs = 0;
    int longest = 0;
};

class Grouper {
public:
    Grouper(const Board& board, const Runs& runs) : board_(board), left_(runs) { }

    std::optional<Group> next()
    {
        const std::optional<Cell> start = (left_.across | left_.down).first();
        if (!start) {
            return std::nullopt;
        }
        Group group;
        takeRunsThrough(*start, group);
        return group;
    }

private:
    void takeRunsThrough(Cell cell, Group& group)
    {
        takeRun(left_.across, cell, {1, 0}, group);
        takeRun(left_.down, cell, {0, 1}, group);
    }

    void takeRun(CellSet& left, Cell cell, Cell step, Group& group)
    {
        CellSet run;
        for (const int sign : {-1, 1}) {
            for (Cell on = cell; left.contains(on) && board_.colorAt(on) == board_.colorAt(cell);
                 on = {on.column + sign * step.column, on.row + sign * step.row}) {
                run.insert(on);
            }
        }
        left = left - run;
        group.cells |= run;
        group.runs += run.empty() ? 0 : 1;
        group.longest = std::max(group.longest, run.size());
        run.forEach([&](Cell each) { takeRunsThrough(each, group); });
    }

    const Board& board_;
    Runs left_;
};

std::optional<Cell> homeOf(const Group& group, const Board& board, const Runs& runs,
                           const CellSet& swapped)
{
    CellSet free;
    group.cells.forEach([&](Cell cell) { free.set(cell, !board.at(cell).locked); });
    for (const CellSet& preferred : {swapped, runs.across & runs.down}) {
        if (const std::optional<Cell> cell = (free & preferred).first()) {
            return cell;
        }
    }
    return free.first();
}

} // namespace

void PowerCells::add(Cell cell, Power power)
{
    if (power == Power::Bomb) {
        bombs.insert(cell);
    } else {
        (power == Power::Row ? rows : columns).insert(cell);
    }
}

bool isPair(const Tile& one, const Tile& other)
{
    const auto joinsPrism = [](const Tile& prism, const Tile& tile) {
        return prism.color == Color::Prism && canMatch(tile.color);
    };
    return (one.hasPower() && other.hasPower()) || joinsPrism(one, other) || joinsPrism(other, one);
}

Catch catchOf(const Board& board, const CellSet& cells, std::optional<Swap> pair)
{
    Catcher catcher(board, cells);
    if (pair) {
        catcher.firePair(*pair);
    }
    return catcher.finish();
}

NewPowers powersLeftBy(const Board& board, const Runs& runs, const CellSet& swapped)
{
    constexpr int runForPrism = 5;
    NewPowers made;
    if (runs.all.size() <= shortestLine) {
        return made;
    }
    Grouper grouper(board, runs);
    while (const std::optional<Group> group = grouper.next()) {
        const std::optional<Cell> home = homeOf(*group, board, runs, swapped);
        if (!home || group->cells.size() == shortestLine) {
            continue;
        }
        made.gathered |= group->cells;
        if (group->longest >= runForPrism) {
            made.cells.prisms.insert(*home);
        } else if (group->runs > 1) {
            made.cells.add(*home, Power::Bomb);
        } else {
            made.cells.add(*home, runs.across.contains(*home) ? Power::Column : Power::Row);
        }
    }
    return made;
}

} // namespace chainfall::cascade
