#include "view/sound/board_sounds.h"

namespace chainfall {

std::vector<Cue> BoardSounds::follow(const Events& /*events*/, const Game& /*game*/)
{
    return {};
}

} // namespace chainfall
