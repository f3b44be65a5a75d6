#include "game/modes/score_run.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using game::Mode;
using game::ScoreRun;

void playMoves(Session& session, int count)
{
    for (; count > 0 && !session.game().isOver(); --count) {
        session.tick({session.game().acceptedSwaps().front()});
        session.settle();
    }
}

TEST(ScoreRun, RushBanksEachLevelAndIsSavedAtTheNext)
{
    ScoreRun run(Mode::Rush);
    Session session(Game(run.level(), 1));
    playMoves(session, 100);
    ASSERT_EQ(session.game().outcome(), Outcome::Won);
    run.addReplay("first.json");

    const SavedGame saved = run.saved(session).value();
    const ScoreRun next(Mode::Rush, saved.run);
    EXPECT_EQ(next.levelNumber(), 2);
    EXPECT_TRUE(saved.play().level == next.level());
    EXPECT_GT(next.level().goal.score, run.level().goal.score);
    const game::HighScore standing = next.standing(Game(next.level(), 2));
    EXPECT_EQ(standing.score, session.game().tally().score);
    EXPECT_EQ(standing.game, run.standing(session.game()).game);
    EXPECT_EQ(standing.replays, QStringList{"first.json"});
}

TEST(ScoreRun, IsKeptFromItsFirstMoveToItsEnd)
{
    const ScoreRun run(Mode::Classic);
    Session session(Game(run.level(), 1));
    EXPECT_FALSE(run.saved(session));
    playMoves(session, 1);
    EXPECT_TRUE(run.saved(session));
    playMoves(session, 100'000);
    ASSERT_TRUE(session.game().isOver());
    EXPECT_FALSE(run.saved(session));
}

} // namespace
} // namespace chainfall::test
