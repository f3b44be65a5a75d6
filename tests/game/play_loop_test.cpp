#include "view/play/play_loop.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

/// A game that ends at its hundredth tick.
class LoopTest : public testing::Test {
public:
    LoopTest()
    {
        QObject::connect(&loop, &PlayLoop::ended, [this] { ++ends; });
        QObject::connect(&loop, &PlayLoop::resultDue, [this] { ++results; });
    }

    PlayLoop::State state() const
    {
        return {.runsOnClock = isTimed,
                .hasBegun = ticks > 0,
                .isOver = ticks >= 100,
                .isMoving = ticks < 100};
    }

    int ticks = 0;
    int ends = 0;
    int results = 0;
    bool isTimed = true;
    Clock clock{Clock::Drive::Manual};
    PlayLoop loop{clock, [this] { return state(); }, [this] { ++ticks; }};
};

TEST_F(LoopTest, KeepsItsSpeedAndStandsStillWhenPausedOrHeld)
{
    loop.setSpeed({3, 2});
    clock.advance(10);
    EXPECT_EQ(ticks, 15);
    loop.setSpeed({1, 5});
    clock.advance(10);
    EXPECT_EQ(ticks, 17);
    loop.setPaused(true);
    clock.advance(10);
    loop.setPaused(false);
    loop.holdUntilInput();
    clock.advance(10);
    EXPECT_EQ(ticks, 17);
    loop.noteInput();
    clock.advance(10);
    EXPECT_EQ(ticks, 19);
}

TEST_F(LoopTest, TheResultComesOnceAndAMomentAfterTheEnd)
{
    clock.advance(101);
    EXPECT_EQ(std::pair(ends, results), std::pair(1, 0));
    clock.advance(600);
    EXPECT_EQ(std::pair(ends, results), std::pair(1, 1));
    EXPECT_FALSE(clock.isAwake());
}

TEST_F(LoopTest, OneSlipLeavesNoGameOnTheClock)
{
    EXPECT_TRUE(loop.allowsLeaving());
    clock.advance(1);
    EXPECT_FALSE(loop.allowsLeaving());
    EXPECT_TRUE(loop.isPaused());
    EXPECT_TRUE(loop.allowsLeaving());

    loop.setPaused(false);
    clock.advance(100);
    EXPECT_FALSE(loop.allowsLeaving());
    EXPECT_EQ(results, 1);
    EXPECT_TRUE(loop.allowsLeaving());
}

TEST_F(LoopTest, APuzzleIsLeftAtOnce)
{
    isTimed = false;
    clock.advance(1);
    EXPECT_TRUE(loop.allowsLeaving());
}

} // namespace
} // namespace chainfall::test
