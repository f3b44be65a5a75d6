#pragma once

// The tables of the Stack rules. Times are in ticks.

#include "model/level.h"

namespace chainfall::stack {

inline constexpr int swapTicks = 4;

struct Tempo {
    int hover;
    int slabHover;
    int flash;
    int face;
    int pop;
    int grace;
    int firstSpeed;
    int comboStop;
    int chainStop;
    int dangerStop;
    int stopStep;
    int colors;

    /// From a match until the last of so many cells has popped.
    constexpr int clearTicks(int cells) const { return flash + face + pop * cells; }
};

const Tempo& tempoOf(const Level& level);

/// The ticks that one row takes to rise.
int rowTime(int speed);

/// The stop time that a match earns. `chain` is 1 unless the match is a link.
int stopTimeFor(const Tempo& tempo, int size, int chain, bool topped);

int chainBonus(int chainCounter);
int comboBonus(int size);
int shakeTimeFor(int slabArea);

} // namespace chainfall::stack
