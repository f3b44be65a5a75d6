#include "game/pads/pad_driver.h"

namespace chainfall::game {

std::unique_ptr<PadDriver> PadDriver::make()
{
    return nullptr;
}

} // namespace chainfall::game
