// The pack of shaped Cascade levels.

#include "model/cascade/layout.h"
#include "solver/bots/report.h"
#include "solver/solve.h"
#include "tests/project/campaign.h"

#include <gmock/gmock.h>

namespace chainfall::campaign {
namespace {

std::vector<Level> orchardLevels(bool exact)
{
    std::vector<Level> found = levelsOf("orchard");
    std::erase_if(found, [exact](const Level& level) { return dependsOnChance(level) == exact; });
    return found;
}

TEST(OrchardPack, HasOnlyShapedBoardsThatCanWork)
{
    for (const Level& level : levelsOf("orchard")) {
        EXPECT_GT(level.board.value().count(Color::Hole), 0) << level.id;
        EXPECT_THAT(cascade::flawsInLayout(level), testing::IsEmpty()) << level.id;
    }
}

TEST(OrchardPack, BringsThePiecesInOneByOne)
{
    const std::vector<std::pair<std::string, bool (*)(const Level&)>> pieces{
        {"Jelly", [](const Level& level) { return !level.cascade.jelly.cells().empty(); }},
        {"Crates", [](const Level& level) { return level.board->count(Color::Crate1) > 0; }},
        {"Locks", [](const Level& level) { return !level.cascade.locks.empty(); }},
        {"Acorns", [](const Level& level) { return level.board->count(Color::Acorn) > 0; }},
        {"Ivy", [](const Level& level) { return level.board->count(Color::Ivy) > 0; }},
        {"Powers", [](const Level& level) { return !level.cascade.powers.cells().empty(); }},
    };
    const std::vector<Level> all = levelsOf("orchard");
    for (const auto& [section, hasPiece] : pieces) {
        const auto first = std::ranges::find_if(all, hasPiece);
        EXPECT_EQ(first, std::ranges::find(all, section, &Level::section)) << section;
        EXPECT_NE(all.at(first - all.begin()).hint, "") << section;
    }
}

TEST(OrchardPack, HasAtLeast20ExactPuzzlesEachWithOneSolution)
{
    ASSERT_GE(std::ssize(orchardLevels(true)), 20);
    for (const Level& level : orchardLevels(true)) {
        EXPECT_EQ(solver::solve(Game(level), {.count = true}).count, 1U) << level.id;
    }
}

/// The limits were set on the seeds from 1 to 300.
TEST(OrchardPack, GetsHarderByThirdsAndEachBotBeatsTheOneBelowOnOtherSeeds)
{
    constexpr int games = contractsAreOn ? 4 : 20;
    const std::vector<Level> stages = orchardLevels(false);
    std::array<int, 3> winsInThird{};
    std::array<int, solver::allBots.size()> winsOfBot{};
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const Level& level = stages[index];
        for (const solver::Bot bot : solver::allBots) {
            const auto wins = static_cast<int>(
                solver::playGames(bot, level, {1001, games, level.limits.moves.value()})
                    .movesUsed.size());
            winsInThird.at(3 * index / stages.size()) += wins;
            winsOfBot.at(static_cast<std::size_t>(bot)) += wins;
        }
    }
    const int clearly = games * static_cast<int>(stages.size()) / 12;
    EXPECT_GT(winsInThird[0], winsInThird[1] + clearly);
    EXPECT_GT(winsInThird[1], winsInThird[2] + clearly / 2);
    EXPECT_GT(winsOfBot[1], winsOfBot[0] + 2 * clearly);
    EXPECT_GT(winsOfBot[2], winsOfBot[1] + 2 * clearly);
}

} // namespace
} // namespace chainfall::campaign
