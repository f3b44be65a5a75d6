#include "solver/design/mockup.h"

#include <algorithm>
#include <utility>

namespace chainfall::solver::design {
namespace {

constexpr Paint noPaint = paintOf(Color::None);

bool touch(Area one, Area other)
{
    return Area{one.at.left(), one.width + 2, one.height}.overlaps(other)
           || Area{one.at.below(), one.width, one.height + 2}.overlaps(other);
}

} // namespace

Mockup::Mockup(const Level& level, const std::vector<Cell>& open)
    : level_(&level)
    , area_(playAreaOf(level))
{
    for (const Cell cell : area_) {
        paintAt(cell) = slabIndexAt(level, cell) ? underSlab : paintOf(level.board->at(cell));
    }
    Paint next = colorCount;
    for (const Cell cell : open) {
        paintAt(cell) = next++;
    }
    // Any further slabs stay put, and never break.
    for (int index = 0; index < std::min<int>(mostSlabs, level.garbage.size()); ++index) {
        slabs_.add({static_cast<std::uint8_t>(index),
                    static_cast<std::uint8_t>(level.garbage[index].area.at.row)});
    }
    if (level.rules == RuleSet::Stack && level.garbage.empty()) {
        area_.height = heightOf(level); // Nothing can get any higher.
    }
}

Area Mockup::areaOf(const Slab& slab) const
{
    const Area& authored = level_->garbage[slab.index].area;
    return {{authored.at.column, slab.row}, authored.width, authored.height - slab.rowsGone};
}

int Mockup::slabCount() const
{
    return static_cast<int>(std::ranges::count_if(
        slabs_.items(), [this](const Slab& slab) { return areaOf(slab).height > 0; }));
}

bool Mockup::isCleared() const
{
    for (const Cell cell : area_) {
        if (mayMatch(at(cell))) {
            return false;
        }
    }
    return true;
}

std::vector<Swap> Mockup::swaps() const
{
    std::vector<Swap> swaps;
    for (const Cell cell : area_) {
        const auto differsFrom = [&](Cell other) {
            return area_.contains(other) && at(other) != at(cell) && at(other) != underSlab
                   && at(cell) != underSlab;
        };
        if (differsFrom(cell.right())) {
            swaps.push_back(Swap::rightOf(cell));
        }
        if (level_->rules == RuleSet::Cascade && differsFrom(cell.above())
            && at(cell.above()) != noPaint) {
            swaps.push_back({cell, cell.above()});
        }
    }
    return swaps;
}

std::vector<Triple> Mockup::triplesSince(const Mockup* earlier) const
{
    // A bit for each column of a row.
    std::array<unsigned, CellSet::bounds.height + 2> blocks{};
    std::array<unsigned, CellSet::bounds.height + 2> moved{};
    for (int row = 0; row < area_.height; ++row) {
        for (int column = 0; column < area_.width; ++column) {
            const Paint paint = paints_[row][column];
            blocks[row] |= (mayMatch(paint) ? 1U : 0U) << column;
            moved[row] |= (earlier == nullptr || earlier->paints_[row][column] != paint ? 1U : 0U)
                          << column;
        }
    }
    std::vector<Triple> triples;
    triples.reserve(area_.size() / 2);
    const auto add = [&](unsigned starts, int row, bool isUpright) {
        for (; starts != 0; starts &= starts - 1) {
            triples.push_back({{std::countr_zero(starts), row}, isUpright});
        }
    };
    for (int row = 0; row < area_.height; ++row) {
        add(blocks[row] & blocks[row] >> 1 & blocks[row] >> 2
                & (moved[row] | moved[row] >> 1 | moved[row] >> 2),
            row, false);
        add(blocks[row] & blocks[row + 1] & blocks[row + 2]
                & (moved[row] | moved[row + 1] | moved[row + 2]),
            row, true);
    }
    return triples;
}

void Mockup::swap(Swap cells)
{
    std::swap(paintAt(cells.first), paintAt(cells.second));
    letFall();
}

void Mockup::clear(const std::vector<Triple>& lines)
{
    for (const Triple& line : lines) {
        hitSlabsAround(line.area(), std::nullopt);
        for (const Cell cell : line.area()) {
            paintAt(cell) = noPaint;
        }
    }
    for (Slab& slab : slabs_.items()) {
        if (std::exchange(slab.isHit, false)) {
            release(slab);
        }
    }
    letFall();
}

void Mockup::hitSlabsAround(Area area, std::optional<SlabKind> onlyKind)
{
    for (Slab& slab : slabs_.items()) {
        const SlabKind kind = level_->garbage[slab.index].kind;
        if (!slab.isHit && areaOf(slab).height > 0 && onlyKind.value_or(kind) == kind
            && touch(area, areaOf(slab))) {
            slab.isHit = true;
            hitSlabsAround(areaOf(slab), kind);
        }
    }
}

void Mockup::release(Slab& slab)
{
    const Grid& hides = level_->garbage[slab.index].hides;
    do {
        const Area row = areaOf(slab).rowAt(slab.row);
        for (const Cell cell : row) {
            const Color color = hides.empty()
                                    ? level_->reveals.at({cell.column, revealsUsed_})
                                    : hides.at({cell.column - row.at.column, slab.rowsGone});
            paintAt(cell) = paintOf(color == Color::None ? Color::Stone : color);
        }
        revealsUsed_ += hides.empty() ? 1 : 0;
        ++slab.row;
        ++slab.rowsGone;
    } while (level_->garbageBreak == GarbageBreak::Whole && areaOf(slab).height > 0);
}

bool Mockup::lower(Slab& slab)
{
    const Area area = areaOf(slab);
    if (area.height == 0 || slab.row == 0) {
        return false;
    }
    for (const Cell cell : area.rowAt(slab.row - 1)) {
        if (at(cell) != noPaint) {
            return false;
        }
    }
    for (const Cell cell : area.rowAt(--slab.row)) {
        std::swap(paintAt(cell), paintAt({cell.column, area.topRight().row}));
    }
    return true;
}

void Mockup::dropBlocks()
{
    for (int column = 0; column < area_.width; ++column) {
        for (int row = 0, landing = 0; row < area_.height; ++row) {
            if (at({column, row}) == underSlab) {
                landing = row + 1;
            } else if (at({column, row}) != noPaint) {
                std::swap(paintAt({column, row}), paintAt({column, landing++}));
            }
        }
    }
}

void Mockup::feedColumns()
{
    for (const Cell cell : area_) {
        const std::vector<Color>& feed = level_->cascade.feed[cell.column];
        if (at(cell) == noPaint && fed_[cell.column] < feed.size()) {
            paintAt(cell) = paintOf(feed[fed_[cell.column]++]);
        }
    }
}

void Mockup::letFall()
{
    do {
        dropBlocks();
    } while (std::ranges::any_of(slabs_.items(), [this](Slab& slab) { return lower(slab); }));
    if (level_->rules == RuleSet::Cascade) {
        feedColumns();
    }
}

} // namespace chainfall::solver::design
