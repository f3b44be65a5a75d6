// At the default tempo: hover 9, slab hover 21, flash 38, face 15, pop 8.

#include "model/stack/tempo.h"
#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

constexpr auto twoChain = R"({"board": ["G.....", "RRRGG."]})";

/// A slab that releases a line of three each time that it is hit, which hits it again.
Level chainOf(int length)
{
    Level level = levelFrom(R"({"board": ["RRR..."], "garbageBreak": "row"})");
    Garbage slab{.area = {{0, 1}, 3, length - 1}, .hides = Grid(3)};
    for (const Cell cell : Area{{0, 0}, 3, length - 1}) {
        slab.hides.set(cell, nthColor(cell.row % 5));
    }
    level.garbage = {slab};
    return level;
}

TEST(StackSwap, TakesFourTicksBeforeItsBlocksCanMatch)
{
    EXPECT_THAT(traced("match", R"({"board": ["RR.R.."]})", "c1-d1@10"),
                ElementsAre("14 match 3 chain 1 garbage 0"));
}

TEST(StackSwap, IsRefusedAndFreeWhereNothingCanMove)
{
    Game game = gameFrom(R"({"board": ["G.....", "......", "BY##P.", "RRRYPB"],
                             "garbage": [{"at": "c2", "width": 2}]})");
    game.step();
    // Empty, a slab, clearing, hovering, under a hovering block, upright, outside.
    for (const char* text : {"e5-f5", "d2-e2", "c1-d1", "a4-b4", "a3-b3", "e1-e2", "f1-g1"}) {
        EXPECT_EQ(game.step({.swap = swapFrom(text)}).refused, swapFrom(text)) << text;
    }
    EXPECT_EQ(game.tally().moves, 0);
    EXPECT_TRUE(game.accepts(swapFrom("e1-f1")));
}

TEST(StackSwap, OverAGapCannotBeTakenBack)
{
    EXPECT_THAT(traced("refused", R"({"board": ["G.....", "R....."]})", "a2-b2@1 a2-b2@2"),
                ElementsAre("2 refused a2-b2"));
    EXPECT_THAT(traced("refused", R"({"board": ["R....."]})", "a1-b1@1 a1-b1@2"), IsEmpty());
}

TEST(StackMatch, JoinsAllLinesOfOneTickAndLeavesStones)
{
    const auto* level = R"({"board": ["R..!!!", "R..XXX", "RRRGGG"]})";
    EXPECT_THAT(traced("match", level), ElementsAre("1 match 11 chain 1 garbage 0"));
    EXPECT_THAT(playedOut(level).picture(), ElementsAre("...XXX"));
    EXPECT_EQ(playedOut(level).tally().score, 11 * 10 + 140);
}

TEST(StackMatch, PopsOneByOneInReadingOrderAndVanishesTogether)
{
    Game game = gameFrom(R"({"board": ["R.....", "R.....", "RRR..."]})");
    std::vector<std::pair<int, std::string>> pops;
    while (!game.picture().empty()) {
        const Events events = game.step();
        for (const Cell cell : stack::visibleArea) {
            if (events.popped.contains(cell)) {
                pops.emplace_back(game.tick(), nameOf(cell));
            }
        }
    }
    EXPECT_EQ(pops, (decltype(pops){{62, "a3"}, {70, "a2"}, {78, "a1"}, {86, "b1"}, {94, "c1"}}));
    EXPECT_EQ(game.tick(), 1 + 38 + 15 + 8 * 5);
}

TEST(StackMatch, IgnoresBlocksAboveRowTwelve)
{
    EXPECT_THAT(traced("match", R"({"board": ["R.....", "R.....", "R.....", "X.....", "X.....",
        "X.....", "X.....", "X.....", "X.....", "X.....", "X.....", "X.....", "X....."]})"),
                IsEmpty());
}

TEST(StackChain, GoesOnWhenBlocksFallFromAClearIntoALine)
{
    const Game game = playedOut(R"({"board": ["..G...", "RRRGG."]})");
    EXPECT_EQ(game.tally().bestChain, 2);
    EXPECT_EQ(game.tally().score, 6 * 10 + 50);
    EXPECT_EQ(game.stack().chainCounter(), 0);
}

TEST(StackChain, EndsOnceTheFallenBlocksRest)
{
    const Game game = playedOut(twoChain, "a1-b1 b1-c1");
    EXPECT_EQ(game.tally().matches, 2);
    EXPECT_EQ(game.tally().bestChain, 1);
}

TEST(StackChain, ScoresItsBonusUpToThirteenAndNothingPastIt)
{
    Game game(chainOf(15), 0);
    std::vector<int> bonuses;
    while (!game.settled()) {
        if (const auto match = game.step().match) {
            bonuses.push_back(match->points);
            EXPECT_EQ(match->chain, std::ssize(bonuses));
        }
    }
    EXPECT_THAT(bonuses,
                ElementsAre(0, 50, 80, 150, 300, 400, 500, 700, 900, 1100, 1300, 1500, 1800, 0, 0));
}

TEST(StackCombo, ScoresByItsSizeUpToThirty)
{
    const std::vector<int> bonuses{0,   20,  30,  50,  60,   70,   80,   100,  140,  170,
                                   210, 250, 290, 340, 390,  440,  490,  550,  610,  680,
                                   750, 820, 900, 980, 1060, 1150, 1240, 1330, 1330, 1330};
    for (int size = 3; size < 3 + std::ssize(bonuses); ++size) {
        EXPECT_EQ(stack::comboBonus(size), bonuses[size - 3]) << size;
    }
}

TEST(StackStopTime, FollowsTheTableForLinksCombosAndDanger)
{
    const stack::Tempo& tempo = stack::tempoOf(Level{});
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 1, false), 0);
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 1, true), 0);
    EXPECT_EQ(stack::stopTimeFor(tempo, 4, 1, false), -3 + 12 * 4);
    EXPECT_EQ(stack::stopTimeFor(tempo, 8, 1, true), 68 + 12 * 2);
    EXPECT_EQ(stack::stopTimeFor(tempo, 9, 1, true), 68 + 12 * 3);
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 2, false), 68 + 12 * 2);
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 20, false), 68 + 12 * 13);
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 4, true), 128 + 12 * 3);
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 5, true), 128 + 12 * 5);
    EXPECT_EQ(stack::stopTimeFor(tempo, 3, 20, true), 128 + 12 * 5);
}

} // namespace
} // namespace chainfall::test
