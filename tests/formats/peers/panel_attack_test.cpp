#include "formats/peers/export.h"
#include "formats/play_warnings.h"
#include "tests/formats/packs.h"
#include "tests/support/cases.h"
#include "tests/support/peer_samples.h"

#include <QStringEncoder>

namespace chainfall::test {
namespace {

Level puzzleWith(const QByteArray& keys)
{
    const PackEntry entry = packFrom(panelAttackWith('{' + keys + '}')).entries.at(0);
    EXPECT_THAT(entry.diagnostics, IsEmpty()) << keys.constData();
    return entry.level;
}

std::vector<std::string> sectionsOf(const QByteArray& bytes)
{
    std::vector<std::string> sections;
    for (const PackEntry& entry : packFrom(bytes).entries) {
        sections.push_back(entry.level.section);
    }
    return sections;
}

TEST(PanelAttack, Version1MapsNamesToStacksAndMoves)
{
    const LoadedPack loaded = readPack(R"({"Z": [["10110", 1], ["22", 0]], "A": [["3", 4]]})");
    EXPECT_EQ(loaded.format, PackFormat::PanelAttack);
    ASSERT_EQ(loaded.pack.value().entries.size(), 3);
    Level first = loaded.pack->entries[0].level;
    first.id.clear();
    EXPECT_EQ(first, levelFrom(R"({"section": "Z", "board": [".R.RR."], "garbageBreak": "row",
        "fill": "stone", "goal": {"clearAll": true}, "limits": {"moves": 1}})"));
    EXPECT_EQ(loaded.pack->entries[1].level.limits.moves, std::nullopt);
    EXPECT_EQ(loaded.pack->entries[2].level.section, "A");
}

TEST(PanelAttack, ASetOfVersion1MayBeNamedLikeTheKeyOfALevel)
{
    EXPECT_THAT(sectionsOf(R"({"Garbage": [["111", 1]]})"), ElementsAre("Garbage"));
    EXPECT_FALSE(readPack(R"({"board": [["R", "G"]]})").isImported());
    EXPECT_FALSE(readPack(R"({"tempo": 3, "notes": [["a", 1]]})").isImported());
}

TEST(PanelAttack, DigitsAreBlocksAndBracketsAreSlabs)
{
    const Level level = puzzleWith(R"("Stack": "[==========] 0{=}[] 123456 7890 00")");
    EXPECT_THAT(pictureOf(level), ElementsAre("######", "######", ".#####", "RGCYPB", "O!X..."));
    EXPECT_THAT(level.garbage,
                ElementsAre(Garbage{{{0, 3}, 6, 2}}, Garbage{{{1, 2}, 3, 1}, SlabKind::Metal},
                            Garbage{{{4, 2}, 2, 1}}));
}

TEST(PanelAttack, EachTypeHasItsGoal)
{
    const Level chain = puzzleWith(R"("Puzzle Type": "chain", "Stack": "1", "Stop": 9)");
    EXPECT_TRUE(chain.goal.clearAll && chain.limits.oneChain && !chain.rise);

    const Level clear = puzzleWith(R"("Puzzle Type": "clear", "Stack": "[]", "Stop": 9, "Shake": 4,
        "PanelBuffer": "12345612", "GarbagePanelBuffer": "7")");
    const Level wanted = levelFrom(R"({"goal": {"garbage": "hit"}, "reveals": ["OXXXXX"],
        "rise": {"stop": 9, "shake": 4, "rows": ["RGCYPB", "RGXXXX"]}})");
    EXPECT_EQ(clear.goal, wanted.goal);
    EXPECT_EQ(clear.rise, wanted.rise);
    EXPECT_EQ(clear.reveals, wanted.reveals);
}

TEST(PanelAttack, TheStartIsStatedOrFollowsFromTheTypeAndTheCursor)
{
    const auto startOf = [](const QByteArray& keys) {
        return puzzleWith(R"("Stack": "1", )" + keys).start;
    };
    EXPECT_EQ(startOf(R"("Puzzle Type": "moves", "Do Countdown": false)"), Start::Now);
    EXPECT_EQ(startOf(R"("Do Countdown": true)"), Start::Countdown);
    EXPECT_EQ(startOf(R"("StartTiming": "First Swap")"), Start::FirstSwap);
    EXPECT_EQ(startOf(R"("Puzzle Type": "chain")"), Start::FirstSwap);
    EXPECT_EQ(startOf(R"("Puzzle Type": "clear", "CursorStartLeft": {"Row": 1})"),
              Start::FirstInput);
    EXPECT_EQ(puzzleWith(R"("Stack": "1", "CursorStartLeft": {"Row": 2, "Column": 5})").cursor,
              cellNamed("e2"));
}

TEST(PanelAttack, SetsNestAndTheirNamesAreMadeReadable)
{
    const QByteArray file = R"({"Version": 3, "Puzzle Sets": [{"Set Name": "my_set",
        "Description": "Mine", "Puzzles": [{"Stack": "1"}], "Puzzle Sets": [
          {"Set Name": "puzzle_set_name_tall_towers_2", "Puzzles": [{"Stack": "2"}],
           "Description": "puzzles_set_description_tall_towers_2"},
          {"Puzzles": [{"Stack": "3"}]}]}]})";
    EXPECT_THAT(sectionsOf(file), ElementsAre("my_set", "Tall towers 2", "my_set"));
    EXPECT_EQ(packFrom(file).info.description, "my_set: Mine");
}

TEST(PanelAttack, ALooselyTypedFileGivesTheSameLevelsAsACleanOne)
{
    const QByteArray clean = panelAttackWith(
        R"({"Moves": 2, "Stack": "100000110000", "Help Description": "Café"}, {"Stack": "22"})");
    const QString loose = QStringLiteral(
        "[ \"version\": \"3\" // mine\r\n \"PUZZLE SETS\": [{\"set name\": \"Set\" \"Puzzles\": "
        "[\r\n"
        "[\"Moves\": 2.0 \"Stack\": \"100000\r\n\t110000\", \"Help Description\": \"Café\",]\r\n"
        "{\"Stack\": 22, \"Solution\": null},],},],]");
    QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& bytes : {loose.toUtf8(), QByteArray("\xef\xbb\xbf" + loose.toUtf8()),
                                    QByteArray(utf16(loose)), loose.toLatin1()}) {
        EXPECT_EQ(afterSaving(bytes), afterSaving(clean));
    }
}

TEST(PanelAttack, ItsLoosenessDoesNotExtendToPacks)
{
    EXPECT_THAT(messagesFor(packWith("{} {}")), ElementsAre(HasSubstr("not valid JSON")));
}

TEST(PanelAttack, ASyntaxErrorIsPlacedAfterAnyCommasThatWereMissing)
{
    EXPECT_THAT(messagesFor("{\"Version\": 3 \"A\": 1 \"B\": \"\n\"\n\"Puzzle Sets\": [}"),
                ElementsAre(StartsWith("f: line 3, column 17: not valid JSON")));
}

TEST(PanelAttack, AWrongPuzzleIsNamedAndDoesNotHideTheOthers)
{
    const std::map<QByteArray, std::string> causes{
        {R"({"Stack": "11x111"})", "Stack: \"x\" at c1 is neither a digit"},
        {R"({"Stack": "[==111"})", "the slab that begins at a1 is not closed by ]"},
        {R"({"Stack": "000[====]000"})", "from d2 to c1 must lie within one row"},
        {R"({"Stack": "00000[]00000"})", "from f2 to a1 must lie within one row"},
        {R"({"Stack": ")" + QByteArray(181, '9') + "\"}", "limit of 30"},
        {R"({"Moves": 1})", "Stack: this key is missing"},
        {R"({"Stack": "1", "Moves": 1.5})", "Moves: must be a whole number"},
        {R"({"Stack": "1", "Moves": 4294967297})", "Moves: must be a whole number"},
        {R"({"Stack": "1", "Puzzle Type": "race"})", "Puzzle Type: must be one of"},
        {R"({"Stack": "1", "StartTiming": "soon"})", "StartTiming: must be immediately"},
        {R"({"Stack": "1", "CursorStartLeft": {"Column": 6}})", "Column: must be a whole number"},
        {R"({"Stack": "1", "GarbagePanelBuffer": "102"})", "\"0\" in row 1 is not a digit"},
        {"7", "must be an object"},
    };
    for (const auto& [puzzle, cause] : causes) {
        const QByteArray file = panelAttackWith(puzzle + R"(, {"Stack": "1"})");
        EXPECT_THAT(messagesFor(file),
                    ElementsAre(AllOf(StartsWith("f: level 1"), HasSubstr(cause))));
        EXPECT_FALSE(packFrom(file).entries.at(1).isBroken());
    }
}

TEST(PanelAttack, AWrongPuzzleStaysBrokenInAPackAndKeepsItsText)
{
    const QByteArray saved = writePack(packFrom(panelAttackWith(R"({"Stack": "11x111"})")));
    EXPECT_THAT(saved.toStdString(), HasSubstr("11x111"));
    EXPECT_THAT(messagesFor(saved), ElementsAre(HasSubstr("notImported: this puzzle")));
}

TEST(PanelAttack, WhatIsNotUsedGetsAWarning)
{
    EXPECT_THAT(
        messagesFor(panelAttackWith(R"({"Stack": "1", "Move": 1, "PanelBuffer": "1"})")),
        ElementsAre(HasSubstr("PanelBuffer: warning"), HasSubstr("did you mean \"Moves\"")));
}

TEST(PanelAttack, ALaterVersionIsRefusedByName)
{
    EXPECT_THAT(messagesFor(R"({"Version": 4, "Puzzle Sets": []})"),
                ElementsAre(HasSubstr("this Panel Attack file is version 4")));
}

TEST(PanelAttack, AFileWithoutItsSetsIsNotTakenForANewerPack)
{
    EXPECT_FALSE(readPack(R"({"Version": 3, "Puzle Sets": []})").isNewer);
}

TEST(PanelAttack, TheLimitOfLevelsHoldsAcrossSets)
{
    const QByteArray pairs = '[' + QByteArray(R"(["1",1])").repeated(50'001) + ']';
    const QByteArray set = R"({"Puzzles": [)" + QByteArray("{}").repeated(50'001) + "]}";
    for (const QByteArray& file : {QByteArray("{\"A\":" + pairs + ",\"B\":" + pairs + '}'),
                                   QByteArray("{\"Puzzle Sets\": [" + set + set + "]}")}) {
        EXPECT_THAT(messagesFor(file),
                    ElementsAre("f: there are 100002 levels, and the limit is 100000"));
    }
}

TEST(PanelAttack, AClearPuzzleWithoutGarbageHasNoGoalAndGoesBackAsItCame)
{
    const PackEntry entry = caseEntry("won-at-tick-1");
    EXPECT_EQ(entry.level.goal, Goal{});
    EXPECT_EQ(entry.level.tempo, 5);
    EXPECT_EQ(earlyEndOf(entry.level), std::nullopt);
    const Exported exported = exportPack({{}, {entry}}, PackFormat::PanelAttack);
    EXPECT_THAT(exported.losses, IsEmpty());
    EXPECT_EQ(packFrom(exported.bytes).entries.at(0).level, entry.level);
}

TEST(PanelAttack, NoCountdownInVersion2MeansAtOnce)
{
    const auto startOf = [](const QByteArray& keys) {
        return packFrom(R"({"Version": 2, "Puzzle Sets": [{"Puzzles": [{"Stack": "1",
                            "Puzzle Type": "chain", )"
                        + keys + "}]}]}")
            .entries.at(0)
            .level.start;
    };
    EXPECT_EQ(startOf(R"("Do Countdown": false)"), Start::Now);
    EXPECT_EQ(startOf(R"("Do Countdown": true)"), Start::Countdown);
    EXPECT_EQ(startOf({}), Start::FirstSwap);
}

TEST(PanelAttack, WhatItsOwnLoaderTakesIsTaken)
{
    EXPECT_EQ(afterSaving(R"({"A": [["110100", 1, true, ["x"]]]})"),
              afterSaving(R"({"A": [["110100", 1]]})"));
    EXPECT_THAT(caseEntry("old-uuids").diagnostics, IsEmpty());

    const QByteArray gap =
        panelAttackWith(R"({"Puzzle Type": "clear", "Stack": "[]", "PanelBuffer": "120012"})");
    EXPECT_THAT(messagesFor(gap), ElementsAre(HasSubstr("warning: a rising row can have no gap")));
    EXPECT_EQ(packFrom(gap).entries.at(0).level.rise,
              levelFrom(R"({"rise": {"rows": ["RGXXRG"]}})").rise);
}

TEST(PanelAttack, AWinThatItsAuthorDidNotMeanGetsAWarning)
{
    const auto warningsFor = [](const char* name, const char* moves) {
        std::vector<std::string> causes;
        for (const Diagnostic& warning : warningsOfWin(caseEntry(name).level, movesFrom(moves))) {
            causes.push_back(warning.cause.toStdString());
        }
        return causes;
    };
    EXPECT_THAT(warningsFor("chain-without-chain", "e1-f1@1 c1-d1@10"),
                ElementsAre(HasSubstr("without a chain")));
    EXPECT_THAT(warningsFor("chain-without-chain", "b1-c1 e2-f2 d2-e2 c2-d2 e2-f2 d2-e2 a1-b1"),
                IsEmpty());
    EXPECT_THAT(warningsFor("clear-ends-before-reveals", "c1-d1"),
                ElementsAre(HasSubstr("before any of its \"reveals\"")));
}

} // namespace
} // namespace chainfall::test
