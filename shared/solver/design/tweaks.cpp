#include "solver/design/tweaks.h"

#include "solver/design/cells.h"

#include <algorithm>

namespace chainfall::solver::design {
namespace {

/// It does nothing if a slab, a piece or the top of the board, is in the way.
void pushIn(Level& level, Cell cell, Color color)
{
    Cell gap = cell;
    while (level.board->at(gap) != Color::None && !hasPieceAt(level, gap)) {
        gap = gap.above();
    }
    if (!isVacant(level, gap) || !playAreaOf(level).contains(gap)) {
        return;
    }
    for (; gap != cell; gap = gap.below()) {
        setTile(level, gap, tileAt(level, gap.below()));
    }
    setTile(level, cell, {color});
}

} // namespace

Tweaks::Tweaks(const Level& level, bool mayFloat) : level_(level), mayFloat_(mayFloat)
{
    std::vector<Color> colors = colorsOf(level);
    colors.push_back(Color::Stone);
    for (const Cell cell : playAreaOf(level)) {
        const bool isInMidAir = isVacant(level, cell) && isVacant(level, cell.below());
        if (!hasPieceAt(level, cell) && (!isInMidAir || (mayFloat && cell.row < heightOf(level)))) {
            listTweaksAt(cell, colors);
            cells_.push_back(cell);
        }
    }
    // Neighbours first: to trade them undoes a move, or makes one.
    std::stable_partition(shifts_.begin(), shifts_.end(), [](const Tweak& tweak) {
        return tweak.kind == Tweak::Kind::Trade && Swap::between(tweak.cell, tweak.other);
    });
}

void Tweaks::listTweaksAt(Cell cell, const std::vector<Color>& colors)
{
    using enum Tweak::Kind;
    const Color present = colorIn(level_, cell);
    const bool isBlock = level_.board->at(cell) != Color::None;
    if (present == Color::None && !isVacant(level_, cell)) {
        return;
    }
    for (const Color color : colors) {
        if (color != present) {
            singles_.push_back({Put, cell, color});
        }
        if (color != present && isBlock) {
            shifts_.push_back({Insert, cell, color});
        }
    }
    if (isBlock) {
        const bool isTop = isVacant(level_, cell.above());
        (isTop || mayFloat_ ? singles_ : shifts_).push_back({Put, cell});
    }
    for (const Cell other : cells_) {
        if (colorIn(level_, other) != present) {
            shifts_.push_back({.kind = Trade, .cell = cell, .other = other});
        }
    }
}

void Tweaks::apply(Level& level, const Tweak& tweak)
{
    switch (tweak.kind) {
    case Tweak::Kind::Put:
        return setColorIn(level, tweak.cell, tweak.color);
    case Tweak::Kind::Insert:
        return pushIn(level, tweak.cell, tweak.color);
    case Tweak::Kind::Trade:
        break;
    }
    const Color first = colorIn(level, tweak.cell);
    setColorIn(level, tweak.cell, colorIn(level, tweak.other));
    setColorIn(level, tweak.other, first);
}

Level Tweaks::atRest(Level level) const
{
    if (!mayFloat_) {
        dropBlocks(level);
    }
    return level;
}

Level Tweaks::with(std::initializer_list<Tweak> tweaks) const
{
    Level level = level_;
    for (const Tweak& tweak : tweaks) {
        apply(level, tweak);
    }
    return atRest(std::move(level));
}

Level Tweaks::single(int index) const
{
    return with({singles_[index]});
}

Level Tweaks::shift(int index) const
{
    return with({shifts_[index]});
}

/// Each single with the one that is so many further on, so that early pairs cover the whole board.
Level Tweaks::pair(int index) const
{
    const int first = index % singleCount();
    const int distance = singleCount() / 2 - index / singleCount();
    return with({singles_[first], singles_[(first + std::max(1, distance)) % singleCount()]});
}

Level Tweaks::some(int most, Random& random) const
{
    if (singles_.empty()) {
        return level_;
    }
    if (random.oneIn(4)) {
        return withNewLine(random);
    }
    Level level = level_;
    for (int left = random.between(2, most); left > 0; --left) {
        apply(level, random.pick(shifts_.empty() || random.oneIn(3) ? singles_ : shifts_));
    }
    return atRest(std::move(level));
}

/// They lie close enough together to meet.
Level Tweaks::withNewLine(Random& random) const
{
    Level level = level_;
    const Color color = random.oneIn(2) ? random.pick(matchingColors) : random.pick(singles_).color;
    const int middle = random.pick(cells_).column;
    for (int added = 0; added < shortestLine;) {
        const Cell cell = random.pick(cells_);
        if (std::abs(cell.column - middle) <= 1) {
            pushIn(level, cell, color == Color::Shock ? Color::Stone : color);
            ++added;
        }
    }
    return atRest(std::move(level));
}

Level thinned(Level level, Random& random)
{
    constexpr std::array counts{1, 1, 2, 3, 3, 3, 4, 5, CellSet::bounds.size()};
    std::vector<Cell> blocks = blocksOf(level);
    std::erase_if(blocks, [&](Cell cell) { return hasPieceAt(level, cell); });
    if (blocks.empty()) {
        return level;
    }
    const Color color = level.board->at(random.pick(blocks));
    std::erase_if(blocks, [&](Cell cell) { return level.board->at(cell) != color; });
    random.shuffle(blocks);
    blocks.resize(std::min<std::size_t>(blocks.size(), random.pick(counts)));
    for (const Cell cell : blocks) {
        setTile(level, cell, {});
    }
    dropBlocks(level);
    return level;
}

} // namespace chainfall::solver::design
