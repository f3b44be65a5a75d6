#include "tests/cli/running.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chainfall::test {
namespace {

constexpr auto faultyPack = R"({"format": "chainfall-pack", "version": 1, "levels": [
    {"id": "short", "board": ["RR"]},
    {"id": "stale", "board": ["RR.R.."], "goal": {"clearAll": true}, "solution": "d1-e1"},
    {"id": "typo", "tmepo": 3}]})";

TEST(Check, ReplaysTheSolutionsOfASoundPack)
{
    const CliResult result = runCli({"check", samplePath});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, samplePath.toStdString() + ": ok (levels: 4, winning solutions: 2)\n");
    EXPECT_EQ(result.err, "");
}

TEST(Check, ReportsEveryFaultAndAnswersNo)
{
    const ScratchFolder folder;
    const CliResult result = runCli({"check", folder.write("p.json", faultyPack)});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("2 error"));
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("p.json: level 1 \"short\": board: the row"),
                      HasSubstr("p.json: level 2 \"stale\": solution: these moves do not win\n"),
                      HasSubstr("p.json: level 3 \"typo\": warning: unknown key")));
}

TEST(Check, PassesALevelThatOnlyHasWarnings)
{
    const ScratchFolder folder;
    const CliResult result =
        runCli({"check", folder.write("p.json", faultyPack), "--level", "typo"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("did you mean \"tempo\"?"));
}

TEST(Check, SaysWhenAFailedSolutionMayNeedASeed)
{
    const ScratchFolder folder;
    const QString path = folder.write("p.json", R"({"goal": {"chain": 9}, "solution": "a1-b1"})");
    EXPECT_THAT(runCli({"check", path}).err, HasSubstr("give the level a \"seed\""));
}

TEST(Check, GoesOnAfterAnUnreadableFileAndGivesTheWorstStatus)
{
    const ScratchFolder folder;
    const CliResult result = runCli({"check", folder.pathOf("gone.json"), samplePath});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.out, HasSubstr("every-key-v1.json: ok"));
}

TEST(Check, NamesTheFileThatLacksTheLevel)
{
    const ScratchFolder folder;
    const QString path = folder.write("p.json", faultyPack);
    EXPECT_THAT(runCli({"check", samplePath, path, "--level", "lid"}).err,
                HasSubstr("p.json has no level \"lid\""));
}

TEST(Check, PrintsOneJsonObjectForEachFile)
{
    const ScratchFolder folder;
    const CliResult result =
        runCli({"check", "--json", samplePath, folder.write("p.json", faultyPack)});
    const QByteArrayList lines = QByteArray::fromStdString(result.out).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 2);
    EXPECT_TRUE(QJsonDocument::fromJson(lines[0])["valid"].toBool());
    const QJsonDocument faulty = QJsonDocument::fromJson(lines[1]);
    EXPECT_FALSE(faulty["valid"].toBool(true));
    EXPECT_EQ(faulty["problems"].toArray().size(), 3);
    const QJsonObject stale{{"severity", "error"},
                            {"level", 2},
                            {"id", "stale"},
                            {"place", "solution"},
                            {"message", "these moves do not win"}};
    EXPECT_TRUE(faulty["problems"][1] == stale);
}

TEST(Check, WarnsOfALevelThatIsDecidedBeforeAnyoneCanAct)
{
    const ScratchFolder folder;
    const std::map<QByteArray, std::string> warnings{
        {R"({"board": ["RRR..."], "goal": {"clearAll": true}})", "it wins without a move"},
        {R"({"board": ["RR.R.."], "goal": {"clearAll": true}, "limits": {"moves": 0}})",
         "it is lost before anyone can act: the move limit is 0"},
        {R"({"board": [], "start": "firstSwap"})", "it never starts"},
    };
    for (const auto& [level, warning] : warnings) {
        const QString path = folder.write("p.json", level);
        const CliResult result = runCli({"check", path});
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.err, HasSubstr("warning: " + warning));
        EXPECT_THAT(runCli({"solve", path}).err, HasSubstr("warning: " + warning));
    }
}

} // namespace
} // namespace chainfall::test
