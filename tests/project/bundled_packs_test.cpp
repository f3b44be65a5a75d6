#include "formats/files.h"
#include "formats/pack.h"
#include "model/script.h"
#include "solver/solve.h"

#include <gmock/gmock.h>

namespace chainfall {
namespace {

std::vector<Level> bundledLevels()
{
    std::vector<Level> levels;
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        const Pack pack = loadPack(path).pack.value();
        std::ranges::transform(pack.entries, std::back_inserter(levels), &PackEntry::level);
    }
    return levels;
}

/// A stage rises, and has no limit of moves.
bool isStage(const Level& level)
{
    return level.rise && !level.limits.moves;
}

TEST(BundledPacks, HoldAtLeastTenPuzzlesAndSomeWithGarbage)
{
    const std::vector<Level> levels = bundledLevels();
    EXPECT_GE(std::ssize(levels) - std::ranges::count_if(levels, isStage), 10);
    EXPECT_GE(
        std::ranges::count_if(levels, [](const Level& level) { return !level.garbage.empty(); }),
        3);
}

TEST(BundledPacks, AreReadWithoutAWordAndAreAsTheEditorSavesThem)
{
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        const LoadedPack loaded = loadPack(path);
        EXPECT_EQ(messagesOf(loaded, path).join(u'\n').toStdString(), "");
        EXPECT_EQ(writePack(loaded.pack.value()).toStdString(), readFile(path).bytes.toStdString());
    }
}

TEST(BundledPacks, EveryLevelHasATitleAndAWinningSolutionAndEveryPuzzleTheFewestMovesAsItsLimit)
{
    for (const Level& level : bundledLevels()) {
        SCOPED_TRACE(level.id);
        EXPECT_NE(level.title, "");
        EXPECT_TRUE(wins(level, level.solution));
        if (!isStage(level)) {
            EXPECT_EQ(swapCount(solver::solve(Game(level)).solutions.at(0)), level.limits.moves);
        }
    }
}

TEST(BundledPacks, EveryStageIsAlwaysTheSameAndIsNotWonByWaiting)
{
    const std::vector<Level> levels = bundledLevels();
    EXPECT_GE(std::ranges::count_if(levels, isStage), 5);
    for (const Level& level : levels) {
        SCOPED_TRACE(level.id);
        EXPECT_TRUE(!isStage(level) || (level.seed && !wins(level, {})));
    }
}

} // namespace
} // namespace chainfall
