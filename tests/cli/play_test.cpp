#include "tests/cli/running.h"

namespace chainfall::test {
namespace {

CliResult playLid(const QString& moves)
{
    return runCli({"play", samplePath, "--level", "lid", "--moves", moves});
}

TEST(Play, PrintsWonTheScoreAndTheBoard)
{
    const CliResult result = playLid("c1-d1");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "won\nscore 30\nGGB...\n......\n");
    EXPECT_EQ(result.err, "");
}

TEST(Play, PrintsOneJsonObjectWithThePiecesOfACascadeBoard)
{
    const ScratchFolder folder;
    const QString path = folder.write("p.json", R"({"rules": "cascade", "fill": "none",
        "board": [".....", ".....", "....*", "A...G", "RRGRB"], "jelly": ["2...."],
        "locks": ["e1"], "powers": {"e2": "bomb"}})");
    EXPECT_EQ(
        runCli({"play", path, "--moves", "c1-d1", "--json"}).out,
        R"({ "result": "open", "score": 150, "board": [".....", ".....", "....*", "....G", )"
        R"("...GB"], "powers": { "e2": "bomb" }, "locks": ["e1"], "jelly": [".....", ".....", )"
        R"(".....", ".....", "1...."], "acorns": 1, "swaps": ["e2-e3"] })"
        "\n");
    EXPECT_EQ(runCli({"play", samplePath, "--level", "lid", "--json"}).out,
              R"({ "result": "won", "score": 30, "board": ["GGB...", "......"] })"
              "\n");
}

TEST(Play, AnswersNoForALostOrOpenGame)
{
    EXPECT_EQ(playLid("d1-e1").out, "lost\nscore 0\n###...\nRR..R.\n");
    EXPECT_EQ(playLid("d1-e1").status, 1);
    EXPECT_EQ(playLid("").out, "open\nscore 0\n###...\nRR.R..\n");
    EXPECT_EQ(playLid("").status, 1);
}

TEST(Play, TakesAPositionAndFallsBackOnTheStoredSolution)
{
    EXPECT_EQ(runCli({"play", samplePath, "--level", "1"}).out, playLid("c1-d1").out);
    EXPECT_THAT(runCli({"play", samplePath, "--level", "orchard"}).out, StartsWith("won\n"));
}

TEST(Play, WarnsOfASwapThatTheBoardDoesNotHave)
{
    const CliResult result = playLid("a1-a2 c1-d1");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("no such swap as a1-a2"));
}

TEST(Play, CoversEveryLevelAndSkipsABrokenOne)
{
    const ScratchFolder folder;
    const QString path = folder.write("p.json", R"({"format": "chainfall-pack", "version": 1,
        "levels": [{"tempo": 0}, {"board": ["RRR..."], "goal": {"clearAll": true}}]})");
    const CliResult result = runCli({"play", path});
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "won\nscore 30\n");
    EXPECT_THAT(result.err, HasSubstr("tempo: must be"));
}

TEST(TraceCommand, PrintsEveryEventUpToTheLastTick)
{
    const CliResult result = runCli(
        {"trace", samplePath, "--level", "1", "--moves", "e5-f5@3 c1-d1@12", "--ticks", "20"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "3 refused e5-f5\n"
                          "12 swap c1-d1\n"
                          "12 board ###.../RRR...\n"
                          "16 match 3 chain 1 garbage 3\n"
                          "20 end score 0\n");
}

TEST(TraceCommand, StopsWhereTheGameEnds)
{
    const CliResult result =
        runCli({"trace", samplePath, "--level", "1", "--moves", "d1-e1", "--ticks", "500"});
    EXPECT_THAT(result.out, testing::EndsWith("4 lost\n4 end score 0\n"));
}

} // namespace
} // namespace chainfall::test
