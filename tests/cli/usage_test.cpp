#include "tests/cli/running.h"
#include "tests/support/replay_samples.h"

namespace chainfall::test {
namespace {

TEST(Usage, HelpListsTheCommandsAndEachCommandItsOptions)
{
    const CliResult overview = runCli({"--help"});
    EXPECT_EQ(overview.status, 0);
    EXPECT_EQ(overview.err, "");
    for (const char* command : {"check", "play", "trace"}) {
        EXPECT_THAT(overview.out, HasSubstr(command));
        const CliResult help = runCli({command, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, AllOf(HasSubstr(command), HasSubstr("--level L")));
    }
}

TEST(Usage, VersionNamesTheProgram)
{
    const CliResult result = runCli({"--version"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, StartsWith("chainfall-cli "));
    EXPECT_THAT(result.out, HasSubstr("."));
}

TEST(Usage, ThatIsWrongEndsWithStatusTwoAndItsCause)
{
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{}, "Usage:"},
        {{"dance"}, "unknown command \"dance\""},
        {{"check"}, "name at least one file"},
        {{"check", samplePath, "--loud"}, "loud"},
        {{"play"}, "name one file"},
        {{"relay"}, "--port is missing"},
        {{"duel", "--strength", "1"}, "give one of --host, --join and --relay"},
        {{"duel", "--host", "here", "--strength", "1"}, "--host must be [ADDRESS:]PORT"},
        {{"play", samplePath, samplePath}, "name one file"},
        {{"play", samplePath, "--level"}, "--level"},
        {{"play", samplePath, "--level", "9"}, "has no level \"9\"; it has 4"},
        {{"play", samplePath, "--level", "1", "--moves", "c1"}, "\"c1\" is not a move"},
        {{"trace", samplePath, "--level", "1"}, "--ticks is missing"},
        {{"trace", samplePath, "--ticks", "soon"}, "--ticks must be a whole number"},
    };
    for (const auto& [arguments, cause] : cases) {
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_EQ(result.out, "") << cause;
        EXPECT_THAT(result.err, HasSubstr(cause));
    }
}

TEST(Usage, NeitherSuggestNorReviewWritesOverItsInput)
{
    const ScratchFolder folder;
    const QString pack = folder.write("pack.json", readFile(samplePath).bytes);
    const QString replay = folder.write("replay.json", readFile(versusSamplePath).bytes);
    for (const QStringList& arguments :
         {QStringList{"suggest", pack, "--level", "1", "--want", "harder", "-o", pack},
          QStringList{"review", replay, "-o", replay}}) {
        const QByteArray before = readFile(arguments[1]).bytes;
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr("-o names the original"));
        EXPECT_EQ(readFile(arguments[1]).bytes, before);
    }
}

TEST(Usage, ACodeIsNotTakenForANewOutputFile)
{
    const ScratchFolder folder;
    const QString code = QStringLiteral("chainfall:1BvPTWF4pftamZWRi");
    for (const QStringList& arguments :
         {QStringList{"convert", code, "-o", folder.pathOf("a.json")},
          QStringList{"suggest", code, "--want", "easier", "-o", folder.pathOf("b.json")}}) {
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, 0) << result.err;
    }
    EXPECT_EQ(folder.names().size(), 2);
}

TEST(Usage, AnUnreadableFileEndsWithStatusTwoAndIsNamed)
{
    const ScratchFolder folder;
    const QString cut = folder.write("cut.json", "{\n\"board\": [");
    for (QStringList arguments : {QStringList{"check"}, {"play"}, {"trace", "--ticks", "1"}}) {
        const CliResult missing = runCli(arguments + QStringList{folder.pathOf("gone.json")});
        EXPECT_EQ(missing.status, 2);
        EXPECT_THAT(missing.err, HasSubstr("gone.json: there is no such file"));
        const CliResult broken = runCli(arguments << cut);
        EXPECT_EQ(broken.status, 2);
        EXPECT_THAT(broken.err, HasSubstr("cut.json: line 2, column 11"));
    }
}

} // namespace
} // namespace chainfall::test
