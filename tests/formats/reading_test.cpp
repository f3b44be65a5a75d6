#include "model/script.h"
#include "tests/formats/packs.h"

#include <QStringEncoder>

namespace chainfall::test {
namespace {

void expectReadAs(std::string_view typed, std::string_view strict)
{
    EXPECT_TRUE(levelFrom(typed) == levelFrom(strict)) << typed;
}

void expectReadAsSample(const QByteArray& bytes)
{
    EXPECT_THAT(messagesFor(bytes), IsEmpty());
    EXPECT_EQ(afterSaving(bytes), samplePack().toStdString());
}

TEST(Reading, GivesEveryKeyOfAStackLevelItsMeaning)
{
    const Pack pack = packFrom(samplePack());
    EXPECT_EQ(pack.info, (PackInfo{"every-key", "Every Key", "Zoë",
                                   "A sample of version 1.\nIt uses every key."}));
    const Level& lid = pack.entries.at(0).level;
    EXPECT_EQ(lid.garbage.at(0).hiddenAt({2, 1}), Color::Blue);
    EXPECT_TRUE(wins(lid, lid.solution));

    const Level& storm = pack.entries.at(1).level;
    EXPECT_EQ(storm.board.value_or(Grid()).at({0, 1}), Color::Shock);
    EXPECT_EQ(storm.garbage.at(0), (Garbage{{{4, 1}, 2, 2}, SlabKind::Metal}));
    EXPECT_EQ(storm.reveals.at({0, 0}), Color::Red);
    const Rise rise = storm.rise.value_or(Rise{});
    EXPECT_EQ(rise, (Rise{.speed = 12, .rows = rise.rows, .stop = 30, .shake = 20}));
    EXPECT_EQ(rise.rows.at({0, 0}), Color::Yellow);
    EXPECT_THAT(storm.attacks, ElementsAre(Attack{600, 6, 2, SlabKind::Metal}));
    EXPECT_EQ(storm.cursor, (Cell{2, 1}));
    EXPECT_EQ(storm.seed, UINT64_MAX);
    EXPECT_EQ(storm.goal, (Goal{true, GarbageGoal::Hit, 3, 5, 5000, storm.goal.collect, 20, 90}));
    EXPECT_EQ(storm.goal.collect[Color::Red], 12);
    EXPECT_EQ(storm.limits, (Limits{99, 120, true}));
}

TEST(Reading, GivesEveryKeyOfACascadeLevelItsMeaning)
{
    const Pack pack = packFrom(samplePack());
    const CascadeOptions& options = pack.entries.at(2).level.cascade;
    EXPECT_EQ(playAreaOf(pack.entries.at(2).level), (Area{{0, 0}, 5, 5}));
    EXPECT_EQ(playAreaOf(pack.entries.at(3).level), (Area{{0, 0}, 10, 6}));
    EXPECT_EQ(options.patterns.at({0, 0}), 5);
    EXPECT_EQ(options.randomPatterns, 2);
    EXPECT_TRUE(options.shiny.contains({1, 0}));
    EXPECT_EQ(options.shinyOneIn, 60);
    EXPECT_THAT(options.feed[0], ElementsAre(Color::Purple, Color::Orange));
    EXPECT_EQ(options.centisecondsPerTile, 25);
}

TEST(Reading, GivesAbsentKeysTheirDefaults)
{
    expectReadAs("{}", R"({"rules": "stack", "fill": "random", "swaps": "live", "tempo": 5,
                           "garbageBreak": "whole", "start": "now"})");
    expectReadAs(R"({"rules": "cascade"})", R"({"rules": "cascade", "swaps": "matching",
        "size": {"width": 8, "height": 8}, "stuck": "lose", "secondsPerTile": 0})");
}

TEST(Reading, TakesByteOrderMarksUtf16AndAnyLineEnd)
{
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
        expectReadAsSample(encoder(QString::fromUtf8(samplePack())));
    }
    expectReadAsSample(samplePack().replace("\n", "\r\n"));
    expectReadAsSample(samplePack().replace("\n", "\r"));
}

TEST(Reading, TakesOtherTextAsWindows1252WithAWarning)
{
    const QByteArray bytes = "{\"board\": [], \"title\": \"Caf\xe9 \x80 \x93\"}";
    EXPECT_EQ(packFrom(bytes).entries.at(0).level.title, "Café € “");
    EXPECT_THAT(messagesFor(bytes), ElementsAre(AllOf(HasSubstr("warning"), HasSubstr("1252"))));
}

TEST(Reading, TakesEveryByteOfWindows1252AlsoThoseThatItLeavesUndefined)
{
    QByteArray title;
    for (int byte = 0x80; byte <= 0xff; ++byte) {
        title += static_cast<char>(byte);
    }
    const QString wanted =
        QStringView(u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ").toString()
        + QString::fromLatin1(title.mid(0x20));
    EXPECT_EQ(packFrom(R"({"board": [], "title": ")" + title + "\"}").entries.at(0).level.title,
              wanted.toStdString());
}

TEST(Reading, TakesTrailingCommasAndComments)
{
    expectReadAs(R"(// first
        {"board": ["R.....", /* "G.....", */ ], // it's "quoted
         "goal": {"chain": 2, /* last */}, } // end)",
                 R"({"board": ["R....."], "goal": {"chain": 2}})");
    EXPECT_EQ(levelFrom(R"({"title": "a // b /* c */ \", ]"})").title, "a // b /* c */ \", ]");
}

TEST(Reading, TakesLineBreaksInsideStrings)
{
    EXPECT_EQ(levelFrom("{\"hint\": \"one\r\n\ttwo\"}").hint, "one\n\ttwo");
    expectReadAs("{\"board\": \"\n  G.....\n  RR....\n\"}", R"({"board": ["G.....", "RR...."]})");
}

TEST(Reading, TakesAnyLetterCase)
{
    expectReadAs(R"({"BOARD": ["rgx..."], "Start": "FIRSTswap", "cursor": "B1",
                     "goal": {"clearall": true, "Collect": {"r": 1}}, "solution": "A1-B1"})",
                 R"({"board": ["RGX..."], "start": "firstSwap", "cursor": "b1",
                     "goal": {"clearAll": true, "collect": {"R": 1}}, "solution": "a1-b1"})");
    EXPECT_THAT(messagesFor(R"({"Format": "Chainfall-Pack", "VERSION": 1, "Levels": []})"),
                IsEmpty());
}

TEST(Reading, TakesSpacesAroundAndInsideRows)
{
    expectReadAs(R"({"board": [" R G B . . . "], "reveals": ["RGB YPC "]})",
                 R"({"board": ["RGB..."], "reveals": ["RGBYPC"]})");
}

TEST(Reading, TakesNumbersAsStringsAndWithDecimals)
{
    for (const std::string three : {"\"3\"", "3.0", "\" 3.00 \"", "0.3e1", "\"+3\""}) {
        expectReadAs(R"({"tempo": )" + three + "}", R"({"tempo": 3})");
    }
}

TEST(Reading, TakesNullAsAbsent)
{
    expectReadAs(R"({"board": null, "rise": null, "goal": {"chain": null}, "size": null})", "{}");
}

TEST(Reading, TakesASingleLevelInPlaceOfAPack)
{
    const QByteArray level = R"({"id": "a", "title": "Alone", "board": ["R....."]})";
    EXPECT_TRUE(packFrom(level) == packFrom(packWith(level)));
}

TEST(Reading, TakesHidesTopRowFirst)
{
    const Level level = levelFrom(
        R"({"board": [], "garbage": [{"at": "b1", "width": 1, "height": 2, "hides": ["R", "G"]}]})");
    EXPECT_EQ(level.garbage.at(0).hiddenAt({1, 0}), Color::Green);
}

std::string madeId(const QByteArray& level)
{
    return packFrom(level).entries.at(0).level.id;
}

// Players' progress is kept under these ids. If this fails, mend the code, not the test.
TEST(MadeIds, StayTheSameForEver)
{
    EXPECT_EQ(madeId(R"({"board": ["RR.R.."], "goal": {"clearAll": true}})"), "cf7fa1e907");
    std::vector<std::string> ids;
    for (const PackEntry& entry : packFrom(samplePack()).entries) {
        ids.push_back(idFromContent(entry.level));
    }
    EXPECT_THAT(ids, ElementsAre("4a0d28ef4f", "6f610ee3ec", "2a1240c8fe", "34d501c0d2"));
}

TEST(MadeIds, DependOnHowALevelPlaysAndOnNothingElse)
{
    const std::string id = madeId(R"({"board": ["RR.R.."]})");
    EXPECT_EQ(id,
              madeId(R"({"title": "T", "hint": "H", "section": "S", "Board": ["......", "rr.r.."],
                             "tempo": 5, "solution": "c1-d1", "x": 1, "goal": {"y": 2}})"));
    EXPECT_NE(id, madeId(R"({"board": ["R.RR.."]})"));
    EXPECT_NE(id, madeId(R"({"board": ["RR.R.."], "limits": {"moves": 1}})"));
}

TEST(MadeIds, TellTwinsApartAndAvoidGivenOnes)
{
    const std::string id = madeId(R"({"board": []})");
    const Pack pack = packFrom(packWith(R"({"board": []}, {"board": []}, {"id": ")"
                                        + QByteArray::fromStdString(id) + R"(-2"})"));
    EXPECT_EQ(pack.entries.at(0).level.id, id);
    EXPECT_EQ(pack.entries.at(1).level.id, id + "-3");
}

TEST(FindLevel, TakesAnIdBeforeAPosition)
{
    const Pack pack = packFrom(packWith(R"({"id": "a"}, {"id": "1"})"));
    EXPECT_EQ(findLevel(pack, "a"), 0);
    EXPECT_EQ(findLevel(pack, "1"), 1);
    EXPECT_EQ(findLevel(pack, "2"), 1);
    EXPECT_EQ(findLevel(pack, "0"), std::nullopt);
    EXPECT_EQ(findLevel(pack, "3"), std::nullopt);
}

} // namespace
} // namespace chainfall::test
