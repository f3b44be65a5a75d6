#include "model/cascade/layout.h"
#include "model/picture.h"
#include "model/position.h"
#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

/// A 5 × 5 level in which nothing enters but its feed. Slashes part the rows.
std::string withPieces(const std::string& rows, const std::string& keys = "")
{
    std::string lines;
    for (const char letter : rows) {
        lines += letter == '/' ? std::string("\\n") : std::string(1, letter);
    }
    return R"({"rules": "cascade", "fill": "none", "size": {"width": 5, "height": 5}, "board": ")"
           + lines + "\", " + keys + "}";
}

std::string boardAfter(const std::string& moves, const std::string& rows,
                       const std::string& keys = "")
{
    std::string text;
    for (const std::string& row : playedOut(withPieces(rows, keys), moves).picture()) {
        text += (text.empty() ? "" : "/") + row;
    }
    return text;
}

/// The cells that the first clearing step empties, top row first.
Lines removedBy(const std::string& swap, const std::string& rows, const std::string& keys)
{
    Game game = gameFrom(withPieces(rows, keys));
    Events events = game.step({.swap = swapFrom(swap)});
    while (!events.match && !game.settled()) {
        events = game.step();
    }
    return lettersIn(playAreaOf(game.level()), [&](Cell cell) {
        return events.match.value().cells.contains(cell) ? '#' : '.';
    });
}

const std::string stones = "XXXXX/XXXXX/";

TEST(Hole, LetsTilesFallPastAndBreaksARun)
{
    EXPECT_EQ(boardAfter("c1-d1", "..G../..-../RRXR."), "..-../..GX.");
    EXPECT_EQ(boardAfter("", "RR-R."), "RR-R.");
    EXPECT_FALSE(gameFrom(withPieces("RR-R.", R"("swaps": "free")")).accepts(swapFrom("c1-d1")));
}

TEST(Crate, LosesOneLayerToARunBesideItHoweverManyTilesTouch)
{
    EXPECT_EQ(boardAfter("c1-d1", "..R../.3R../RRXR."), ".2.../...X.");
    EXPECT_EQ(boardAfter("c1-d1", "123../RRXR."), ".12../...X.");
}

TEST(Crate, SheltersCellsWhichFillFromTheLeftFirst)
{
    EXPECT_EQ(boardAfter("", "R3G../X.X.."), ".3G../XRX..");
    EXPECT_EQ(boardAfter("", "33G../X.X.."), "33.../XGX..");
}

TEST(Crate, KeepsNewTilesOutOfTheCellsUnderIt)
{
    EXPECT_EQ(boardAfter("", "33333/.....", R"("feed": {"c": "RG"})"), "..G../..R../33333/.....");
}

TEST(Lock, HoldsItsTileWhichStillMatchesAndThenStays)
{
    const std::string keys = R"("locks": ["b1"])";
    EXPECT_FALSE(gameFrom(withPieces("RGRR.", keys)).accepts(swapFrom("a1-b1")));
    const Game end = playedOut(withPieces("RRXR.", keys), "c1-d1");
    EXPECT_THAT(end.picture(), ElementsAre(".R.X."));
    EXPECT_FALSE(end.cascade().board().at({1, 0}).locked);
    EXPECT_EQ(end.tally().score, 100);
}

TEST(Jelly, LosesALayerUnderWhatIsCaughtButNotUnderALock)
{
    const Game end = playedOut(
        withPieces("RRXR.",
                   R"("jelly": ["2111."], "locks": ["b1"], "goal": {"remove": ["jelly"]})"),
        "c1-d1");
    EXPECT_THAT(lettersIn({{}, 5, 1},
                          [&](Cell cell) { return ".12"[end.cascade().board().jelly().at(cell)]; }),
                ElementsAre("11.1."));
    EXPECT_EQ(end.goalParts().at(0).left(), 3);
}

TEST(Acorn, LeavesByTheLowestCellOfItsColumnAndSurvivesAPower)
{
    const Game end =
        playedOut(withPieces("A..../RRXR./-XXXX", R"("goal": {"acorns": 1})"), "c2-d2");
    EXPECT_EQ(end.outcome(), Outcome::Won);
    EXPECT_EQ(end.tally().score, 150);
    EXPECT_EQ(boardAfter("c2-d2", "RRXRA/XXXXX", R"("powers": {"a2": "row"})"), "....A/XXXXX");
}

TEST(Ivy, TakesTheFirstPlainTileBesideItAfterAMoveThatRemovedNone)
{
    EXPECT_EQ(boardAfter("", "B..../%..../Y...."), "B..../%..../Y....");
    EXPECT_EQ(boardAfter("d1-d2", "B..../%..../YXRXR/XXXRX"), "B..../%..../%X.../XXXXX");
    EXPECT_EQ(boardAfter("d1-d2", "B..../%..../YXRXR/XXXRX", R"("powers": {"a2": "bomb"})"),
              "%..../%..../YX.../XXXXX");
    EXPECT_EQ(boardAfter("d1-d2", "%..../Y%RXR/XXXRX"), "%..../Y..../XXXXX");
}

TEST(Powers, CatchTheirLineOrSquareAndSetEachOtherOff)
{
    const std::string rows = stones + "XXXXG/XXXXX/RRXRX";
    EXPECT_THAT(removedBy("c1-d1", rows, R"("powers": {"b1": "column"})"),
                ElementsAre(".#...", ".#...", ".#...", ".#...", "###.."));
    EXPECT_THAT(removedBy("c1-d1", stones + "XXXXX/XXXGX/RRXRX",
                          R"("powers": {"d1": "bomb", "d2": "row"})"),
                ElementsAre(".....", ".....", ".....", "#####", "####."));
}

TEST(Prism, ThatIsCaughtTakesTheCommonestColourAndTheEarliestInATie)
{
    EXPECT_THAT(removedBy("c1-d1", "GBGBG/BXXXX/XXXXX/XXXXX/YYXY*", R"("powers": {"a1": "row"})"),
                ElementsAre("#.#.#", ".....", ".....", ".....", "#####"));
}

TEST(Pair, NeedsNoRunAndSpreadsFromBothCells)
{
    const std::string rows = stones + "RGXXX/" + "XXXXX/XXXXG";
    const auto pairOf = [&](const std::string& one, const std::string& other) {
        return removedBy("a3-b3", rows,
                         R"("powers": {"a3": ")" + one + R"(", "b3": ")" + other + "\"}");
    };
    EXPECT_THAT(pairOf("row", "row"), ElementsAre("##...", "##...", "#####", "##...", "##..."));
    EXPECT_THAT(pairOf("column", "bomb"), ElementsAre("###..", "#####", "#####", "#####", "###.."));
    EXPECT_THAT(pairOf("bomb", "bomb"), testing::Each("####."));
}

TEST(Pair, WithAPrismTakesAColourAndPassesOnAPower)
{
    const std::string rows = stones + "*GXXX/XXXXX/XXXXG";
    EXPECT_THAT(removedBy("a3-b3", rows, ""),
                ElementsAre(".....", ".....", "##...", ".....", "....#"));
    EXPECT_THAT(removedBy("a3-b3", rows, R"("powers": {"b3": "row"})"),
                ElementsAre(".....", ".....", "#####", ".....", "#####"));
    EXPECT_EQ(boardAfter("a1-b1", "XG2../**XXX"), "..1../.....");
    EXPECT_FALSE(gameFrom(withPieces(rows)).accepts(swapFrom("a2-a3")));
}

TEST(Pair, OfLikeTilesIsNoIdleSwap)
{
    EXPECT_FALSE(gameFrom(withPieces("**...")).areAlike(swapFrom("a1-b1")));
    EXPECT_FALSE(gameFrom(withPieces("RR%..")).areAlike(swapFrom("a1-b1")));
    EXPECT_TRUE(gameFrom(withPieces("RR1..")).areAlike(swapFrom("a1-b1")));
}

Tile madeAt(const char* cell, const std::string& swap, const std::string& rows)
{
    return playedOut(withPieces(rows, R"("makePowers": true)"), swap)
        .cascade()
        .board()
        .at(*cellNamed(cell));
}

TEST(MakePowers, LeavesOneInTheSwappedCell)
{
    EXPECT_EQ(madeAt("c1", "c1-c2", "..R../RRXR."),
              (Tile{.color = Color::Red, .power = Power::Column}));
    EXPECT_EQ(madeAt("a1", "a2-b2", "R..../R..../XR.../RX..."),
              (Tile{.color = Color::Red, .power = Power::Row}));
    EXPECT_EQ(madeAt("c1", "c1-d1", "..R../..R../RRXR."),
              (Tile{.color = Color::Red, .power = Power::Bomb}));
    EXPECT_EQ(madeAt("c1", "c1-c2", "..R../RRXRR"), Tile{Color::Prism});
}

TEST(RandomTile, IsDrawnSoThatTheBoardHasAMoveIfAnyColourGivesOne)
{
    for (Seed seed = 0; seed < 50; ++seed) {
        EXPECT_THAT(gameFrom(withPieces("YYX?."), seed).picture(), ElementsAre("YYXY."));
    }
    EXPECT_TRUE(dependsOnChance(levelFrom(withPieces("YYX?."))));
}

TEST(Position, KeepsThePiecesAsTheyAreNow)
{
    const Level level = levelAfter(
        levelFrom(withPieces("A2.../RRXRG",
                             R"("jelly": ["21..."], "locks": ["e1"], "goal": {"acorns": 2})")),
        movesFrom("c1-d1"));
    EXPECT_EQ(level,
              levelFrom(withPieces(
                  ".1.../...XG", R"("jelly": ["1...."], "locks": ["e1"], "goal": {"acorns": 1})")));
}

TEST(Layout, NamesWhatCannotWork)
{
    using cascade::LayoutFlaw;
    using enum LayoutFlaw::Kind;
    const auto flaws = [](const std::string& rows, const std::string& keys) {
        return cascade::flawsInLayout(levelFrom(withPieces(rows, keys)));
    };
    EXPECT_THAT(flaws("-A---/-----/-1---/-----/-RRGR", ""),
                ElementsAre(LayoutFlaw{AcornStuck, Cell{1, 4}}));
    EXPECT_THAT(flaws("-A---/-----/-1---/-----/-RRG*", ""), IsEmpty());
    EXPECT_THAT(flaws("A-RGR/1-GRG/1-RGR/1-GRG/1-RRB", ""),
                ElementsAre(LayoutFlaw{AcornStuck, Cell{0, 4}}));
    EXPECT_THAT(
        flaws("-..../-..../-..../-..../-RRGR", R"("goal": {"acorns": 1}, "feed": {"a": "A"})"),
        ElementsAre(LayoutFlaw{TooFewAcorns}));
    EXPECT_THAT(flaws("A..../RRGR.", R"("goal": {"acorns": 3}, "feed": {"a": "A"})"),
                ElementsAre(LayoutFlaw{.kind = TooFewAcorns, .count = 2}));
    EXPECT_THAT(flaws("RRG?.", R"("colors": 4, "goal": {"collect": {"Y": 3, "P": 3}})"),
                ElementsAre(LayoutFlaw{.kind = ColorNeverComes, .color = Color::Purple}));
    EXPECT_THAT(flaws("-..../R-RGR", R"("jelly": ["1...."], "goal": {"remove": ["jelly", "ivy"]})"),
                ElementsAre(LayoutFlaw{OutOfReach, Cell{0, 0}},
                            LayoutFlaw{.kind = NothingToRemove, .count = 2}));
}

} // namespace
} // namespace chainfall::test
