// Each lesson is explained, and cannot be won without the idea that it teaches.

#include "model/script.h"
#include "solver/solve.h"
#include "tests/project/campaign.h"

#include <QRegularExpression>
#include <gmock/gmock.h>

#include <set>

namespace chainfall::campaign {
namespace {

Level lesson(std::string_view id)
{
    const std::vector<Level> lessons = levelsOf("first-steps");
    return lessons.at(std::ranges::find(lessons, id, &Level::id) - lessons.begin());
}

solver::Status statusOfLesson(const Level& level)
{
    return solver::solve(Game(level, level.seed.value_or(0))).status;
}

TEST(LessonsPack, BeginsWithASingleSwap)
{
    const std::vector<Level> lessons = levelsOf("first-steps");
    ASSERT_GE(std::ssize(lessons), 18);
    EXPECT_EQ(lessons.front().limits.moves, 1);
}

TEST(LessonsPack, KeepsTheIdsThatProgressIsStoredUnder)
{
    for (const char* id : {"three-in-a-row", "over-the-edge", "zipper", "knock-on", "chimney",
                           "dominoes", "under-the-lid", "table-top", "sheet-metal", "avalanche"}) {
        EXPECT_THAT(levelsOf("first-steps"), testing::Contains(testing::Field(&Level::id, id)));
    }
}

TEST(LessonsPack, EveryLessonIsExplainedBrieflyAndWithoutNamingAKey)
{
    const QRegularExpression key(
        QStringLiteral(R"(\b([B-HJ-Z]|Space|Enter|Esc|Shift|[Aa]rrows?)\b)"));
    for (const Level& level : levelsOf("first-steps")) {
        const QString hint = QString::fromStdString(level.hint);
        EXPECT_THAT(hint.size(), testing::AllOf(testing::Gt(0), testing::Le(160))) << level.id;
        EXPECT_FALSE(hint.contains(key)) << level.id;
    }
}

TEST(LessonsPack, NoLessonIsWonByWaiting)
{
    for (const Level& level : levelsOf("first-steps")) {
        EXPECT_FALSE(wins(level, {})) << level.id;
    }
}

TEST(LessonsPack, MetalCostsAMoveThatPlainGarbageWouldNot)
{
    Level level = lesson("sheet-metal");
    level.limits.moves = 1;
    EXPECT_EQ(statusOfLesson(level), solver::Status::Unsolvable);
    for (Garbage& slab : level.garbage) {
        slab.kind = SlabKind::Plain;
    }
    EXPECT_EQ(statusOfLesson(level), solver::Status::Solved);
}

TEST(LessonsPack, TheRaiseLessonIsWonByRaisingAlone)
{
    const Level level = lesson("going-up");
    EXPECT_EQ(swapCount(level.solution), 0);
    EXPECT_TRUE(wins(level, level.solution));
    EXPECT_EQ(playOut(Game(level), parseMoves("raise@1800").moves).loss(), Loss::OutOfTime);
}

TEST(LessonsPack, OnlyTheComboStopsTheRiseForLongEnough)
{
    Level level = lesson("stop-time");
    level.goal.combo.reset();
    std::set<int> matchSizes;
    for (const Swap swap : Game(level).acceptedSwaps()) {
        const Game end = playOut(Game(level), untimed({swap}));
        matchSizes.insert(end.tally().bestCombo);
        EXPECT_EQ(end.outcome() == Outcome::Won, end.tally().bestCombo == 4) << textOf(swap);
    }
    EXPECT_THAT(matchSizes, testing::IsSupersetOf({3, 4}));
}

TEST(LessonsPack, TheSwapInMidChainIsNeededAndHasOverASecondToCome)
{
    const Level level = lesson("quick-hands");
    EXPECT_EQ(statusOfLesson(level), solver::Status::Unsolvable);
    Moves moves = level.solution;
    for (int tick = 10; tick <= 100; ++tick) {
        moves.back().tick = tick;
        EXPECT_TRUE(wins(level, moves)) << tick;
    }
}

TEST(LessonsPack, ACascadeLessonCannotBeWonWithoutItsExtra)
{
    const std::vector<std::pair<std::string_view, void (*)(Level&)>> removals{
        {"fresh-supplies",
         [](Level& level) {
             level.cascade.feed = {};
             level.fill = Fill::None;
         }},
        {"fancy-dress", [](Level& level) { level.cascade.patterns = {}; }},
        {"shiny-tiles", [](Level& level) { level.cascade.shiny = {}; }},
        {"clean-sweep", [](Level& level) { level.cascade.lineClears = false; }},
        {"crossroads", [](Level& level) { level.cascade.blasts = false; }},
        {"free-hand", [](Level& level) { level.swaps = Swaps::Matching; }},
        {"straight-and-narrow", [](Level& level) { level.cascade.powers = {}; }},
        {"short-and-loud", [](Level& level) { level.cascade.powers = {}; }},
        {"power-plant", [](Level& level) { level.cascade.makePowers = false; }},
        {"better-together",
         [](Level& level) {
             level.cascade.powers.set({2, 2}, Power::None);
         }},
        {"light-show", [](Level& level) { level.cascade.powers = {}; }},
        {"a-new-deal", [](Level& level) { level.cascade.stuck = Stuck::Lose; }},
    };
    for (const auto& [id, removeExtra] : removals) {
        Level level = lesson(id);
        removeExtra(level);
        EXPECT_EQ(statusOfLesson(level), solver::Status::Unsolvable) << id;
    }
}

TEST(LessonsPack, TheClockLessonNeedsTheTimeThatTilesAdd)
{
    const Level level = lesson("borrowed-time");
    EXPECT_LT(level.limits.seconds.value(), level.goal.survive.value());
}

} // namespace
} // namespace chainfall::campaign
