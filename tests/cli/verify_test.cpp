#include "tests/cli/running.h"
#include "tests/support/replay_samples.h"

namespace chainfall::test {
namespace {

TEST(VerifyCommand, ConfirmsTrueReplays)
{
    const CliResult result = runCli({"verify", soloSamplePath, versusSamplePath});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, AllOf(HasSubstr("solo.json: ok (won at tick"),
                                  HasSubstr("versus.json: ok (won by player 1")));
    EXPECT_EQ(result.err, "");
}

TEST(VerifyCommand, SaysNoToAFalseResult)
{
    const ScratchFolder folder;
    const QString path = folder.write("false.json", soloSampleWith("\"score\": ", "\"score\": 9"));
    const CliResult result = runCli({"verify", path, soloSamplePath});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, AllOf(HasSubstr("do not give the recorded result"),
                                  HasSubstr("score 930"), HasSubstr("score 30")));
}

TEST(VerifyCommand, RefusesWhatIsNoReplayAndGoesOn)
{
    const ScratchFolder folder;
    const QString newer =
        folder.write("newer.json", soloSampleWith("\"version\": 1", "\"version\": 2"));
    for (const QString& path :
         {folder.write("cut.json", "{\"format\": "), newer, folder.pathOf("none"), samplePath}) {
        const CliResult result = runCli({"verify", path, soloSamplePath});
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, StartsWith(path.toStdString()));
        EXPECT_THAT(result.out, HasSubstr("solo.json: ok"));
    }
}

TEST(VerifyCommand, NeedsAFile)
{
    EXPECT_EQ(runCli({"verify"}).status, 2);
}

} // namespace
} // namespace chainfall::test
