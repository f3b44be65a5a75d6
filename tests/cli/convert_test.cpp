#include "formats/files.h"
#include "formats/pack.h"
#include "tests/cli/running.h"
#include "tests/support/peer_samples.h"

namespace chainfall::test {
namespace {

const QByteArray panelFile = panelAttackWith(R"({"Stack": "110100", "Moves": 1})");

TEST(Convert, SaysThatThePacksOtherKeysAreLost)
{
    const ScratchFolder folder;
    const QString path = folder.write("p.json", R"({"format": "chainfall-pack", "version": 1,
        "cover": "a", "levels": [{"id": "a", "board": ["RR.R.."], "goal": {"clearAll": true},
        "limits": {"moves": 1}}]})");
    EXPECT_THAT(runCli({"convert", path, "--to", "block-attack", "-o", "-"}).err,
                HasSubstr("cannot hold the cover"));
}

TEST(Convert, WritesAPackByDefaultAndLeavesTheOriginal)
{
    const ScratchFolder folder;
    const QString source = folder.write("пазлы.txt", panelFile);
    const QString target = folder.pathOf("päck.json");
    const CliResult result = runCli({"convert", source, "-o", target});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out + result.err, "");
    EXPECT_FALSE(loadPack(target).isImported());
    EXPECT_EQ(loadPack(target).pack, loadPack(source).pack);
    EXPECT_EQ(readFile(source).bytes, panelFile);
}

TEST(Convert, PutsTheFileOnStandardOutputAndItsLossesOnStandardError)
{
    const ScratchFolder folder;
    const CliResult result =
        runCli({"convert", folder.write("p", panelFile), "-o", "-", "--to", "block-attack"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "1\n" + blockAttackPuzzle("1", {"3 3 -1 3 -1 -1"}).toStdString());
    EXPECT_THAT(result.err, HasSubstr("Block Attack cannot hold \"section\""));
}

TEST(Convert, SaysNoIfALevelHasErrorsOrNoneCanBeCarried)
{
    const ScratchFolder folder;
    const QString broken = folder.write("broken", panelAttackWith(R"({"Stack": "x"})"));
    EXPECT_EQ(runCli({"convert", broken, "-o", "-"}).status, 1);
    const CliResult result =
        runCli({"convert", broken, "-o", folder.pathOf("out"), "--to", "panel-attack"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("nothing was written"));
    EXPECT_EQ(folder.names().size(), 1);
}

TEST(Convert, ReplacesNeitherTheOriginalNorANewerPack)
{
    const ScratchFolder folder;
    const QByteArray newer = R"({"format": "chainfall-pack", "version": 99})";
    const QString source = folder.write("p", panelFile);
    const QString other = folder.write("newer", newer);
    for (const char* format : {"chainfall", "panel-attack"}) {
        EXPECT_EQ(runCli({"convert", source, "-o", folder.pathOf("./p"), "--to", format}).status,
                  2);
        EXPECT_EQ(runCli({"convert", source, "-o", other, "--to", format}).status, 2);
    }
    EXPECT_EQ(readFile(source).bytes, panelFile);
    EXPECT_EQ(readFile(other).bytes, newer);
}

TEST(Convert, ExplainsBadUsage)
{
    EXPECT_THAT(runCli({"convert", samplePath}).err, HasSubstr("-o is missing"));
    const CliResult result = runCli({"convert", samplePath, "-o", "-", "--to", "tetris"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("--to must be"));
}

TEST(OtherCommands, ReadOtherGamesFilesToo)
{
    const ScratchFolder folder;
    const QString path = folder.write("p", panelFile);
    EXPECT_EQ(runCli({"check", path}).status, 0);
    EXPECT_THAT(runCli({"solve", path}).out, HasSubstr("c1-d1"));
}

} // namespace
} // namespace chainfall::test
