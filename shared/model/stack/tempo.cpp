#include "model/stack/tempo.h"

#include <algorithm>
#include <array>

namespace chainfall::stack {

const Tempo& tempoOf(const Level& level)
{
    static constexpr std::array<Tempo, 10> tempos{{
        {12, 41, 44, 20, 9, 121, 1, -20, 80, 160, 20, 5},
        {12, 36, 44, 18, 9, 101, 5, -16, 77, 152, 18, 5},
        {11, 31, 42, 17, 8, 81, 9, -12, 74, 144, 16, 5},
        {10, 26, 42, 16, 8, 66, 13, -8, 71, 136, 14, 5},
        {9, 21, 38, 15, 8, 51, 17, -3, 68, 128, 12, 5},
        {6, 16, 36, 14, 8, 41, 21, 2, 65, 120, 10, 5},
        {5, 13, 34, 13, 8, 31, 25, 7, 62, 112, 8, 5},
        {4, 10, 32, 12, 7, 21, 29, 12, 60, 104, 6, 5},
        {6, 7, 30, 11, 7, 11, 27, 17, 58, 96, 4, 6},
        {6, 4, 28, 10, 7, 1, 32, 22, 56, 88, 2, 6},
    }};
    return tempos[level.tempo - 1];
}

int rowTime(int speed)
{
    // Speed 2 really is slower than speed 1.
    static constexpr std::array times{
        942, 983, 838, 790, 755, 695, 649, 604, 570, 515, 474, 444, 394, 370, 347, 325, 306,
        289, 271, 256, 240, 227, 213, 201, 189, 178, 169, 158, 148, 138, 129, 120, 112, 105,
        99,  92,  86,  82,  77,  73,  69,  66,  62,  59,  56,  54,  52,  50,  48,  47};
    return times[std::min<int>(speed, times.size()) - 1];
}

int stopTimeFor(const Tempo& tempo, int size, int chain, bool topped)
{
    if (chain > 1 && topped) {
        const int length = chain >= 5 ? 6 : chain;
        return tempo.dangerStop + tempo.stopStep * (length - 1);
    }
    if (chain > 1) {
        return tempo.chainStop + tempo.stopStep * std::min(chain, 13);
    }
    if (size <= 3) {
        return 0;
    }
    if (topped) {
        return tempo.chainStop + tempo.stopStep * (size < 9 ? 2 : 3);
    }
    return tempo.comboStop + tempo.stopStep * size;
}

int chainBonus(int chainCounter)
{
    static constexpr std::array bonuses{0,   0,   50,  80,   150,  300,  400,
                                        500, 700, 900, 1100, 1300, 1500, 1800};
    return chainCounter < std::ssize(bonuses) ? bonuses[chainCounter] : 0;
}

int comboBonus(int size)
{
    static constexpr std::array bonuses{0,   0,   0,   0,   20,  30,   50,   60,   70,  80,  100,
                                        140, 170, 210, 250, 290, 340,  390,  440,  490, 550, 610,
                                        680, 750, 820, 900, 980, 1060, 1150, 1240, 1330};
    return size < std::ssize(bonuses) ? bonuses[size] : bonuses.back();
}

int shakeTimeFor(int slabArea)
{
    if (slabArea <= 4) {
        return 18;
    }
    if (slabArea == 5) {
        return 24;
    }
    if (slabArea <= 11) {
        return 42;
    }
    return slabArea <= 23 ? 66 : 76;
}

} // namespace chainfall::stack
