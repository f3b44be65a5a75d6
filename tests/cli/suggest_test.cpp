#include "formats/pack.h"
#include "model/script.h"
#include "tests/cli/running.h"

namespace chainfall::test {
namespace {

TEST(SuggestCommand, WritesProvedVariantsWithTheKeptCells)
{
    const ScratchFolder folder;
    const QString path = folder.write(
        "p", R"({"board": ["BB....", "BBBB..", "BBBB.."], "goal": {"clearAll": true}})");
    const QString out = folder.pathOf("out.json");
    EXPECT_EQ(runCli({"suggest", path, "--want", "colors", "--moves", "3", "--keep", "f1, D2",
                      "--count", "2", "--timeout", "600", "-o", out})
                  .status,
              0);
    const Pack pack = loadPack(out).pack.value();
    EXPECT_EQ(pack.entries.size(), 2U);
    for (const PackEntry& entry : pack.entries) {
        EXPECT_TRUE(wins(entry.level, entry.level.solution));
        EXPECT_EQ(entry.level.limits.moves, 3);
        EXPECT_EQ(entry.level.board->at({3, 1}), Color::Blue);
    }
    EXPECT_THAT(runCli({"solve", out, "--count"}).out, HasSubstr(", in one way"));
}

TEST(SuggestCommand, SaysWhyThereIsNothingAndWritesNoFile)
{
    const ScratchFolder folder;
    const QString path = folder.write("p", R"({"board": ["RR.R.."], "goal": {"clearAll": true}})");
    const QString out = folder.pathOf("out.json");
    const CliResult easier = runCli({"suggest", path, "--want", "easier", "-o", out});
    EXPECT_EQ(easier.status, 1);
    EXPECT_THAT(easier.err, HasSubstr("at least one move"));
    EXPECT_FALSE(QFile::exists(out));
    EXPECT_THAT(runCli({"suggest", path, "--want", "nicer", "-o", out}).err,
                HasSubstr("--want must"));
    EXPECT_THAT(runCli({"suggest", path, "--want", "drop", "--keep", "z9", "-o", out}).err,
                HasSubstr("no cell"));
    EXPECT_THAT(runCli({"suggest", samplePath, "--want", "unique", "-o", out}).err,
                HasSubstr("--level"));
}

} // namespace
} // namespace chainfall::test
