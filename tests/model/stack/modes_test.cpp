#include "model/stack/modes.h"
#include "model/validate.h"
#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

TEST(StackModes, AreValidRisingLevelsWithACountdown)
{
    for (int tempo = ranges::tempo.low; tempo <= ranges::tempo.high; ++tempo) {
        for (const Level& level : {stack::endlessLevel(tempo), stack::timeAttackLevel(tempo),
                                   stack::versusLevel(tempo, 5)}) {
            EXPECT_THAT(validate(level), IsEmpty());
            EXPECT_EQ(level.tempo, tempo);
            EXPECT_TRUE(level.rise);
            EXPECT_EQ(Game(level, 1).countdown(), Game::countdownTicks);
        }
    }
    EXPECT_EQ(Game(stack::timeAttackLevel(5), 1).ticksLeft(), 120 * ticksPerSecond);
    EXPECT_EQ(stack::versusLevel(5, 5).garbageBreak, GarbageBreak::Row);
}

} // namespace
} // namespace chainfall::test
