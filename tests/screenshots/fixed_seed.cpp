#include "model/random.h"

namespace chainfall::test {

/// The linker puts this in the place of `freshSeed`.
Seed fixedSeed() __asm__("__wrap__ZN9chainfall9freshSeedEv");

Seed fixedSeed()
{
    return 7;
}

} // namespace chainfall::test
