#include "play/session.h"
#include "tests/model/playing.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

/// As a view plays it: a board at rest and off the clock lets no ticks pass.
void wander(Session& session, Random& random, int steps)
{
    for (int step = 0; step < steps && !session.game().isOver(); ++step) {
        const Input input = randomInput(random, session.game().level());
        if (random.oneIn(60)) {
            session.undo();
        } else if (random.oneIn(90)) {
            session.redo();
        } else if (input != Input{} || session.isMoving()) {
            session.tick(input);
        }
    }
}

std::optional<Session> restoredFrom(const Session& session, const Game& start)
{
    return Session::restored(start, session.played(), session.undone(), Session::Undo::Kept);
}

Game withoutHeldSwap(Game game)
{
    game.dropHeldSwap();
    return game;
}

TEST(Session, IsRestoredWithItsWayBackAndForth)
{
    int withRedo = 0;
    for (Seed seed = 0; seed < seedsFor(1500); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Game start(randomLevelOfEitherRules(random), seed);
        Session played(start);
        wander(played, random, random.between(200, 700));
        if (played.game().tick() == 0) {
            continue;
        }
        std::optional<Session> again = restoredFrom(played, start);
        ASSERT_TRUE(again);
        ASSERT_TRUE(again->game() == withoutHeldSwap(played.game()));
        ASSERT_EQ(again->history().size(), played.history().size());
        withRedo += played.canRedo() ? 1 : 0;
        while (played.canRedo()) {
            played.redo();
            again->redo();
            ASSERT_TRUE(again->game() == played.game());
            ASSERT_EQ(again->moves(), played.moves());
        }
        while (played.canUndo()) {
            played.undo();
            again->undo();
            ASSERT_EQ(again->moves(), played.moves());
        }
    }
    EXPECT_GT(withRedo, 0);
}

TEST(Session, IsNotRestoredFromMovesThatCannotBeMade)
{
    const Game start = gameFrom(R"({"swaps": "settled", "board": ["RR..R."]})");
    const auto restores = [&](std::string_view played, int tick,
                              const std::vector<Stretch>& undone = {}) {
        return Session::restored(start, {movesFrom(played), tick}, undone, Session::Undo::Kept)
            .has_value();
    };
    EXPECT_TRUE(restores("d1-e1@3", 20));
    EXPECT_FALSE(restores("d5-e5@3", 20));
    EXPECT_FALSE(restores("d1-e1@30", 20));
    EXPECT_FALSE(restores("d1-e1", 20));
    EXPECT_TRUE(restores("d1-e1@3", 20, {{movesFrom("a1-b1@21"), 30}}));
    EXPECT_FALSE(restores("d1-e1@3", 20, {{movesFrom("a1-b1@2"), 30}}));
    EXPECT_FALSE(restores("d1-e1@3", 20, {{{}, 30}}));
}

TEST(Session, KnowsOfAWinBeforeItsBlocksHaveCleared)
{
    const Game start = gameFrom(R"({"board": ["RR.R.."], "goal": {"clearAll": true}})");
    Session winning(start);
    Session other(start);
    winning.tick({swapFrom("c1-d1")});
    other.tick({swapFrom("d1-e1")});
    EXPECT_FALSE(other.isAboutToWin());
    ASSERT_TRUE(winning.isAboutToWin());
    winning.settle();
    EXPECT_EQ(winning.game().outcome(), Outcome::Won);
    EXPECT_FALSE(winning.isAboutToWin());
}

TEST(Session, IsInProgressOnlyWhileThereIsSomethingToLose)
{
    Session puzzle(gameFrom(R"({"board": ["RR..R."]})"));
    puzzle.tick({});
    EXPECT_FALSE(puzzle.isInProgress());
    puzzle.tick({swapFrom("d1-e1")});
    puzzle.undo();
    EXPECT_TRUE(puzzle.isInProgress());

    Session stage(gameFrom(R"({"rise": {}})"));
    stage.tick({});
    EXPECT_TRUE(stage.isInProgress());
}

} // namespace
} // namespace chainfall::test
