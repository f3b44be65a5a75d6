#include "formats/pack.h"
#include "model/script.h"
#include "tests/cli/running.h"
#include "tests/support/replay_samples.h"

namespace chainfall::test {
namespace {

QString playedReplay(const char* name)
{
    return QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/played/%1.json")
        .arg(QLatin1String(name));
}

TEST(Rate, PrintsWaysRatingAndTagsOfWhatIsSolved)
{
    const ScratchFolder folder;
    const QString path = folder.write("p", R"({"format": "chainfall-pack", "version": 1, "levels": [
        {"id": "a", "board": ["R.R..R"], "goal": {"clearAll": true}},
        {"id": "b", "board": ["RR...G"], "goal": {"clearAll": true}}]})");
    const CliResult result = runCli({"rate", path, "--json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(
        result.out,
        AllOf(
            HasSubstr(
                R"("id": "a", "status": "solved", "moves": 3, "ways": 1, "difficulty": 3, "rating": )"),
            HasSubstr(R"("tags": ["gap", "quiet", "flat"])"),
            HasSubstr(R"({ "level": 2, "id": "b", "status": "unsolvable" })")));
    const CliResult plain = runCli({"rate", path, "--level", "a"});
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.out,
                AllOf(HasSubstr("difficulty 3, rating 866"), HasSubstr(": gap quiet flat")));
}

TEST(Exercises, WritesPuzzlesThatRateAgreesWith)
{
    const ScratchFolder folder;
    const QString path = folder.pathOf("out.json");
    EXPECT_EQ(runCli({"exercises", "--rating", "1000", "--technique", "metal", "--count", "1", "-o",
                      path})
                  .status,
              0);
    EXPECT_THAT(runCli({"rate", path}).out, AllOf(HasSubstr(", 1 way"), HasSubstr("metal")));
    EXPECT_THAT(
        runCli({"exercises", "--rating", "1000", "--technique", "flat", "--count", "1", "-o", path})
            .err,
        HasSubstr("drop, gap"));
}

TEST(Review, ListsTheChancesAndWritesThemAsPuzzles)
{
    const ScratchFolder folder;
    const CliResult result = runCli(
        {"review", playedReplay("saved-endless"), "--json", "-o", folder.pathOf("out.json")});
    EXPECT_EQ(result.status, 0);
    const Pack pack = loadPack(folder.pathOf("out.json")).pack.value();
    EXPECT_EQ(std::ranges::count(result.out, '\n'), pack.entries.size());
    for (const PackEntry& entry : pack.entries) {
        EXPECT_TRUE(wins(entry.level, entry.level.solution));
        EXPECT_THAT(result.out, HasSubstr(R"("tick": )" + entry.level.id.substr(5)));
    }
}

TEST(Review, SaysWhyItCannot)
{
    const ScratchFolder folder;
    EXPECT_THAT(runCli({"review", playedReplay("saved-classic")}).err, HasSubstr("only Stack"));
    EXPECT_THAT(runCli({"review", playedReplay("saved-endless"), "--player", "2"}).err,
                HasSubstr("--player"));
    EXPECT_EQ(runCli({"review", folder.write("bad", "{")}).status, 2);
    EXPECT_EQ(runCli({"review", versusSamplePath, "--player", "2"}).status, 0);
}

} // namespace
} // namespace chainfall::test
