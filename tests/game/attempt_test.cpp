#include "game/modes/attempt.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using game::Attempt;

struct AnAttempt : testing::Test {
    void make(const char* swap)
    {
        session.tick({swapFrom(swap)});
        session.settle();
        attempt.follow(session, false);
    }

    Session session{Game(
        levelFrom(R"({"board": ["RR..R."], "goal": {"clearAll": true}, "limits": {"moves": 2}})"))};
    Attempt attempt{{game::StarRule::Kind::Par, 1}, false};
};

TEST_F(AnAttempt, CountsTheMovesOfAWinThatIsOnlyRedone)
{
    make("d1-e1");
    make("c1-d1");
    session.undo();
    Attempt resumed({game::StarRule::Kind::Par, 1}, false);
    resumed.resume(attempt.saved(session).value());
    session.redo();
    resumed.follow(session, false);
    EXPECT_EQ(resumed.win().moves, 2);
    EXPECT_FALSE(resumed.win().hasStar());
}

TEST_F(AnAttempt, ThatIsLostIsKeptOneMoveEarlier)
{
    make("d1-e1");
    make("d1-e1");
    ASSERT_EQ(session.game().outcome(), Outcome::Lost);
    const SavedGame saved = attempt.saved(session).value();
    EXPECT_EQ(saved.play().moves.size(), 1);
    EXPECT_EQ(saved.undone.size(), 1);
}

TEST_F(AnAttempt, IsSlowedIfItGoesOnInSlowMotion)
{
    make("d1-e1");
    make("d1-e1");
    attempt.follow(session, true);
    EXPECT_FALSE(attempt.win().wasSlowed);
    session.undo();
    attempt.follow(session, true);
    make("c1-d1");
    EXPECT_TRUE(attempt.win().wasSlowed);
}

TEST_F(AnAttempt, LosesNothingToAHintAfterItsWin)
{
    make("d1-e1");
    make("c1-d1");
    attempt.noteHint(session);
    EXPECT_FALSE(attempt.win().hadHint);
    session.undo();
    attempt.noteHint(session);
    EXPECT_TRUE(attempt.win().hadHint);
}

} // namespace
} // namespace chainfall::test
