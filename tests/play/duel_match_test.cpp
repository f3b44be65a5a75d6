#include "play/duel_match.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

/// Soon tops out, or else plays at random.
class Hands : public InputSource {
public:
    explicit Hands(bool isReckless) : isReckless_(isReckless) { }

    Input takeInput(const Game& game) override
    {
        ++asked;
        return {randomInput(random_, game.level()).swap, isReckless_};
    }

    int asked = 0;

private:
    Random random_{7};
    bool isReckless_;
};

void finishRound(DuelMatch& match, Hands& first, Hands& second)
{
    while (!match.round().duel().isOver()) {
        match.tick(first, second);
    }
}

TEST(DuelMatch, GoesOnUntilOnePlayerHasWonTwoRounds)
{
    Hands reckless(true);
    Hands calm(false);
    DuelMatch match({.seed = 5});
    EXPECT_FALSE(match.hasBegun());
    finishRound(match, reckless, calm);
    EXPECT_EQ(match.standing().wins(1), 1);
    EXPECT_TRUE(verifies(match.round().replay()));
    match.startNextRound();
    EXPECT_TRUE(match.hasBegun());
    finishRound(match, calm, reckless);
    EXPECT_FALSE(match.isOver());
    match.startNextRound();
    finishRound(match, calm, reckless);
    EXPECT_TRUE(match.isOver());
    EXPECT_EQ(match.roundNumber(), 3);
    EXPECT_EQ(match.standing().winner(), 0);
}

TEST(DuelMatch, PracticeIsOneRoundThatCountsForNothing)
{
    Hands reckless(true);
    Hands calm(false);
    DuelMatch match = DuelMatch::practiceFrom(Duel({.seed = 5}));
    finishRound(match, reckless, calm);
    EXPECT_TRUE(match.isOver());
    EXPECT_EQ(match.standing().roundsPlayed(), 0);
}

TEST(DuelMatch, BothBoardsWindDownWhileTheResultStands)
{
    int woundDown = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        Hands reckless(true);
        Hands calm(false);
        DuelMatch match({.seed = seed});
        finishRound(match, reckless, calm);
        const Duel ended = match.round().duel();
        const int asked = calm.asked;
        woundDown += match.round().shown(1).settled() ? 0 : 1;
        while (match.round().isMoving()) {
            match.tick(reckless, calm);
        }
        EXPECT_TRUE(match.round().shown(0).settled() && match.round().shown(1).settled());
        EXPECT_TRUE(match.round().duel() == ended);
        EXPECT_EQ(match.standing().roundsPlayed(), 1);
        EXPECT_EQ(calm.asked, asked);
    }
    EXPECT_GT(woundDown, 0);
}

TEST(DuelSession, TicksAreReplayedUnseenFromACopy)
{
    Hands reckless(true);
    Hands calm(false);
    DuelSession live(Duel({.seed = 9}));
    DuelSession copy = live;
    while (!live.duel().isOver()) {
        live.tick(reckless, calm);
    }
    const PerPlayer<Moves> moves = std::get<DuelPlay>(live.replay().play).moves;
    RecordedInput first(moves[0]);
    RecordedInput second(moves[1]);
    while (!copy.duel().isOver()) {
        copy.tick(first, second);
    }
    EXPECT_TRUE(copy.duel() == live.duel());
    EXPECT_TRUE(copy.replay() == live.replay());
}

} // namespace
} // namespace chainfall::test
