// What holds for any valid level under any input. With contracts on, every tick is also checked.

#include "model/validate.h"
#include "tests/model/allocations.h"
#include "tests/model/playing.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

constexpr int stepsInGame = 900;

/// A random level, and a restless player who plays it.
struct RandomPlay {
    explicit RandomPlay(Seed seed, RuleSet rules)
        : random(seed)
        , game(rules == RuleSet::Stack ? randomStackLevel(random) : randomCascadeLevel(random),
               seed)
    {
    }

    Input input() { return randomInput(random, game.level()); }

    Random random;
    Game game;
};

class AnyLevel : public testing::TestWithParam<RuleSet> { };

INSTANTIATE_TEST_SUITE_P(BothRuleSets, AnyLevel, testing::Values(RuleSet::Stack, RuleSet::Cascade));

TEST_P(AnyLevel, EqualInputsGiveEqualStatesAndACopyPlaysOnIdentically)
{
    for (Seed seed = 0; seed < seedsFor(500); ++seed) {
        RandomPlay play(seed, GetParam());
        ASSERT_THAT(validate(play.game.level()), IsEmpty()) << seed;
        Game twin(play.game.level(), seed);
        std::vector<Input> inputs;
        const int copiedAt = play.random.below(stepsInGame);
        Game copy = twin;
        for (int step = 0; step < stepsInGame; ++step) {
            if (step == copiedAt) {
                copy = play.game;
            }
            play.game.step(inputs.emplace_back(play.input()));
        }
        for (int step = 0; step < stepsInGame; ++step) {
            twin.step(inputs[step]);
            if (step >= copiedAt) {
                copy.step(inputs[step]);
            }
        }
        ASSERT_TRUE(twin == play.game) << seed;
        ASSERT_TRUE(copy == play.game) << seed;
    }
}

TEST_P(AnyLevel, SkippingIdleTicksEqualsSteppingThroughThem)
{
    int skipped = 0;
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        RandomPlay play(seed, GetParam());
        for (int step = 0; step < stepsInGame / 3 && !play.game.isOver(); ++step) {
            play.game.step(play.input());
            Game stepped = play.game;
            const int most = play.random.below(100);
            play.game.skipIdleTicks(most);
            ASSERT_LE(play.game.tick() - stepped.tick(), most);
            skipped += play.game.tick() - stepped.tick();
            stepTo(stepped, play.game.tick());
            ASSERT_TRUE(stepped == play.game) << "seed " << seed << ", tick " << stepped.tick();
        }
    }
    EXPECT_GT(skipped, 1000);
}

TEST_P(AnyLevel, ATickAllocatesNothing)
{
    for (Seed seed = 0; seed < seedsFor(500); ++seed) {
        const long long beforeSetUp = allocationsSoFar();
        RandomPlay play(seed, GetParam());
        const long long before = allocationsSoFar();
        ASSERT_GT(before, beforeSetUp);
        for (int step = 0; step < stepsInGame; ++step) {
            play.game.step(play.input());
        }
        const Game copy = play.game;
        ASSERT_EQ(allocationsSoFar(), before) << "seed " << seed << ", tick " << copy.tick();
    }
}

TEST(GameState, IsAFewKilobytes)
{
    EXPECT_LE(sizeof(Game), 5U * 1024);
}

/// Blocks and slab cells on the board, but for those that have popped and so are in the tally.
int cellsAccountedFor(const Game& game)
{
    int cells = 0;
    for (const stack::Square& square : game.stack().well().usedSquares()) {
        const int popsAt = stack::tempoOf(game.level()).pop * (square.matchSize - square.popOrder);
        const bool hasPopped = square.is(stack::Motion::Clearing) && square.timer <= popsAt;
        cells += square.isEmpty() || hasPopped ? 0 : 1;
    }
    for (const Color color : matchingColors) {
        cells += game.tally().cleared[color];
    }
    return cells;
}

int cellsThatEntered(const Game& game)
{
    const std::vector<Attack>& attacks = game.level().attacks;
    int cells = game.tally().rows * stack::columns;
    const stack::DropQueue& drops = game.stack().drops();
    const int rounds = drops.delay() / game.level().attacksRepeat.value_or(1);
    for (int index = 0; index < (rounds + 1) * std::ssize(attacks) - drops.pending(game.level());
         ++index) {
        const Attack& attack = attacks[index % attacks.size()];
        cells += attack.width * attack.height;
    }
    return cells;
}

TEST(AnyStackLevel, ConservesBlocks)
{
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        RandomPlay play(seed, RuleSet::Stack);
        const int atStart = cellsAccountedFor(play.game);
        for (int step = 0; step < stepsInGame && !play.game.isOver(); ++step) {
            play.game.step(play.input());
            ASSERT_EQ(cellsAccountedFor(play.game), atStart + cellsThatEntered(play.game)) << seed;
        }
        ASSERT_TRUE(play.game.stack().well().isConsistent()) << seed;
    }
}

bool anythingFloats(const stack::Well& well)
{
    for (const Cell cell : well.usedArea()) {
        const stack::Square& square = well.at(cell);
        const Area body = square.isSlab() ? well.slabOf(square).area() : Area{cell};
        bool isHeldUp = square.isEmpty();
        for (const Cell foot : body.rowAt(body.at.row)) {
            isHeldUp = isHeldUp || !well.under(foot).isEmpty();
        }
        if (!isHeldUp) {
            return true;
        }
    }
    return false;
}

TEST(AnyStackLevel, HasNothingFloatingOrMovingWhenSettled)
{
    int settledBoards = 0;
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        RandomPlay play(seed, RuleSet::Stack);
        play.game.begin();
        for (int step = 0; step < stepsInGame && !play.game.isOver(); ++step) {
            play.game.step(step % 200 < 60 ? play.input() : Input{});
            const stack::Well& well = play.game.stack().well();
            if (play.game.settled() && step % 10 == 0) {
                ++settledBoards;
                ASSERT_FALSE(anythingFloats(well)) << seed;
                ASSERT_TRUE(std::ranges::all_of(well.usedSquares(), [&](const auto& square) {
                    return well.motionOf(square) == stack::Motion::Resting;
                })) << seed;
            }
        }
    }
    EXPECT_GT(settledBoards, 1000);
}

} // namespace
} // namespace chainfall::test
