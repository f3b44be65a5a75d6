#include "tests/formats/packs.h"
#include "tests/support/scratch_folder.h"

namespace chainfall::test {
namespace {

TEST(FileLimits, SixtyFourMebibytesAFile)
{
    const ScratchFolder folder;
    const QString path = folder.write("huge.json", "");
    ASSERT_TRUE(QFile::resize(path, largestFile + 1));
    EXPECT_THAT(loadPack(path).diagnostics.at(0).cause.toStdString(), HasSubstr("limit of 64 MiB"));
}

TEST(FileLimits, AHundredThousandLevels)
{
    EXPECT_THAT(messagesFor(packWith(QByteArray("{},").repeated(100'001))),
                ElementsAre("f: levels: there are 100001 levels, and the limit is 100000"));
}

TEST(FileLimits, SixtyFourBracketsDeep)
{
    const auto nested = [](int depth) {
        const int inLevel = depth - 3;
        return packWith("{\"x\":\n" + QByteArray(inLevel, '[') + QByteArray(inLevel, ']') + "}");
    };
    EXPECT_TRUE(readPack(nested(64)).pack);
    for (const int depth : {65, 1'000'000}) {
        EXPECT_THAT(messagesFor(nested(depth)),
                    ElementsAre("f: line 2, column 62: brackets are nested more than 64 deep"));
    }
}

TEST(FileLimits, ALoneLevelIsNestedNoDeeperThanAPackCanHoldIt)
{
    const auto nested = [](int depth) -> QByteArray {
        return R"({"board": [], "x": )" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']')
               + "}";
    };
    EXPECT_TRUE(readPack(writePack(packFrom(nested(62)))).pack);
    EXPECT_THAT(messagesFor(nested(63)), ElementsAre(HasSubstr("nested more than 62 deep")));
    EXPECT_TRUE(readEntry(nested(63)).isBroken());
}

TEST(FileLimits, ANewerPackIsKnownAsSuchEvenIfItIsPastThem)
{
    QByteArray newer = packWith(QByteArray("{},").repeated(100'001));
    EXPECT_TRUE(readPack(newer.replace("\"version\": 1", "\"version\": 99")).isNewer);
}

TEST(FileLimits, EightMillionValuesAFile)
{
    const QByteArray list = '[' + QByteArray("0,").repeated(100'000) + "],";
    EXPECT_THAT(messagesFor('[' + list.repeated(80) + ']'),
                ElementsAre(HasSubstr("limit of 8000000 values")));
}

TEST(FileLimits, EightMebibytesAValue)
{
    EXPECT_THAT(messagesFor(R"({"board": ")" + QByteArray(8 * 1024 * 1024, 'R') + "\"}"),
                ElementsAre("f: line 1, column 11: this value is longer than the limit of 8 MiB"));
}

TEST(FileLimits, AHundredThousandItemsAList)
{
    for (const QByteArray& rows : {QByteArray('[' + QByteArray("\"R\",").repeated(100'001) + ']'),
                                   QByteArray('"' + QByteArray("R\n").repeated(100'001) + '"')}) {
        EXPECT_THAT(messagesFor(R"({"board": [], "reveals": )" + rows + '}'),
                    ElementsAre(HasSubstr("has more than the limit of 100000 items")));
    }
}

TEST(FileLimits, AFloodOfWarningsIsCutShortAndHidesNoError)
{
    QByteArray goal;
    for (int key = 0; key < 1000; ++key) {
        goal += '"' + QByteArray::number(key) + "\": 0,";
    }
    const PackEntry entry = packFrom("{\"goal\": {" + goal + "}, \"tempo\": 0}").entries.at(0);
    EXPECT_LT(entry.diagnostics.size(), 40);
    EXPECT_TRUE(entry.isBroken());
}

TEST(FileLimits, ThirtyRowsABoard)
{
    const auto board = [](int rows) {
        return "{\"board\": [" + QByteArray("\"X.....\",").repeated(rows) + "]}";
    };
    EXPECT_THAT(messagesFor(board(30)), IsEmpty());
    EXPECT_THAT(messagesFor(board(31)),
                ElementsAre(HasSubstr("board: has more than the limit of 30")));
}

TEST(FileLimits, FourThousandCharactersATextHoweverManyBytes)
{
    const auto hint = [](int length) {
        return R"({"board": [], "hint": ")" + QByteArray("落").repeated(length) + "\"}";
    };
    EXPECT_THAT(messagesFor(hint(4000)), IsEmpty());
    EXPECT_THAT(messagesFor(hint(4001)), ElementsAre(HasSubstr("hint: is longer than the limit")));
}

TEST(FileLimits, AMessageStaysShortHoweverLongTheWrongText)
{
    const auto messages = messagesFor(R"({"tempo": ")" + QByteArray(100'000, 'x') + "\"}");
    EXPECT_THAT(messages, ElementsAre(testing::SizeIs(testing::Lt(200U))));
}

TEST(FileLimits, AMessageNeverCutsACharacterInHalf)
{
    const QByteArray text = QByteArray(59, 'x') + QByteArray("🙂").repeated(2);
    EXPECT_THAT(messagesFor(R"({"tempo": ")" + text + "\"}"),
                ElementsAre(testing::EndsWith("xx…\"")));
}

} // namespace
} // namespace chainfall::test
