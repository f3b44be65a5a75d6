// Levels on their way to other games, and back.

#include "formats/peers/export.h"
#include "model/script.h"
#include "solver/any_win.h"
#include "tests/formats/packs.h"
#include "tests/support/cases.h"
#include "tests/support/peer_samples.h"
#include "tests/support/scratch_folder.h"

#include <QJsonDocument>

namespace chainfall::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::Not;

std::vector<std::string> linesOf(const Exported& exported)
{
    std::vector<std::string> lines;
    std::ranges::transform(exported.losses, std::back_inserter(lines), &QString::toStdString);
    return lines;
}

Exported toPanelAttack(const Pack& pack)
{
    return exportPack(pack, PackFormat::PanelAttack);
}

const QByteArray nestedSets = R"({"Version": 3, "Puzzle Sets": [
    {"Set Name": "puzzle_set_name_outer", "Description": "puzzle_set_description_outer",
     "Puzzles": [{"Puzzle Type": "chain", "StartTiming": "immediately", "Moves": 0, "Stop": 60,
                  "Stack": "000000110100", "Old UUIDs": ["a"], "Solution": "A9E1A1E1A1E1A1E1A1E1A1E1Q1A9"}],
     "Puzzle Sets": [
       {"Set Name": "Twin", "Description": "First", "Puzzles": [{"Stack": "220200", "Solution": "A9"}]},
       {"Set Name": "Twin", "Description": "Second", "Puzzles": [{"Stack": "330300"}, {"Stack": "330300", "Help Description": ""}]},
       {"Set Name": "Empty", "Puzzles": [], "Puzzle Sets": [
         {"Set Name": "Bare", "Puzzles": []}]}]}]})";

TEST(Passage, AnUntouchedPuzzleOfVersion1GainsNoRecording)
{
    const Pack pack = packFrom(R"({"Old": [["110100", 1]]})");
    const WinFinder findWin = [](const Level& /*level*/) { return movesFrom("c1-d1"); };
    const Exported exported = exportPack(pack, PackFormat::PanelAttack, findWin);
    EXPECT_EQ(packFrom(exported.bytes).entries.at(0).level, pack.entries.at(0).level);
}

TEST(Passage, UntouchedPuzzlesAndSetsComeBackAsTheyWere)
{
    const Exported exported = toPanelAttack(packFrom(writePack(packFrom(nestedSets))));
    EXPECT_EQ(QJsonDocument::fromJson(exported.bytes), QJsonDocument::fromJson(nestedSets))
        << exported.bytes.constData();
    EXPECT_THAT(linesOf(exported), IsEmpty());
}

TEST(Passage, AnEditedPuzzleKeepsItsSetAndWhatStillHolds)
{
    Pack pack = packFrom(nestedSets);
    pack.entries[0].level.limits.moves = 3;
    pack.entries[1].level.hint = "New";
    pack.entries[2].level.board = levelFrom(R"({"board": [".YY.Y."]})").board;
    pack.entries[2].level.solution = movesFrom("d1-e1");
    pack.entries[3].level.section = "Mine";
    const QByteArray bytes = toPanelAttack(pack).bytes;
    const QJsonDocument file = QJsonDocument::fromJson(bytes);
    const QJsonValue outer = file["Puzzle Sets"][0];
    EXPECT_EQ(outer["Puzzles"][0]["Moves"].toInt(), 3);
    EXPECT_EQ(outer["Puzzles"][0]["Stop"].toInt(), 60);
    EXPECT_TRUE(outer["Puzzles"][0]["Solution"].toString().startsWith("A9E1"));
    EXPECT_TRUE(outer["Puzzle Sets"][0]["Puzzles"][0]["Help Description"] == "New");
    EXPECT_TRUE(outer["Puzzle Sets"][1]["Puzzles"][0]["Stack"] == "044040");
    EXPECT_TRUE(file["Puzzle Sets"][1]["Set Name"] == "Mine");
    EXPECT_EQ(swapCount(packFrom(bytes).entries.at(2).level.solution), 1);
}

TEST(Passage, ASetThatIsRenamedStaysWhereItWasAndANewDescriptionIsNamedAsLost)
{
    Pack pack = packFrom(nestedSets);
    pack.entries[2].level.section = pack.entries[3].level.section = "Pair";
    pack.info.description = "Mine";
    const Exported exported = toPanelAttack(pack);
    const QJsonValue set =
        QJsonDocument::fromJson(exported.bytes)["Puzzle Sets"][0]["Puzzle Sets"][1];
    EXPECT_TRUE(set["Set Name"] == "Pair" && set["Description"] == "Second");
    EXPECT_THAT(linesOf(exported), ElementsAre(HasSubstr("description")));
}

TEST(Passage, AnOriginThatWasTamperedWithIsPassedOver)
{
    Pack pack = packFrom(nestedSets);
    for (const char* origin : {"7", R"([{"depth": 9, "puzzles": [3, {"level": 4}]}, []])"}) {
        pack.info.panelAttack = origin;
        EXPECT_EQ(packFrom(toPanelAttack(pack).bytes).entries.size(), 4);
    }
}

TEST(Passage, EveryBundledPuzzleThatGoesOutArrivesWithARecordingThatWins)
{
    for (const auto& [name, least] :
         {std::pair(":/packs/2-stack-puzzles.json", 132), {":/packs/3-garbage-puzzles.json", 62}}) {
        const Pack pack = loadPack(QLatin1String(name)).pack.value();
        const Pack back =
            packFrom(exportPack(pack, PackFormat::PanelAttack, solver::quickWinFinder()).bytes);
        EXPECT_GE(std::ssize(back.entries), least);
        for (const PackEntry& entry : back.entries) {
            EXPECT_FALSE(entry.level.solution.empty());
            EXPECT_TRUE(wins(entry.level, entry.level.solution));
            EXPECT_EQ(entry.level.tempo, 10);
        }
    }
}

TEST(Passage, ATimedSolutionIsRecordedAtTheOtherGamesTempo)
{
    const Pack back = packFrom(toPanelAttack(loadPack(":/packs/4-timing.json").pack.value()).bytes);
    EXPECT_GE(std::ranges::count_if(back.entries,
                                    [](const PackEntry& entry) {
                                        return entry.level.tempo == 10
                                               && wins(entry.level, entry.level.solution);
                                    }),
              19);
}

TEST(Passage, ALevelThatCouldNotBeWonOrSeenThereIsLeftOutAndNamed)
{
    const Pack pack = packFrom(packWith(
        R"({"id": "part", "board": ["RR.RG."], "goal": {"collect": {"R": 3}}},
           {"id": "tall", "board": [)"
        + QByteArray(R"("R.....",)").repeated(13) + "]}"));
    for (const PackFormat format : {PackFormat::PanelAttack, PackFormat::BlockAttack}) {
        const Exported exported = exportPack(pack, format, solver::quickWinFinder());
        EXPECT_EQ(exported.levels, 0);
        EXPECT_THAT(linesOf(exported), ElementsAre(AllOf(StartsWith(R"(level 1 "part": left out)"),
                                                         HasSubstr("no longer wins")),
                                                   AllOf(StartsWith(R"(level 2 "tall": left out)"),
                                                         HasSubstr("above row 12"))));
    }
}

TEST(Passage, MessagesSayWhatHappensAndShowNoJson)
{
    const std::vector<std::string> lines =
        linesOf(toPanelAttack({{}, {caseEntry("export-wording")}}));
    EXPECT_THAT(lines, ElementsAre(HasSubstr("the stack of such a puzzle rises"),
                                   HasSubstr("won as soon as every slab has been hit")));
    EXPECT_THAT(linesOf(toPanelAttack(packFrom(samplePack()))), Each(Not(HasSubstr("{"))));
}

TEST(Passage, BlockAttackGetsFiftyPuzzlesAFileAndNoOtherFileIsReplaced)
{
    const Pack pack = packFrom("116\n" + blockAttackPuzzle("1", {"3 3 -1 3 -1 -1"}).repeated(116));
    const Exported exported = exportPack(pack, PackFormat::BlockAttack);
    EXPECT_THAT(linesOf(exported), Contains(HasSubstr("these 116 need 3 files")));
    const ScratchFolder folder;
    folder.write("my-2.levels", "mine");
    const std::vector<ExportFile> files = filesOf(exported, folder.pathOf("my.levels"));
    ASSERT_EQ(files.size(), 3);
    EXPECT_EQ(files[1].path, folder.pathOf("my-3.levels"));
    EXPECT_EQ(packFrom(files[0].bytes).entries.size(), 50);
    EXPECT_EQ(packFrom(files[2].bytes).entries.size(), 16);
}

TEST(AttackFile, OpensAsARisingStageWhoseAttacksRepeat)
{
    const Level stage = caseEntry("attack-file").level;
    EXPECT_EQ(stage.title, "Drizzle, then hail");
    EXPECT_TRUE(stage.rise);
    EXPECT_THAT(stage.attacks,
                ElementsAre(Attack{220, 3, 1}, Attack{740, 6, 3},
                            Attack{1020, 6, 1, SlabKind::Metal}, Attack{1320, 6, 2}));
    EXPECT_EQ(stage.attacksRepeat, 1400);
    EXPECT_THAT(writePack({{}, {{stage}}}).toStdString(), HasSubstr(R"("version": 2)"));
}

TEST(AttackFile, CreditsItsPlayerAndTakesTheNameOfItsFile)
{
    const ScratchFolder folder;
    const LoadedPack loaded =
        loadPack(folder.write("Storm.json", R"({"extraInfo": {"playerName": "Ann",
        "gpm": 9} "disableQueueLimit": true, "attackPatterns": [{"startTime": 0, "width": 4}]})"));
    EXPECT_THAT(loaded.diagnostics, IsEmpty());
    EXPECT_TRUE(loaded.isImported());
    EXPECT_EQ(loaded.pack.value().info.author, "Ann");
    EXPECT_EQ(loaded.pack->entries.at(0).level.title, "Storm");
    EXPECT_THAT(loaded.pack->entries[0].level.hint, HasSubstr("Ann"));
}

TEST(AttackFile, SaysWhatIsWrong)
{
    const std::map<QByteArray, std::string> causes{
        {"", "no attack"},
        {R"({"startTime": 1})", "width: this key is missing"},
        {R"({"startTime": 1, "width": 7})", "width: must be"},
        {R"({"chain": [1]})", "chainEndTime: this key is missing"},
        {R"({"chain": [], "chainEndTime": 1})", "at least one link"},
        {R"({"startTime": 1, "height": 9, "chain": 5000000})", "no longer than a day"},
        {R"({"startTime": 1, "height": 13, "chain": 60})", "warning: a slab that drops in"},
    };
    for (const auto& [pattern, cause] : causes) {
        EXPECT_THAT(messagesFor(R"({"attackPatterns": [)" + pattern + "]}"),
                    ElementsAre(HasSubstr(cause)));
    }
}

} // namespace
} // namespace chainfall::test
