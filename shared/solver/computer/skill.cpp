#include "solver/computer/skill.h"

#include <algorithm>
#include <array>

namespace chainfall::computer {
namespace {

// clang-format off
constexpr std::array skills{
    //  pace reaction swaps line chain raise
    Skill{22,   50,     3,    3,    1,    5},
    Skill{15,   32,     4,    4,    2,    6},
    Skill{10,   20,     6,    4,    3,    7},
    Skill{ 7,   12,     8,    5,    5,    8},
    Skill{ 4,    8,    10,    5,   99,    9},
};
// clang-format on

constexpr int worthOfMatch = 250;
constexpr int worthOfLink = 500;
constexpr int worthOfComboBlock = 100;
constexpr int worthOfSlabHit = 900;
constexpr int costOfRoughness = 8;
constexpr int costOfDanger = 60;
constexpr int costOfTick = 2;
constexpr int safeHeight = 9;

} // namespace

const Skill& skillOf(int strength)
{
    return skills.at(strength - 1);
}

int worthOf(const Forecast& forecast, int ticks, const Skill& skill)
{
    const int danger = std::max(0, forecast.height - safeHeight);
    const int surplusLinks = std::max(0, forecast.chain - skill.longestChain);
    const int links = std::max(0, forecast.chain - 1) - 2 * surplusLinks;
    const int gain = (forecast.chain > 0 ? worthOfMatch : 0) + links * worthOfLink
                     + forecast.comboBlocks * worthOfComboBlock
                     + (forecast.hitsSlab ? worthOfSlabHit : 0);
    const int cost =
        forecast.roughness * costOfRoughness + danger * danger * costOfDanger + ticks * costOfTick;
    return gain - cost;
}

} // namespace chainfall::computer
