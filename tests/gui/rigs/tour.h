#pragma once

#include "tests/gui/rigs/game_rig.h"

namespace chainfall::test {

/// One screen of the game, and the way to it from the title.
struct Stop {
    const char* name;
    std::function<void(GameRig&)> reach;
};

/// Every screen and every kind of banner. It works in any language.
std::vector<Stop> tourOfTheGame();

/// Goes to a stop, and lets the fade and the level's ribbon pass.
void visit(GameRig& rig, const Stop& stop);

} // namespace chainfall::test
