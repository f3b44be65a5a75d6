#include "solver/insight/likeness.h"

#include "solver/canonical.h"
#include "solver/design/cells.h"

#include <unordered_map>

namespace chainfall::solver {
namespace {

std::size_t hashOfBoard(const Level& level)
{
    return std::hash<std::string>()(canonicalForm(level)) + static_cast<std::size_t>(level.rules);
}

/// Any two small boards are much alike.
std::vector<std::size_t> hashesWithBlockMissing(Level level)
{
    constexpr std::size_t fewestBlocks = 7;
    std::vector<std::size_t> hashes;
    const std::vector<Cell> blocks = design::blocksOf(level);
    for (const Cell cell : blocks.size() < fewestBlocks ? std::vector<Cell>() : blocks) {
        const Color color = level.board->at(cell);
        level.board->set(cell, Color::None);
        hashes.push_back(hashOfBoard(level));
        level.board->set(cell, color);
    }
    return hashes;
}

} // namespace

std::vector<std::optional<Likeness>> likenessesAmong(std::span<const Level* const> levels,
                                                     const Budget& budget)
{
    std::vector<std::optional<Likeness>> found(levels.size());
    std::unordered_map<std::size_t, int> firstWith;
    const auto meet = [&](int index, std::size_t hash, bool isExact) {
        const int first = firstWith.try_emplace(hash, index).first->second;
        if (first != index) {
            found[index] = found[index].value_or(Likeness{first, isExact});
            found[first] = found[first].value_or(Likeness{index, isExact});
        }
    };
    for (const bool isExact : {true, false}) {
        for (int index = 0; index < std::ssize(levels) && !budget.isCancelled(); ++index) {
            const Level& level = *levels[index];
            const bool isRepeat =
                found[index] && found[index]->isExact && found[index]->other < index;
            if (!level.board || level.board->empty() || isRepeat) {
                continue;
            }
            for (const std::size_t hash :
                 isExact ? std::vector{hashOfBoard(level)} : hashesWithBlockMissing(level)) {
                meet(index, hash, isExact);
            }
        }
    }
    return found;
}

} // namespace chainfall::solver
