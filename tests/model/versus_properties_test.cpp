#include "tests/support/computer_duel.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using Stage = stack::IncomingSlab::Stage;

TEST(DuelProperties, AnEarlierCopyWithTheSameInputsComesToTheSameState)
{
    for (Seed seed = 0; seed < seedsFor(20); ++seed) {
        ComputerDuel round({{4, 6}, seed}, 4, 4);
        round.playTo(Random(seed).between(1, 600));
        Duel restored = round.duel;
        std::vector<PerPlayer<Input>> inputs;
        while (!round.duel.isOver() && inputs.size() < 1500) {
            round.step();
            inputs.push_back(round.inputs);
        }
        EXPECT_NE(restored, round.duel);
        for (const auto& [first, second] : inputs) {
            restored.step(first, second);
        }
        EXPECT_EQ(restored, round.duel);
    }
}

/// Whether a well, played on alone for 60 ticks from any point, goes as it does in the duel.
bool isAlwaysKnownAhead(const DuelSetup& setup)
{
    constexpr std::size_t ticks = 60;
    ComputerDuel round(setup, 4, 4);
    std::vector<Duel> states{round.duel};
    std::vector<Input> inputs;
    while (!round.duel.isOver() && inputs.size() < 2500) {
        round.step();
        states.push_back(round.duel);
        inputs.push_back(round.inputs[0]);
    }
    for (std::size_t from = 0; from + ticks < states.size(); ++from) {
        Duel alone = states[from];
        for (std::size_t step = from; step < from + ticks; ++step) {
            alone.stepAlone(0, inputs[step]);
        }
        if (alone.game(0).stack() != states[from + ticks].game(0).stack()) {
            return false;
        }
    }
    return true;
}

TEST(DuelProperties, WithATransitAWellDoesNotDependOnItsRivalsLatestInputs)
{
    int surprisesWithout = 0;
    for (Seed seed = 0; seed < 3; ++seed) {
        EXPECT_TRUE(isAlwaysKnownAhead({{5, 5}, seed, 60})) << seed;
        surprisesWithout += isAlwaysKnownAhead({{5, 5}, seed}) ? 0 : 1;
    }
    EXPECT_GT(surprisesWithout, 0);
}

TEST(DuelProperties, NeitherSideHasAnAdvantage)
{
    ComputerDuel round({{4, 6}, 1}, 4, 3);
    Duel mirrored({{6, 4}, 1});
    while (!round.duel.isOver()) {
        round.step();
        mirrored.step(round.inputs[1], round.inputs[0]);
    }
    EXPECT_EQ(mirrored.game(0), round.duel.game(1));
    EXPECT_EQ(mirrored.game(1), round.duel.game(0));
}

/// A second player who does nothing has room for a slab at once.
TEST(DuelProperties, AttackIsShownAtOnceAndDropsWhenItIsDue)
{
    for (Seed seed = 0; seed < 5; ++seed) {
        Duel duel({{5, 5}, seed});
        ComputerPlayer attacker(4, seed);
        std::optional<int> firstCombo;
        std::optional<int> lastLink;
        std::optional<int> chainIsDue;
        while (duel.game(1).stack().well().slabs().empty()) {
            ASSERT_FALSE(duel.isOver());
            ASSERT_EQ(duel.incoming(1).empty(), !firstCombo && !lastLink);
            const Match match = duel.step(attacker.next(duel.game(0)))[0].match.value_or(Match{});
            firstCombo = !firstCombo && match.size > 3 ? duel.tick() : firstCombo;
            lastLink = match.chain > 1 ? duel.tick() : lastLink;
            if (lastLink && !chainIsDue && duel.game(0).stack().chainCounter() == 0) {
                chainIsDue = std::max(*lastLink + 150, duel.tick() + 1);
            }
        }
        EXPECT_EQ(duel.tick(),
                  std::min(firstCombo.value_or(latestTick) + 150, chainIsDue.value_or(latestTick)));
        EXPECT_TRUE(duel.incoming(0).empty());
    }
}

int shockBlocksEntering(const Game& game)
{
    return static_cast<int>(std::ranges::count(game.stack().supply().waitingRow(), Color::Shock));
}

TEST(DuelProperties, ShockBlocksRiseForBlocksClearedAndSendMetal)
{
    constexpr int blocksForShock = 12 + 3 * (3 - 1);
    int metalSeen = 0;
    for (Seed seed = 0; seed < (contractsAreOn ? 1 : 5); ++seed) {
        // The rival only wiggles a block, which keeps its stack still and its health whole.
        Duel duel({{3, 1}, seed});
        ComputerPlayer player(4, seed);
        int cleared = 0;
        int shockBlocks = 0;
        while (!duel.isOver() && duel.tick() < 2 * 60 * ticksPerSecond) {
            const int due = cleared / blocksForShock - shockBlocks;
            const Events events =
                duel.step(player.next(duel.game(0)), {.swap = swapFrom("a1-b1")})[0];
            if (events.rowEntered) {
                ASSERT_EQ(shockBlocksEntering(duel.game(0)), std::min(due, 2));
                shockBlocks += std::min(due, 2);
            }
            cleared += events.popped.size();
        }
        metalSeen +=
            std::ranges::count(duel.incoming(1), SlabKind::Metal, &stack::IncomingSlab::kind);
        EXPECT_GT(shockBlocks, 5);
    }
    EXPECT_GT(metalSeen, 0);
}

bool isInOrder(std::span<const stack::IncomingSlab> slabs, int tick)
{
    const auto isQueued = [](const auto& slab) { return slab.stage == Stage::Queued; };
    const auto isEarly = [&](const auto& slab) { return isQueued(slab) && slab.dueTick > tick; };
    return std::ranges::is_partitioned(slabs, isQueued) && std::ranges::none_of(slabs, isEarly);
}

TEST(Soak, MillionTicksOfComputerAgainstComputer)
{
    Random random(1);
    for (int ticks = 0; ticks < 1'000'000;) {
        // The weaker think less, and so are picked more often.
        const auto strength = [&] { return std::min(random.between(1, 5), random.between(1, 5)); };
        const DuelSetup setup{{random.between(1, 10), random.between(1, 10)}, random.next()};
        const PerPlayer<int> strengths{strength(), strength()};
        ComputerDuel round(setup, strengths[0], strengths[1]);
        for (; !round.duel.isOver() && ticks<1'000'000; ticks += round.duel.tick()> 0 ? 1 : 0) {
            const PerPlayer<Events> events = round.step();
            for (const int player : {0, 1}) {
                ASSERT_FALSE(events[player].refused) << setup.seed;
                ASSERT_TRUE(isInOrder(round.duel.incoming(player), round.duel.tick()))
                    << setup.seed;
            }
        }
    }
}

} // namespace
} // namespace chainfall::test
