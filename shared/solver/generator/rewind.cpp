#include "solver/generator/rewind.h"

#include <algorithm>

namespace chainfall::solver::generator {
namespace {

/// The first of some random tries that gives anything.
template <typename Try>
auto firstOf(int tries, Try tryOnce)
{
    auto result = tryOnce();
    while (!result && --tries > 0) {
        result = tryOnce();
    }
    return result;
}

bool shareAnEdge(const Area& one, const Area& other)
{
    return one.movedBy(1, 0).overlaps(other) || one.movedBy(-1, 0).overlaps(other)
           || one.movedBy(0, 1).overlaps(other);
}

} // namespace

Sketch Rewinder::heapOfStones(int stones)
{
    Sketch sketch;
    while (stones > 0) {
        // The lower of two columns, which keeps the heap even.
        const int one = random_.below(Sketch::width);
        const int other = random_.below(Sketch::width);
        const int column = sketch.heightAt(other) < sketch.heightAt(one) ? other : one;
        if (sketch.heightAt(column) < tallest_) {
            sketch.insert({column, 0}, Color::Stone);
            --stones;
        }
    }
    return sketch;
}

std::optional<Rewound> Rewinder::before(const Sketch& after, const PlannedMove& move)
{
    constexpr int triesForLine = 60;
    constexpr int triesForSwap = 30;
    std::optional<Sketch> sketch = after;
    for (const Line& line : move) {
        const Sketch later = *sketch;
        const bool joinsMatch = !line.isInChainOfGoal && !line.breaksLid && random_.oneIn(3);
        sketch = firstOf(triesForLine, [&] { return withLine(later, line, joinsMatch); });
        if (!sketch) {
            return std::nullopt;
        }
    }
    const Sketch swapped = *sketch;
    return firstOf(triesForSwap, [&] { return unswapped(swapped); });
}

/// The line either joins the match that is on the board, which makes a combo, or splits it and is
/// then the only run, which makes a chain.
std::optional<Sketch> Rewinder::withLine(Sketch sketch, const Line& line, bool joinsMatch)
{
    const int matchSize = line.length + (joinsMatch ? sketch.runs().size() : 0);
    if (line.breaksLid && !putLidOn(sketch)) {
        return std::nullopt;
    }
    Area place = random_.oneIn(2) ? Area{{}, line.length, 1} : Area{{}, 1, line.length};
    place.at.column = random_.between(0, Sketch::width - place.width);
    place.at.row = random_.between(0, sketch.heightAt(place.at.column));
    for (const Cell cell : place) {
        if (!sketch.hasRoomAt(cell)) {
            return std::nullopt;
        }
        sketch.insert(cell, line.color);
    }
    const bool touchesLid = sketch.lid() && shareAnEdge(place, sketch.lidArea());
    if (!isShapely(sketch) || touchesLid != line.breaksLid || sketch.runs().size() != matchSize) {
        return std::nullopt;
    }
    return sketch;
}

/// The top blocks of some columns go back into the slab that released them.
bool Rewinder::putLidOn(Sketch& sketch)
{
    Lid lid{.width = random_.between(3, Lid::widest)};
    lid.column = random_.between(0, Sketch::width - lid.width);
    for (int index = 0; index < lid.width; ++index) {
        const int column = lid.column + index;
        if (!canMatch(sketch.at({column, sketch.heightAt(column) - 1}))) {
            return false;
        }
        lid.hides[index] = sketch.takeTop(column);
    }
    sketch.setLid(lid);
    return true;
}

std::optional<Rewound> Rewinder::unswapped(Sketch sketch)
{
    const int column = random_.below(Sketch::width);
    if (sketch.heightAt(column) == 0) {
        return std::nullopt;
    }
    const int side = random_.oneIn(2) ? column - 1 : column + 1;
    std::optional<Swap> swap;
    if (random_.oneIn(3)) {
        // The top block came from the side, at this row or higher, and fell.
        const Color color = sketch.takeTop(column);
        const Cell origin{side, sketch.heightAt(column) + random_.below(3)};
        if (!sketch.hasRoomAt(origin)) {
            return std::nullopt;
        }
        sketch.insert(origin, color);
        swap = Swap::between(origin, {column, origin.row});
    } else {
        const Cell one{column, random_.below(sketch.heightAt(column))};
        const bool isUpright = rules_ == RuleSet::Cascade && random_.oneIn(2);
        const Cell other = isUpright ? one.above() : Cell{side, one.row};
        if (sketch.at(other) == Color::None || sketch.at(other) == sketch.at(one)) {
            return std::nullopt;
        }
        sketch.swap({one, other});
        swap = Swap::between(one, other);
    }
    if (!swap || !isShapely(sketch) || !sketch.runs().empty()) {
        return std::nullopt;
    }
    return Rewound{sketch, *swap};
}

bool Rewinder::isShapely(const Sketch& sketch) const
{
    return sketch.height() <= tallest_ && sketch.gaps() <= 1;
}

} // namespace chainfall::solver::generator
