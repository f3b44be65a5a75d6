#include "formats/board_text.h"
#include "tests/formats/packs.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

TEST(BoardText, IsTheRowsAndThenOneLineWithTheRest)
{
    const Level level = levelFrom(R"({"id": "a", "title": "T", "board": ["G.....", "RR.R.."],
                                      "limits": {"moves": 1}, "solution": "c1-d1"})");
    EXPECT_EQ(writeBoardText(level).toStdString(),
              "G.....\nRR.R..\n{ \"limits\": { \"moves\": 1 } }\n");
}

TEST(BoardText, CarriesAllThatMattersToPlay)
{
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        Random random(seed);
        Level level = seed % 2 == 0 ? randomStackLevel(random) : randomCascadeLevel(random);
        const QString text = writeBoardText(level);
        level.title = level.hint = level.clue = level.section = {};
        level.solution.clear();
        level.par.reset();
        level.gesture = false;
        const BoardText read = readBoardText(text, {});
        ASSERT_TRUE(read.level == level) << text.toStdString();
        ASSERT_FALSE(read.rowsOnly);
    }
}

TEST(BoardText, OfRowsAloneMakesASlabOfEachRectangle)
{
    const BoardText read = readBoardText("##..##\r\n##.r..\r\n", {});
    EXPECT_TRUE(read.rowsOnly);
    EXPECT_TRUE(read.level == levelFrom(R"({"board": ["...R.."], "garbage": [
        {"at": "a1", "width": 2, "height": 2}, {"at": "e2", "width": 2}]})"));
}

TEST(BoardText, OfRowsAloneFollowsTheRulesOfTheLevelAtHand)
{
    const BoardText read = readBoardText("RGBYRGBY", defaultLevel(RuleSet::Cascade));
    EXPECT_TRUE(read.level == levelFrom(R"({"rules": "cascade", "board": ["RGBYRGBY"],
                                            "size": {"width": 8, "height": 8}})"));
}

TEST(BoardText, SurvivesAChat)
{
    const BoardText read = readBoardText("```text\nRRG…\n{ “tempo”: 3 }\n```", {});
    EXPECT_TRUE(read.level == levelFrom(R"({"board": ["RRG..."], "tempo": 3})"));
}

TEST(BoardText, ThatIsNoBoardGetsAnError)
{
    for (const char* text : {"", "hello there", "RR.R.", "RR.R..\n{ \"tempo\": "}) {
        const BoardText read = readBoardText(text, {});
        EXPECT_FALSE(read.level) << text;
        EXPECT_TRUE(hasError(read.diagnostics)) << text;
    }
}

} // namespace
} // namespace chainfall::test
