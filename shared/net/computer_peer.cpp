#include "net/computer_peer.h"

namespace chainfall::net {

void ComputerPeer::tick()
{
    if (std::exchange(starts_, peer_.starts()) != peer_.starts()) {
        player_.emplace(strength_, peer_.side());
        ticksThought_ = 0;
    }
    peer_.play(*this);
    if (Race* race = peer_.race(); race && race->isRunning()) {
        runRace(*race);
    }
}

void ComputerPeer::runRace(Race& race)
{
    const int ticksForMove = 15 * ticksPerSecond / strength_;
    const Moves& solution = race.puzzle().solution;
    if (++ticksThought_ >= ticksForMove * swapCount(solution)) {
        ticksThought_ = 0;
        race.solve(solution);
    }
}

} // namespace chainfall::net
