#include "options/options.h"
#include "tests/support/levels.h"
#include "view/speech/board_words.h"
#include "view/speech/goal_words.h"
#include "view/speech/move_report.h"

#include <QJsonDocument>
#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

// No translation is installed here, so plurals keep their "(s)".

Game cascadeWith(const std::string& members)
{
    return Game(levelFrom(R"({"rules": "cascade", "fill": "none", )" + members + "}"));
}

std::string saidOfSwap(Game& game, std::string_view swap)
{
    MoveReport report;
    report.note(game.step({swapFrom(swap)}), game);
    while (!report.isDue(game)) {
        report.note(game.isOver() ? game.windDown() : game.step(), game);
    }
    return report.text().toStdString();
}

std::string saidOfCell(const Game& game, std::string_view name)
{
    return wordsOf(game).cell(cellNamed(name).value()).toStdString();
}

TEST(Speech, EndsEachSentenceOnce)
{
    EXPECT_EQ(sentences({"One", "", "Two!", "Three\nFour."}).toStdString(),
              "One. Two! Three. Four.");
}

TEST(Speech, NamesEveryPieceAndPower)
{
    const Game game = cascadeWith(R"("board": ["-....", ".....", ".....", "2%*A.", "RGBYP"],
        "powers": {"a1": "row", "b1": "column", "c1": "bomb"}, "locks": ["c1"],
        "shiny": {"cells": ["d1"]}, "jelly": [".....", ".....", ".....", "....1", "....2"],
        "patterns": {"board": [".....", ".....", ".....", ".....", "....3"]})");
    EXPECT_EQ(saidOfCell(game, "a1"), "a1, red, clears its row");
    EXPECT_EQ(saidOfCell(game, "b1"), "b1, green, clears its column");
    EXPECT_EQ(saidOfCell(game, "c1"), "c1, blue, bomb, locked");
    EXPECT_EQ(saidOfCell(game, "d1"), "d1, yellow, shiny");
    EXPECT_EQ(saidOfCell(game, "e1"), "e1, purple, pattern 3, on 2 layer(s) of jelly");
    EXPECT_EQ(saidOfCell(game, "a5"), "a5, hole");
    EXPECT_EQ(
        wordsOf(game).row(1).toStdString(),
        "a2 crate of 2 layer(s); b2 ivy; c2 prism; d2 acorn; e2 empty, on 1 layer(s) of jelly.");
}

TEST(Speech, NamesSlabsAndWhatTheyHideInPlayAsInTheLevel)
{
    const Level level = levelFrom(R"({"board": ["###...", "###...", "RGB..."], "garbage": [
        {"at": "a2", "width": 3, "height": 1, "hides": ["YYP"]},
        {"at": "a3", "width": 3, "height": 1, "kind": "metal"}]})");
    const Game game(level);
    EXPECT_EQ(saidOfCell(game, "c2"), "c2, garbage slab from a2 to c2, hides purple");
    EXPECT_EQ(wordsOf(game).row(2).toStdString(), "a3 to c3 metal slab from a3 to c3.");
    for (const Cell cell : spokenAreaOf(level)) {
        EXPECT_EQ(contentOf(level, cell), contentOf(game, cell));
    }
}

TEST(Speech, ReadsLinesWithoutTheirGaps)
{
    const Game game(levelFrom(R"({"board": ["B.....", "XXX.R."]})"));
    EXPECT_EQ(wordsOf(game).row(0).toStdString(), "a1 to c1 stone; e1 red.");
    EXPECT_EQ(wordsOf(game).row(2).toStdString(), "a3 to f3 empty.");
    EXPECT_EQ(wordsOf(game).column(0).toStdString(), "a1 stone; a2 blue.");
    EXPECT_EQ(wordsOf(game).whole().toStdString(), "a2 blue. a1 to c1 stone; e1 red.");
}

TEST(Speech, TellsAChainAndAFall)
{
    const std::string rules = R"({"swaps": "settled", "board": )";
    Game chain(levelFrom(rules + R"(["..P...", "..C...", "..C...", ".CPP.."]})"));
    EXPECT_EQ(saidOfSwap(chain, "b1-c1"),
              "Swapped b1 and c1. Cleared 3 purple, 3 cyan. Chain of 2.");
    Game fall(levelFrom(rules + R"(["G.....", "R....."]})"));
    EXPECT_EQ(saidOfSwap(fall, "a2-b2"), "Swapped a2 and b2. Landed: b1. No match.");
}

TEST(Speech, TellsWhatAMoveDidToPiecesAndToTheGoal)
{
    Game game =
        cascadeWith(R"("board": [".....", ".....", ".....", "2..GG", "RRGRX"], "swaps": "free",
        "locks": ["a1"], "jelly": [".....", ".....", ".....", ".....", ".1..1"],
        "goal": {"remove": ["jelly", "locks", "crates"]}, "limits": {"moves": 3})");
    const std::vector<GoalPart> before = game.goalParts();
    EXPECT_THAT(saidOfSwap(game, "c1-d1"), testing::EndsWith("Unlocked: a1. Jelly wiped: b1."));
    EXPECT_EQ(standingText(before, game).toStdString(),
              "Wipe away the jelly: 1 to go. Open the locks: done. 2 move(s) left.");
}

TEST(Speech, WarnsOfTheTopAndOfTheClock)
{
    EXPECT_EQ(
        warningText(
            cascadeWith(
                R"("board": [".....", ".....", ".....", "GG...", "RRGR."], "limits": {"seconds": 10})"))
            .toStdString(),
        "Time is running out!");
    Game rising(levelFrom(R"({"rise": {}, "seed": 1})"));
    EXPECT_TRUE(warningText(rising).isEmpty());
    while (!rising.isInDanger()) {
        rising.step({.raise = true});
    }
    EXPECT_EQ(warningText(rising).toStdString(), "The stack is near the top!");
}

TEST(Speech, SettingsFromBeforeItKeepTheirMeaning)
{
    const auto stored = QJsonDocument::fromJson(R"({"controls": [{"keys": {"hint": "F8"}}]})");
    const Options read = optionsFrom(stored.object());
    EXPECT_FALSE(read.largeText);
    EXPECT_EQ(read.bindings.slotOfKey(Qt::Key_F8).value().command, Command::Hint);
    EXPECT_EQ(read.bindings.slotOfKey(Qt::Key_F9).value().command, Command::ReadColumn);
    for (const Slot slot : allSlots()) {
        EXPECT_FALSE(read.bindings.rivalOf(slot));
    }
    EXPECT_TRUE(optionsFrom(jsonOf(read)) == read);
}

} // namespace
} // namespace chainfall::test
