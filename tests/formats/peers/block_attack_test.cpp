#include "tests/formats/packs.h"
#include "tests/support/peer_samples.h"

namespace chainfall::test {
namespace {

const QByteArray everyBrick = blockAttackPuzzle("3", {"6 -1 -1 -1 -1 -1", "0 1 2 3 4 5"});

TEST(BlockAttack, APuzzleIsAMoveLimitAndSeventyTwoCells)
{
    const LoadedPack loaded = readPack("1\n" + everyBrick);
    EXPECT_EQ(loaded.format, PackFormat::BlockAttack);
    Level level = loaded.pack.value().entries.at(0).level;
    level.id.clear();
    EXPECT_EQ(level, levelFrom(R"({"board": ["O.....", "BGPRYC"], "goal": {"clearAll": true},
                                   "limits": {"moves": 3}})"));
}

TEST(BlockAttack, AnyWhiteSpaceWillDo)
{
    const QByteArray clean = "1\n" + everyBrick;
    for (const char* space : {"\r\n", "\r", "\t", "  \n\n"}) {
        EXPECT_EQ(afterSaving("\xef\xbb\xbf" + QByteArray(clean).replace('\n', space)),
                  afterSaving(clean));
    }
}

TEST(BlockAttack, AWrongNumberBreaksOnlyItsPuzzle)
{
    for (const QByteArray number : {"7", "-2", "1.5", "4294967297", "red"}) {
        const QByteArray file =
            "2\n" + blockAttackPuzzle("1", {"0 " + number + " 0 0 0 0"}) + everyBrick;
        EXPECT_THAT(messagesFor(file),
                    ElementsAre(HasSubstr("b1: must be a whole number from -1 to 6")));
        EXPECT_FALSE(packFrom(file).entries.at(1).isBroken());
    }
    EXPECT_THAT(messagesFor("1\n" + blockAttackPuzzle("-1", {"0 0 0 0 0 0"})),
                ElementsAre(HasSubstr("moves: must be a whole number")));
}

TEST(BlockAttack, AFileThatDoesNotAddUpIsRefusedRatherThanReadShifted)
{
    EXPECT_THAT(messagesFor("2\n" + blockAttackPuzzle("1", {"0 0 0 0 0"}) + everyBrick),
                ElementsAre(HasSubstr("146 numbers must follow (73 for each), not 145")));
    EXPECT_THAT(messagesFor("1\n" + everyBrick + everyBrick), ElementsAre(HasSubstr("not 146")));
    EXPECT_THAT(messagesFor("1\n1\n-1, -1"), ElementsAre(StartsWith("f: line 3, column 3: ")));
    EXPECT_THAT(messagesFor("100001 1"), ElementsAre(HasSubstr("the limit is 100000")));
}

TEST(BlockAttack, TheNewFileOfItsEditorHasNoPuzzles)
{
    for (const char* file : {"0", "0\r\n"}) {
        const LoadedPack loaded = readPack(file);
        EXPECT_EQ(loaded.format, PackFormat::BlockAttack);
        EXPECT_THAT(loaded.diagnostics, IsEmpty());
        EXPECT_THAT(loaded.pack.value().entries, IsEmpty());
    }
}

} // namespace
} // namespace chainfall::test
