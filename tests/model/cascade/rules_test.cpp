#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

/// A 5 × 5 level in which nothing enters but its feed.
std::string cascadeLevel(const std::string& rows, const std::string& keys = "")
{
    return R"({"rules": "cascade", "fill": "none", "size": {"width": 5, "height": 5}, "board": [)"
           + rows + "], " + keys + "}";
}

/// Its only move, c1-d1, lines up three reds.
const std::string oneMove = R"("RRGRB")";

TEST(CascadeSwap, ThatLinesUpNothingSlidesBackAndIsFree)
{
    const Game game = playedOut(cascadeLevel(oneMove, R"("limits": {"moves": 1})"), "d1-e1 a1-b1");
    EXPECT_THAT(game.picture(), ElementsAre("RRGRB"));
    EXPECT_EQ(game.movesLeft(), 1);
    EXPECT_FALSE(game.isOver());
}

TEST(CascadeSwap, StandsAnywayIfSwapsAreFree)
{
    const Game game = playedOut(cascadeLevel(oneMove, R"("swaps": "free")"), "d1-e1");
    EXPECT_THAT(game.picture(), ElementsAre("RRGBR"));
    EXPECT_EQ(game.tally().moves, 1);
}

TEST(CascadeSwap, CanBeUprightAndCanMoveAStone)
{
    EXPECT_THAT(playedOut(cascadeLevel(R"("..R..", "RRXXX")"), "c1-c2").picture(),
                ElementsAre("..XXX"));
}

TEST(CascadeSwap, IntoAnEmptyCellGoesSidewaysAndFallsBeforeItMatches)
{
    const Game start = gameFrom(cascadeLevel(R"("...R.", "RR.G.")"));
    EXPECT_FALSE(start.accepts(swapFrom("d2-e2")));
    EXPECT_THAT(playOut(start, movesFrom("c2-d2")).picture(), ElementsAre("...G."));

    // The red tile passes two reds in row 2, but does not stay there.
    const Game free = gameFrom(cascadeLevel(R"("RR.R.", "GB.G.")", R"("swaps": "free")"));
    EXPECT_THAT(playOut(free, movesFrom("c2-d2")).picture(), ElementsAre("RR...", "GBRG."));
    for (const char* text : {"a2-a3", "a4-b4", "e1-f1"}) {
        EXPECT_FALSE(free.accepts(swapFrom(text))) << text;
    }
}

TEST(CascadeSwap, DuringAMoveIsHeldAndOnlyTheLatest)
{
    const std::string level = cascadeLevel(oneMove, R"("swaps": "free")");
    const Game game = playedOut(level, "c1-d1@1 a1-b1@2 d1-e1@3");
    EXPECT_EQ(game.tally().moves, 2);
    EXPECT_EQ(game.picture(), playedOut(level, "c1-d1 d1-e1").picture());
}

TEST(CascadeRuns, ThatCrossBothCountAndEachTileScoresOnce)
{
    const Game game = playedOut(cascadeLevel(R"("..R..", "..R..", "RRGRB")"), "c1-d1");
    EXPECT_EQ(game.tally().bestCombo, 5);
    EXPECT_EQ(game.tally().score, 5 * 50);
}

TEST(CascadeScore, GrowsWithPatternsAndTheChainNumber)
{
    const Game game = playedOut(
        cascadeLevel(R"(".GG..", "RRGRB")", R"("patterns": {"board": [".1...", "5..2."]})"),
        "c1-d1");
    EXPECT_EQ(game.tally().bestChain, 2);
    EXPECT_EQ(game.tally().score, (175 + 50 + 100) + 2 * (75 + 50 + 50));
}

TEST(CascadeScore, StartsEachMoveAtChainOne)
{
    const Game twice = playedOut(cascadeLevel(R"("GGBG.", "RRYRB")"), "c2-d2 c1-d1");
    EXPECT_EQ(twice.tally().score, 2 * 150);
}

TEST(CascadeExtras, AShinyTileClearsItsRowAndStonesInIt)
{
    const Game game =
        playedOut(cascadeLevel(R"("....Y", "RRGRX")", R"("shiny": {"cells": ["a1"]})"), "c1-d1");
    EXPECT_THAT(game.picture(), ElementsAre("....Y"));
    EXPECT_EQ(game.tally().score, 5 * 50);
}

TEST(CascadeExtras, ARunOfFourClearsItsLineOnlyWithLineClears)
{
    const std::string across = R"("..R..", "RRGRB")";
    const std::string down = R"("B....", "R....", "R....", "GR...", "RY...")";
    const std::string lineClears = R"("lineClears": true)";
    EXPECT_THAT(playedOut(cascadeLevel(across), "c1-c2").picture(), ElementsAre("..G.B"));
    EXPECT_THAT(playedOut(cascadeLevel(across, lineClears), "c1-c2").picture(),
                ElementsAre("..G.."));
    EXPECT_THAT(playedOut(cascadeLevel(down, lineClears), "a2-b2").picture(),
                ElementsAre(".G...", ".Y..."));
    EXPECT_THAT(playedOut(cascadeLevel(oneMove, lineClears), "c1-d1").picture(),
                ElementsAre("...GB"));
}

TEST(CascadeExtras, CrossingRunsBlastTheNineCellsAroundTheCrossing)
{
    const std::string rows = R"("YBRPC", "XXRXP", "RRGRB")";
    EXPECT_THAT(playedOut(cascadeLevel(rows, R"("blasts": true)"), "c1-d1").picture(),
                ElementsAre("....C", "Y...P", "XB.PB"));
}

TEST(CascadeExtras, AShinyTileCaughtByAnExtraFiresToo)
{
    const std::string rows = R"("YBRPC", "OGRYP", "RRGRB")";
    const Game game =
        playedOut(cascadeLevel(rows, R"("blasts": true, "shiny": {"cells": ["b2"]})"), "c1-d1");
    EXPECT_THAT(game.picture(), ElementsAre("....C", "YB.PB"));
}

TEST(CascadeRefill, TakesEachColumnsFeedFirstToLastAndThenTheFill)
{
    const std::string level = R"({"rules": "cascade", "feed": {"a": "OX"}, "colors": 3,
        "board": ["..XXX", "..XXX", ".XXXX", "XXXXX", "XXXXX"], "swaps": "free", "fill": )";
    EXPECT_THAT(playedOut(level + R"("none"})").picture(),
                ElementsAre("..XXX", "X.XXX", "OXXXX", "XXXXX", "XXXXX"));
    EXPECT_THAT(playedOut(level + R"("random"})").picture()[0][0], testing::AnyOf('R', 'G', 'B'));
}

TEST(CascadeStart, ResolvesABoardThatFloatsOrMatches)
{
    const Game game = playedOut(cascadeLevel(R"("R....", ".....", ".RRGB")"));
    EXPECT_THAT(game.picture(), ElementsAre("...GB"));
    EXPECT_EQ(game.tally().moves, 0);
}

TEST(CascadeStuck, LosesUnlessTheGoalIsMet)
{
    EXPECT_EQ(playedOut(cascadeLevel(oneMove), "c1-d1").loss(), Loss::Stuck);
    EXPECT_EQ(
        playedOut(cascadeLevel(oneMove, R"("goal": {"collect": {"R": 3}})"), "c1-d1").outcome(),
        Outcome::Won);
}

TEST(CascadeStuck, ShufflesOrLosesIfNoArrangementHasAMove)
{
    const Game shuffled = playedOut(cascadeLevel(R"("RGRBR")", R"("stuck": "shuffle")"));
    EXPECT_FALSE(shuffled.isOver());
    EXPECT_THAT(shuffled.picture().at(0), testing::UnorderedElementsAre('R', 'R', 'R', 'G', 'B'));
    EXPECT_EQ(playedOut(cascadeLevel(R"("RGRBY")", R"("stuck": "shuffle")")).loss(), Loss::Stuck);
}

TEST(CascadeStuck, ShufflesToAMoveThatOnlyTheFeedCompletes)
{
    // Pushing a tile off the full column lets in the third red.
    const std::string rows = R"("XXX..", "RXX..", "XXX..", "XXX..", "XXR..")";
    const Game game = playedOut(cascadeLevel(rows, R"("stuck": "shuffle", "feed": {"c": "R"})"));
    EXPECT_FALSE(game.isOver());
}

TEST(CascadeClock, GainsItsBonusForEachTile)
{
    const Game game = playedOut(
        cascadeLevel(oneMove,
                     R"("swaps": "free", "secondsPerTile": 0.5, "limits": {"seconds": 9})"),
        "c1-d1");
    EXPECT_EQ(game.ticksLeft(), 9 * 60 + 3 * 30 - game.tick());
}

TEST(CascadeClock, LetsAMoveInProgressFinishAndCount)
{
    const auto withGoal = [](const std::string& score) {
        return cascadeLevel(R"(".GG..", "RRGRB")",
                            R"("limits": {"seconds": 1}, "goal": {"score": )" + score + "}");
    };
    const Game won = playedOut(withGoal("450"), "c1-d1@60");
    EXPECT_EQ(won.outcome(), Outcome::Won);
    EXPECT_GT(won.tick(), 60);
    const Game lost = playedOut(withGoal("451"), "c1-d1@60");
    EXPECT_EQ(lost.loss(), Loss::OutOfTime);
    EXPECT_EQ(lost.tally().score, 450);
    EXPECT_EQ(playedOut(withGoal("450"), "c1-d1@61").tally().score, 0);
}

} // namespace
} // namespace chainfall::test
