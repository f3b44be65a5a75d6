#include "solver/computer/skill.h"

#include <algorithm>
#include <array>

namespace chainfall::computer {
namespace {

// clang-format off
constexpr std::array skills{
    //  pace reaction swaps line chain foresight raise
    Skill{22,   50,     3,    3,    1,     0,      5},
    Skill{15,   32,     4,    4,    2,     0,      6},
    Skill{10,   20,     6,    4,    3,     0,      7},
    Skill{ 7,   14,     8,    5,    5,     0,      8},
    Skill{ 4,    8,    10,    5,   13,    32,      8},
};
// clang-format on

constexpr int worthOfMatch = 250;
constexpr int worthOfLink = 500;
constexpr int worthOfComboBlock = 100;
constexpr int worthOfSlabHit = 900;
constexpr int costOfRoughness = 8;
constexpr int costOfDanger = 60;
constexpr int costOfAction = 8;
constexpr int costOfMissingBlock = 60;
constexpr int safeHeight = 9;
constexpr int blocksToDigWith = 24;
constexpr int blocksToRaise = 18;
constexpr int highestRaiseUnderSlab = 11;

int costOf(const Shape& shape)
{
    const int danger = std::max(0, shape.height - safeHeight);
    const int missingBlocks = shape.hasSlab ? std::max(0, blocksToDigWith - shape.blocks) : 0;
    return shape.roughness * costOfRoughness + danger * danger * costOfDanger
           + missingBlocks * costOfMissingBlock;
}

} // namespace

const Skill& skillOf(int strength)
{
    return skills.at(strength - 1);
}

int worthOf(const Forecast& forecast, int actions, const Skill& skill)
{
    const int surplusLinks = std::max(0, forecast.chain - skill.longestChain);
    const int links = std::max(0, forecast.chain - 1) - 2 * surplusLinks;
    const int gain = (forecast.chain > 0 ? worthOfMatch : 0) + links * worthOfLink
                     + forecast.comboBlocks * worthOfComboBlock
                     + (forecast.hitsSlab ? worthOfSlabHit : 0);
    return gain - costOf(forecast.shape) - actions * costOfAction;
}

bool needsRaise(const Shape& shape, const Skill& skill)
{
    const bool isStarved = shape.hasSlab && shape.blocks < blocksToRaise;
    return shape.height < (isStarved ? highestRaiseUnderSlab : skill.raisesTo);
}

} // namespace chainfall::computer
