#include "model/random.h"

#include <random>

namespace chainfall {

Seed freshSeed()
{
    return std::random_device{}();
}

} // namespace chainfall
