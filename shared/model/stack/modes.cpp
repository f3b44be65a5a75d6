#include "model/stack/modes.h"

#include "model/stack/tempo.h"

#include <algorithm>

namespace chainfall::stack {

Level endlessLevel(int tempo)
{
    Level level = defaultLevel(RuleSet::Stack);
    level.id = "endless";
    level.tempo = tempo;
    level.rise = Rise{};
    level.start = Start::Countdown;
    return level;
}

Level timeAttackLevel(int tempo)
{
    Level level = endlessLevel(tempo);
    level.id = "time-attack";
    level.limits.seconds = timeAttackSeconds;
    return level;
}

Level versusLevel(int tempo, int rivalTempo)
{
    Level level = endlessLevel(tempo);
    level.id = "versus";
    level.garbageBreak = GarbageBreak::Row;
    level.colors = tempoOf(endlessLevel(std::min(tempo, rivalTempo))).colors;
    return level;
}

} // namespace chainfall::stack
