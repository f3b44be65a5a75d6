#include "formats/board_text.h"
#include "formats/sharing/bits.h"
#include "formats/sharing/code_frame.h"
#include "formats/sharing/compression.h"
#include "formats/sharing/pasted_text.h"
#include "formats/sharing/picture_code.h"
#include "formats/sharing/share_code.h"
#include "tests/formats/packs.h"
#include "tests/support/random_keys.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

Level lidLevel()
{
    return levelFrom(
        R"({"title": "Under the Lid", "swaps": "settled", "board": ["###...", "RR.R.."],
        "garbage": [{"at": "a2", "width": 3, "hides": ["GGB"]}], "goal": {"garbage": "cleared"},
        "limits": {"moves": 1}})");
}

QByteArray codeOf(const Level& level, const std::string& author = {})
{
    return writeShareCode(level, author).value().toLatin1();
}

Level withoutPlace(Level level)
{
    level.id.clear();
    level.section.clear();
    return level;
}

Level levelIn(const LoadedPack& loaded)
{
    return withoutPlace(loaded.pack.value().entries.at(0).level);
}

QByteArray sampleFile(const char* name)
{
    return readFile(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/") + QLatin1String(name))
        .bytes;
}

TEST(ShareCode, CarriesEveryKeyOfAnyLevel)
{
    std::vector<Level> levels;
    for (Seed seed = 0; seed < seedsFor(3000); ++seed) {
        Random random(seed);
        const Level& level = levels.emplace_back(randomLevelOfEitherRules(random));
        const QString code = writeShareCode(level, "Zoë", WithSolution::Yes).value();
        const LoadedPack loaded = readPack(code.toLatin1());
        ASSERT_EQ(levelIn(loaded), withoutPlace(level)) << seed;
        ASSERT_EQ(loaded.pack->info.author, "Zoë") << seed;
        ASSERT_EQ(loaded.pack->entries[0].level.id, idFromContent(level)) << seed;
    }
    EXPECT_THAT(keysNotDrawn(levels, KeyRole::Plays), IsEmpty());
    EXPECT_THAT(keysNotDrawn(levels, KeyRole::Describes),
                testing::ElementsAre("stack id", "cascade id"));
}

TEST(ShareCode, CarriesKeysThatItHasNeverHeardOf)
{
    const QByteArray text =
        R"({"board": ["##...."], "later": [1, {"a": 2}], "seed": 18446744073709551615,
        "garbage": [{"at": "a1", "width": 2, "glow": true}], "goal": {"clearAll": true, "jelly": 3}})";
    const Level level = withoutPlace(readEntry(text).level);
    ASSERT_FALSE(level.goal.unknownKeys.empty());
    EXPECT_EQ(levelIn(readPack(codeOf(level))), level);
}

TEST(ShareCode, HasTheSolutionOnlyOnRequest)
{
    Level level = lidLevel();
    level.solution = movesFrom("c1-d1");
    EXPECT_EQ(levelIn(readPack(codeOf(level))), lidLevel());
}

TEST(ShareCode, OfVersion1MeansWhatItAlwaysHas)
{
    const Pack coded = packFrom(sampleFile("share-codes-v1.txt"));
    const Pack meant = packFrom(sampleFile("share-codes-v1.json"));
    ASSERT_EQ(coded.entries.size(), meant.entries.size());
    for (std::size_t index = 0; index < coded.entries.size(); ++index) {
        EXPECT_EQ(withoutPlace(coded.entries[index].level),
                  withoutPlace(meant.entries[index].level))
            << index;
    }
    EXPECT_EQ(coded.info.author, meant.info.author);
}

TEST(ShareCode, OfABundledPuzzleIsOneShortWordOfLettersAndDigits)
{
    for (const auto& [name, longest] :
         {std::pair(":/packs/2-stack-puzzles.json", 60), {":/packs/3-garbage-puzzles.json", 80}}) {
        const Pack pack = loadPack(QLatin1String(name)).pack.value();
        for (const PackEntry& entry : pack.entries) {
            const std::string code = codeOf(playedPartOf(entry.level)).toStdString();
            EXPECT_LE(std::ssize(code), longest) << entry.level.id;
            EXPECT_THAT(code, StartsWith("chainfall:1"));
            EXPECT_EQ(code.find_first_not_of(sharing::codeSymbols, 10), std::string::npos);
        }
    }
}

TEST(ShareCode, IsFoundWhereverItIsWrappedAndWhateverStandsAroundIt)
{
    const QByteArray code = codeOf(lidLevel(), "Ann");
    for (qsizetype cut = 1; cut < code.size(); ++cut) {
        for (const char* wrap : {"\n", "\r\n> > ", " ", "-\n", "\xc2\xad", "\xe2\x80\x8b"}) {
            const QByteArray text = "[12:30] Chainfall: 1 new puzzle! `" + code.left(cut) + wrap
                                    + code.mid(cut) + "and so on.";
            const LoadedPack loaded = readPack(text);
            ASSERT_EQ(levelIn(loaded), lidLevel()) << text.constData();
            ASSERT_EQ(loaded.pack->entries.size(), 1) << text.constData();
        }
    }
    EXPECT_EQ(levelIn(readPack("12 30 CHAINFALL://" + code.mid(10) + '/')), lidLevel());
    EXPECT_EQ(levelIn(loadPack(QString::fromLatin1(code))), lidLevel());
}

TEST(ShareCode, InTheTextOfAPackIsOnlyText)
{
    const QByteArray file = packWith(R"({"hint": ")" + codeOf(lidLevel()) + "\"}");
    EXPECT_EQ(readPack(file).format, PackFormat::Chainfall);
}

TEST(ShareCode, WithAnyCharacterWrongMissingOrOutOfOrderIsRefused)
{
    const QByteArray code = codeOf(lidLevel());
    for (qsizetype at = 10; at < code.size(); ++at) {
        QByteArrayList damaged{QByteArray(code).remove(at, 1), code.left(at)};
        for (const char symbol : sharing::codeSymbols) {
            damaged << QByteArray(code).replace(at, 1, QByteArray(1, symbol));
        }
        if (at + 1 < code.size()) {
            damaged << code.left(at) + code[at + 1] + code[at] + code.mid(at + 2);
        }
        damaged.removeAll(code);
        for (const QByteArray& text : damaged) {
            ASSERT_FALSE(readPack(text).pack) << text.constData();
        }
    }
    EXPECT_THAT(messagesFor(code.chopped(3)), ElementsAre(HasSubstr("cut short")));
}

TEST(ShareCode, ThatIsBadDoesNotHideTheOthers)
{
    const Pack pack = packFrom(codeOf(lidLevel()).chopped(9) + '\n' + codeOf(lidLevel(), "Ann")
                               + ' ' + codeOf(Level(), "Bo"));
    ASSERT_EQ(pack.entries.size(), 3);
    EXPECT_TRUE(pack.entries[0].isBroken());
    EXPECT_EQ(authorOfShared(pack, pack.entries[1].level), "Ann");
    EXPECT_EQ(authorOfShared(pack, pack.entries[2].level), "Bo");
}

TEST(ShareCode, OfALaterVersionOrWithLaterKeysIsRefusedByName)
{
    sharing::BitWriter laterKeys;
    laterKeys.number(packVersion);
    for (const std::string& code :
         {sharing::framed("abc", 2), sharing::framed(laterKeys.symbols())}) {
        const QByteArray bytes = QByteArray::fromStdString(code);
        EXPECT_TRUE(readPack(bytes).isNewer);
        EXPECT_THAT(messagesFor(bytes), ElementsAre(HasSubstr("needs a newer Chainfall")));
    }
}

TEST(ShareCode, NeverUnpacksToMoreThanItsLimit)
{
    const std::string packed = sharing::compressed(std::string(largestCodedLevel + 1, ' '));
    const auto claiming = [&](std::uint64_t size) {
        sharing::BitWriter bits;
        bits.number(0);
        bits.bytes({});
        bits.number(size);
        bits.bytes(packed);
        return QByteArray::fromStdString(sharing::framed(bits.symbols()));
    };
    EXPECT_THAT(messagesFor(claiming(largestCodedLevel + 1)), ElementsAre(HasSubstr("8 MiB")));
    EXPECT_THAT(messagesFor(claiming(100)), ElementsAre(HasSubstr("holds no level")));
    EXPECT_THAT(messagesFor("chainfall:1zzzzzzzzzz"),
                ElementsAre(HasSubstr("longer than the limit")));
}

TEST(ShareCode, HoldsTheLongestListOfAttacks)
{
    Level level;
    for (int index = 0; index < 100'000; ++index) {
        level.attacks.push_back({1 + 51 * index, 1 + index % 6, 12, SlabKind::Metal});
    }
    EXPECT_EQ(levelIn(readPack(codeOf(level))), level);
}

TEST(PictureCode, IsReadFromEachKindOfTextChunk)
{
    for (const char* name : {"card-v1.png", "card-ztxt.png", "card-itxt.png"}) {
        EXPECT_EQ(levelIn(readPack(sampleFile(name))), lidLevel()) << name;
    }
}

TEST(PictureCode, ThatIsMissingOrDamagedIsRefused)
{
    const QByteArray blank = sampleFile("card-blank.png");
    const QByteArray card = withShareCodes(blank, writeShareCode(lidLevel()).value());
    EXPECT_EQ(levelIn(readPack(card)), lidLevel());
    EXPECT_THAT(messagesFor(blank), ElementsAre(HasSubstr("holds no level")));
    EXPECT_THAT(messagesFor("\xff\xd8\xff\xe0"), ElementsAre(HasSubstr("holds no level")));
    for (const QByteArray& bad : {card.left(60), QByteArray(card).replace(70, 1, "!"),
                                  QByteArray(card).replace(33, 1, "\xff")}) {
        EXPECT_THAT(messagesFor(bad), ElementsAre(HasSubstr("damaged")));
    }
}

TEST(PastedText, HasThePlainTextFormAloneOrAmongWords)
{
    const QString plain = writeBoardText(lidLevel());
    const QString quoted = "> " + QString(plain).replace("\n", "\r\n> ").replace(", ", ",\n> ");
    for (const QString& text :
         {plain, QString("Try this:\n```\n" + plain + "```\nGood luck {really}!"),
          QString("Ann wrote:\n" + quoted + "Bye"),
          QString("Ann: " + plain.simplified() + " OK?")}) {
        EXPECT_EQ(levelIn(readPastedText(text)), playedPartOf(lidLevel())) << text.toStdString();
    }
}

TEST(PastedText, KeepsRowsWithPiecesAndTakesNoRuleForOne)
{
    const Level level = levelFrom(R"({"rules": "cascade", "fill": "none",
        "board": ["-?A?-", "GBYG*", "%GRYB", "RRGRB", "11111"], "jelly": ["12..."]})");
    EXPECT_EQ(levelIn(readPastedText("Try this:\n" + writeBoardText(level) + "Bye")), level);
    EXPECT_EQ(levelIn(readPastedText("Try 12321\n------\n" + writeBoardText(lidLevel()))),
              playedPartOf(lidLevel()));
}

TEST(PastedText, OfRowsAloneIsAPuzzleToClear)
{
    const Level level = levelIn(readPastedText("Look......\n.G....\nRR.R..\nNice, eh?"));
    EXPECT_THAT(pictureOf(level), ElementsAre(".G....", "RR.R.."));
    EXPECT_TRUE(level.goal.clearAll);
    for (const char* words : {"", "Hello there", "Well ......", "{}", "0", R"(My { "key": 1 })"}) {
        EXPECT_FALSE(readPastedText(words).pack) << words;
    }
}

} // namespace
} // namespace chainfall::test
