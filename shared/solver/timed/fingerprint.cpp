#include "solver/timed/fingerprint.h"

#include <bit>

namespace chainfall::solver::timed {
namespace {

class Hasher {
public:
    void add(std::uint64_t value) { hash_ = std::rotl(hash_ ^ value, 23) * 0x9e3779b97f4a7c15U; }
    Fingerprint result() const { return scramble(hash_); }

private:
    std::uint64_t hash_ = 1;
};

/// From 0 to 15.
unsigned contentOf(const stack::Square& square)
{
    return square.isSlab() ? colorCount : indexOf(square.color);
}

unsigned lookOf(const stack::Square& square)
{
    return contentOf(square) | static_cast<unsigned>(square.motion) << 4;
}

unsigned bitsOf(stack::Marks marks)
{
    return (marks.chaining ? 1 : 0) | (marks.committed ? 2 : 0) | (marks.undermined ? 4 : 0)
           | (marks.catchable ? 8 : 0);
}

/// Only what the goal and the limits look at, so that other differences do not hide a repeat.
void addProgress(Hasher& hasher, const Game& game)
{
    const Level& level = game.level();
    const Tally& tally = game.tally();
    hasher.add(level.limits.oneChain && tally.matches > 0 ? 1 : 0);
    hasher.add(level.goal.chain ? tally.bestChain * 1000 + game.stack().chainCounter() : 0);
    hasher.add(level.goal.combo ? tally.bestCombo : 0);
    hasher.add(level.goal.score ? tally.score : 0);
    hasher.add(level.goal.survive ? game.tick() / ticksPerSecond : 0);
    hasher.add(tally.rows);
    hasher.add(game.stack().supply().revealsUsed());
    hasher.add(game.stack().drops().pending(level));
    if (level.attacksRepeat) {
        hasher.add(game.stack().drops().delay());
    }
}

} // namespace

Fingerprint stateOf(const Game& game)
{
    Hasher hasher;
    const stack::Well& well = game.stack().well();
    for (const stack::Square& square : well.usedSquares()) {
        hasher.add(lookOf(square) | bitsOf(square.marks) << 8 | square.timer << 12);
    }
    for (const stack::Slab& slab : well.slabs()) {
        hasher.add(static_cast<unsigned>(slab.motion) | slab.timer << 4);
    }
    addProgress(hasher, game);
    hasher.add(game.stack().riser().raising() ? 1 : 0);
    hasher.add(game.waitsForInput() ? 1 : 0);
    return hasher.result();
}

Fingerprint sceneOf(const Game& game)
{
    Hasher hasher;
    const stack::Well& well = game.stack().well();
    for (const stack::Square& square : well.usedSquares()) {
        hasher.add(lookOf(square));
    }
    for (const stack::Slab& slab : well.slabs()) {
        hasher.add(static_cast<unsigned>(slab.motion));
    }
    return hasher.result();
}

Fingerprint familyOf(const Game& game)
{
    Hasher hasher;
    const stack::Well& well = game.stack().well();
    for (int row = 0; row < well.height(); ++row) {
        std::uint64_t counts = 0; // Four bits for each kind of content.
        for (const Cell cell : stack::wholeArea.rowAt(row)) {
            counts += std::uint64_t{1} << 4 * contentOf(well.at(cell));
        }
        hasher.add(counts);
    }
    addProgress(hasher, game);
    return hasher.result();
}

} // namespace chainfall::solver::timed
