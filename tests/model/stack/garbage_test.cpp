#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

/// The left column of each attack of one width, in the order in which they appear.
std::string dropColumns(int width, int attacks)
{
    Level level = levelFrom(R"({"board": []})");
    level.attacks.assign(attacks, {.width = width});
    Game game(level, 0);
    stepTo(game, 500);
    std::string columns;
    for (const stack::Slab& slab : game.stack().well().slabs()) {
        columns += nameOf(slab.area().at).front();
    }
    return columns;
}

TEST(Slab, ReleasesWhatItHidesAfterItsCellsHaveShown)
{
    const auto* level = R"({"board": ["###...", "###...", "RRR..."],
        "garbage": [{"at": "a2", "width": 3, "height": 2, "hides": ["YPY", "GGB"]}]})";
    EXPECT_THAT(traced("match", level), ElementsAre("1 match 3 chain 1 garbage 6"));
    constexpr int release = 1 + 38 + 15 + 8 * (3 + 6);
    EXPECT_THAT(playedTo(level, "", release - 1).picture(), Contains("###..."));
    EXPECT_THAT(playedTo(level, "", release).picture(), ElementsAre("YPY...", "GGB...", "......"));
}

TEST(Slab, ReleasesOnlyItsBottomRowIfTheLevelSaysSo)
{
    const Game game = playedOut(R"({"board": ["###...", "###...", "RRR..."], "garbageBreak": "row",
        "garbage": [{"at": "a2", "width": 3, "height": 2, "hides": ["YPY", "GGB"]}]})");
    EXPECT_THAT(game.picture(), ElementsAre("###...", "GGB..."));
}

TEST(Slab, TakesRevealsByBoardRowAndColumnAndThenTheFill)
{
    const Game game = playedOut(R"({"board": ["....##", ".#..##", "GRRRB."], "fill": "stone",
        "reveals": ["OYOOPC"],
        "garbage": [{"at": "b2", "width": 1}, {"at": "c2", "width": 2},
                    {"at": "e2", "width": 2, "height": 2}]})");
    EXPECT_THAT(game.picture(), ElementsAre("....X.", "....PX", "GYOOBC"));
}

TEST(Slab, SetsOffNeighboursOfItsOwnKindOnly)
{
    const auto* level = R"({"board": ["RRR..."], "fill": "stone", "garbage": [
        {"at": "a2", "width": 3}, {"at": "a3", "width": 4},
        {"at": "a4", "width": 5, "kind": "metal"}, {"at": "a5", "width": 6}]})";
    EXPECT_THAT(traced("match", level), ElementsAre("1 match 3 chain 1 garbage 7"));
}

TEST(Slab, WhollyAboveRowTwelveIsNotHit)
{
    const auto* level = R"({"board": ["RRR..."], "fill": "stone", "garbage": [
        {"at": "a2", "width": 1, "height": 11}, {"at": "a13", "width": 6}]})";
    EXPECT_THAT(traced("match", level), ElementsAre("1 match 3 chain 1 garbage 11"));
}

TEST(Slab, WhollyAboveRowTwelveIsHitIfItWasHitBefore)
{
    // The first match leaves the top slab's upper row in row 13, on blocks that match at once.
    const auto* level = R"({"board": ["...RRR", "...XXX", "...XXX", "...XXX", "...XXX", "...XXX",
        "...XXX", "...XXX", "...XXX", "...XXX", "...XXX"], "garbageBreak": "row", "garbage": [
        {"at": "a1", "width": 3, "height": 10, "kind": "metal"},
        {"at": "a11", "width": 3, "kind": "metal", "hides": ["XXX"]},
        {"at": "a12", "width": 4, "height": 2, "hides": ["XXXX", "GGGX"]}], "fill": "stone"})";
    const Lines matches = traced("match", level);
    ASSERT_EQ(matches.size(), 2U);
    EXPECT_THAT(matches[1], testing::EndsWith("match 3 chain 2 garbage 4"));
}

TEST(Attack, AppearsInRowThirteenAtItsTickAndFallsARowATick)
{
    const auto* level = R"({"board": [], "attacks": [{"tick": 5, "width": 4}]})";
    EXPECT_THAT(playedTo(level, "", 4).picture(), IsEmpty());
    EXPECT_EQ(playedTo(level, "", 5).picture().size(), 13U);
    EXPECT_THAT(playedTo(level, "", 17).picture(), ElementsAre("####.."));
}

TEST(Attack, TakesTheColumnsOfItsWidthInTurn)
{
    EXPECT_EQ(dropColumns(1, 7), "abcdefa");
    EXPECT_EQ(dropColumns(2, 4), "acea");
    EXPECT_EQ(dropColumns(3, 3), "ada");
    EXPECT_EQ(dropColumns(4, 4), "abca");
    EXPECT_EQ(dropColumns(5, 3), "aba");
    EXPECT_EQ(dropColumns(6, 2), "aa");
}

TEST(Attack, DropsInTimeOrderHoweverItIsListed)
{
    const auto* level =
        R"({"board": [], "attacks": [{"tick": 9, "width": 2}, {"tick": 3, "width": 5}]})";
    EXPECT_THAT(playedTo(level, "", 100).picture(), ElementsAre("##....", "#####."));
}

TEST(Attack, OfOneRowWaitsForABusyBoardButATallerOneDoesNot)
{
    Level level = levelFrom(R"({"board": ["RRR..."], "attacks": [{"tick": 5, "width": 6}]})");
    const auto slabsAtTickFive = [&] {
        Game game(level, 0);
        stepTo(game, 5);
        return game.stack().well().slabs().size();
    };
    EXPECT_EQ(slabsAtTickFive(), 0U);
    level.attacks[0].height = 2;
    EXPECT_EQ(slabsAtTickFive(), 1U);
}

TEST(Attack, ShakesTheBoardByItsArea)
{
    const std::vector<std::array<int, 3>> cases{{4, 1, 18}, {5, 1, 24},  {6, 1, 42}, {1, 11, 42},
                                                {6, 2, 66}, {2, 11, 66}, {6, 4, 76}};
    for (const auto& [width, height, shake] : cases) {
        Level level = levelFrom(R"({"board": []})");
        level.attacks = {{.width = width, .height = height}};
        Game game(level, 0);
        stepTo(game, 14);
        EXPECT_EQ(game.stack().riser().shakeTime(), shake) << width << " x " << height;
    }
}

} // namespace
} // namespace chainfall::test
