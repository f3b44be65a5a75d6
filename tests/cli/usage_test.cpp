#include "tests/cli/running.h"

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
