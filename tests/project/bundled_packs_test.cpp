// What holds for the campaign as a whole.

#include "formats/files.h"
#include "model/script.h"
#include "solver/canonical.h"
#include "solver/solve.h"
#include "tests/project/campaign.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace chainfall::campaign {
namespace {

/// Hints come from the same search, so this bound also keeps them quick.
constexpr solver::Budget smallSearch{.states = 500'000};

TEST(BundledPacks, AreSevenWithAtLeast250Levels)
{
    const std::vector<std::pair<std::string, int>> fewestLevels{
        {"first-steps", 15}, {"stack-puzzles", 115}, {"garbage-puzzles", 52}, {"timing", 15},
        {"rising-tide", 20}, {"cascade-corner", 40}, {"orchard", 60},
    };
    ASSERT_EQ(packs().size(), fewestLevels.size());
    for (std::size_t index = 0; index < packs().size(); ++index) {
        const auto& [id, fewest] = fewestLevels[index];
        EXPECT_EQ(packs()[index].info.id, id);
        EXPECT_GE(std::ssize(packs()[index].entries), fewest) << id;
    }
    EXPECT_GE(std::ssize(levels()), 250);
}

TEST(BundledPacks, AreReadWithoutAWordAndAreAsTheEditorSavesThem)
{
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        const LoadedPack loaded = loadPack(path);
        EXPECT_EQ(messagesOf(loaded, path).join(u'\n').toStdString(), "");
        EXPECT_EQ(writePack(loaded.pack.value()).toStdString(), readFile(path).bytes.toStdString());
    }
}

TEST(BundledPacks, EveryLevelHasATitleOfItsOwn)
{
    std::set<std::string> titles;
    for (const Level& level : levels()) {
        EXPECT_NE(level.title, "") << level.id;
        EXPECT_TRUE(titles.insert(level.title).second) << level.title;
    }
}

TEST(BundledPacks, EveryStoredSolutionWins)
{
    for (const Level& level : levels()) {
        EXPECT_TRUE(wins(level, level.solution)) << level.id;
    }
}

TEST(BundledPacks, NoBoardRepeatsAnotherUnderMirroringOrRecolouring)
{
    std::map<std::string, std::string> titleByForm;
    for (const Level& level : levels()) {
        if (level.board) {
            const auto [first, isNew] =
                titleByForm.emplace(solver::canonicalForm(level), level.title);
            EXPECT_TRUE(isNew) << level.title << " repeats " << first->second;
        }
    }
}

TEST(BundledPacks, EveryPuzzleHasTheFewestMovesAsItsLimitAndMostLongOnesHaveOneSolution)
{
    int longPuzzles = 0;
    int withOneSolution = 0;
    for (const Level& level : levels()) {
        if (!isSettledPuzzle(level)) {
            continue;
        }
        SCOPED_TRACE(level.id);
        const solver::Result result =
            solver::solve(Game(level), {.count = true, .budget = smallSearch});
        ASSERT_EQ(result.status, solver::Status::Solved);
        EXPECT_EQ(swapCount(result.solutions.at(0)), level.limits.moves);
        if (level.limits.moves >= 3) {
            ++longPuzzles;
            withOneSolution += result.count == 1U ? 1 : 0;
        }
    }
    EXPECT_GE(longPuzzles, 100);
    EXPECT_GE(100 * withOneSolution, 80 * longPuzzles);
}

TEST(BundledPacks, ATimedPuzzleHasNoSolutionOnASettledBoard)
{
    for (const Level& level : levels()) {
        if (level.limits.moves && isTimed(level)) {
            EXPECT_EQ(solver::solve(Game(level)).status, solver::Status::Unsolvable) << level.id;
        }
    }
}

TEST(BundledPacks, EveryStageIsAlwaysTheSameAndIsNotWonByWaiting)
{
    const std::vector<Level> all = levels();
    EXPECT_GE(std::ranges::count_if(all, isStage), 20);
    for (const Level& level : all) {
        SCOPED_TRACE(level.id);
        EXPECT_TRUE(!isStage(level) || (level.seed && !wins(level, {})));
    }
}

} // namespace
} // namespace chainfall::campaign
