#include "formats/files.h"
#include "formats/pack.h"
#include "model/script.h"
#include "tests/cli/running.h"

namespace chainfall::test {
namespace {

Pack packPrintedIn(const CliResult& result)
{
    return readPack(QByteArray::fromStdString(result.out)).pack.value();
}

CliResult runGenerate(const char* options, const QString& output = QStringLiteral("-"))
{
    QStringList arguments{QStringLiteral("generate"), QStringLiteral("-o"), output};
    arguments += QString::fromLatin1(options).split(u' ');
    return runCli(arguments);
}

void expectRefusal(const char* options, int status, const char* message)
{
    const CliResult printed = runGenerate(options);
    EXPECT_EQ(printed.status, status) << options;
    EXPECT_EQ(printed.out, "") << options;
    EXPECT_THAT(printed.err, HasSubstr(message));
}

TEST(GenerateCommand, PrintsAPackWhoseSolutionsWin)
{
    for (const char* options : {"--moves 2 --count 3 --garbage --stones 1",
                                "--moves 2 --count 3 --rules cascade --chain 2 --colors 3"}) {
        const CliResult printed = runGenerate(options);
        ASSERT_EQ(printed.status, 0) << printed.err;
        const Pack pack = packPrintedIn(printed);
        EXPECT_EQ(pack.info.title, "2-Move Puzzles");
        EXPECT_EQ(pack.entries.size(), 3U);
        for (const PackEntry& entry : pack.entries) {
            EXPECT_TRUE(entry.diagnostics.empty());
            EXPECT_TRUE(wins(entry.level, entry.level.solution));
        }
    }
}

TEST(GenerateCommand, SavesWhatItWouldPrint)
{
    const ScratchFolder folder;
    const QString path = folder.pathOf(QStringLiteral("new.json"));
    const char* options = "--moves 2 --count 2 --seed 5 --blocks 9";
    EXPECT_EQ(runGenerate(options, path).status, 0);
    const CliResult printed = runGenerate(options);
    EXPECT_EQ(readFile(path).bytes.toStdString(), printed.out);
    EXPECT_EQ(packPrintedIn(printed).info.id, "generated-stack-moves2-blocks9-seed5");
}

TEST(GenerateCommand, NamesAFileThatItCannotWrite)
{
    const ScratchFolder folder;
    const CliResult printed = runGenerate("--moves 1 --count 1", folder.pathOf("."));
    EXPECT_EQ(printed.status, 2);
    EXPECT_THAT(printed.err, HasSubstr(folder.pathOf(".").toStdString()));
}

TEST(GenerateCommand, WritesThePuzzlesThatItFoundAndSaysThatTheyAreTooFew)
{
    const CliResult printed = runGenerate("--moves 1 --count 10 --blocks 3");
    EXPECT_EQ(printed.status, 1);
    const std::string found = std::to_string(packPrintedIn(printed).entries.size());
    EXPECT_THAT(printed.err, HasSubstr("found only " + found + " of 10"));
}

TEST(GenerateCommand, SaysWhyARequestCannotBeMet)
{
    expectRefusal("--moves 2 --count 1 --chain 4 --blocks 6", 1, "needs at least 12");
    expectRefusal("--moves 2 --count 1 --blocks 60 --stones 9", 1, "holds 66 in all");
    expectRefusal("--moves 2 --count 1 --rules cascade --garbage", 1, "needs --rules stack");
}

TEST(GenerateCommand, NamesAWrongOption)
{
    expectRefusal("--count 1", 2, "--moves is missing");
    expectRefusal("--moves 8 --count 1", 2, "--moves must be");
    expectRefusal("--moves 2 --count 1 --seed x", 2, "--seed must be");
    expectRefusal("--moves 2 --count 1 --rules chess", 2, "--rules must be stack or cascade");
    expectRefusal("--moves 2 --count 1 out.json", 2, "\"out.json\" is no option");
}

} // namespace
} // namespace chainfall::test
