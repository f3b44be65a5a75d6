#include "editor/edits/attack_edits.h"

#include "model/validate.h"

#include <algorithm>
#include <numeric>

namespace chainfall::editor {
namespace {

constexpr int usualPause = 5 * ticksPerSecond;

AttackPositions putInOrder(Level& level, AttackPositions positions)
{
    for (Attack& attack : level.attacks) {
        attack.tick = std::clamp(attack.tick, ranges::tick.low, ranges::tick.high);
    }
    std::vector<int> order(level.attacks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return level.attacks[index].tick; });
    std::vector<int> newPositionOf(order.size());
    std::vector<Attack> sorted;
    for (const int index : order) {
        newPositionOf[index] = static_cast<int>(sorted.size());
        sorted.push_back(level.attacks[index]);
    }
    level.attacks = std::move(sorted);
    for (int& position : positions) {
        position = newPositionOf[position];
    }
    return positions;
}

} // namespace

std::vector<Attack> attacksAt(const Level& level, AttackPositions positions)
{
    std::ranges::sort(positions);
    std::vector<Attack> attacks;
    for (const int position : positions) {
        attacks.push_back(level.attacks[position]);
    }
    std::ranges::stable_sort(attacks, {}, &Attack::tick);
    return attacks;
}

AttackPositions editAttacks(Level& level, const AttackPositions& positions,
                            const std::function<void(Attack&)>& edit)
{
    for (const int position : positions) {
        edit(level.attacks[position]);
    }
    return putInOrder(level, positions);
}

AttackPositions delayAttacks(Level& level, const AttackPositions& positions, int ticks)
{
    for (const Attack& attack : attacksAt(level, positions)) {
        ticks = std::clamp(ticks, ranges::tick.low - attack.tick, ranges::tick.high - attack.tick);
    }
    return editAttacks(level, positions, [ticks](Attack& attack) { attack.tick += ticks; });
}

AttackPositions addAttacks(Level& level, const std::vector<Attack>& attacks, int tick)
{
    AttackPositions added;
    for (Attack attack : attacks) {
        attack.tick += tick - attacks.front().tick;
        added.push_back(static_cast<int>(level.attacks.size()));
        level.attacks.push_back(std::move(attack));
    }
    return putInOrder(level, added);
}

AttackPositions repeatAttacks(Level& level, const AttackPositions& positions)
{
    const std::vector<Attack> attacks = attacksAt(level, positions);
    if (attacks.empty()) {
        return {};
    }
    const int length = attacks.back().tick - attacks.front().tick;
    const int pause = length > 0 ? length / static_cast<int>(attacks.size() - 1) : usualPause;
    return addAttacks(level, attacks, attacks.back().tick + pause);
}

void removeAttacks(Level& level, AttackPositions positions)
{
    std::ranges::sort(positions, std::greater());
    for (const int position : positions) {
        level.attacks.erase(level.attacks.begin() + position);
    }
}

int tickAfterAttacks(const Level& level)
{
    return usualPause
           + (level.attacks.empty() ? 0 : std::ranges::max(level.attacks, {}, &Attack::tick).tick);
}

} // namespace chainfall::editor
