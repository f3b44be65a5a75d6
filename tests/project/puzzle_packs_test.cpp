// What holds for the Stack puzzles and the Garbage puzzles.

#include "model/script.h"
#include "solver/difficulty.h"
#include "solver/technique.h"
#include "tests/project/campaign.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace chainfall::campaign {
namespace {

using Section = std::vector<Level>;

std::vector<Section> puzzleSections()
{
    std::vector<Section> sections;
    for (const char* packId : {"stack-puzzles", "garbage-puzzles"}) {
        for (const Level& level : levelsOf(packId)) {
            if (sections.empty() || sections.back().back().section != level.section) {
                sections.emplace_back();
            }
            sections.back().push_back(level);
        }
    }
    return sections;
}

int ratingOf(const Level& level)
{
    const Game game(level);
    return solver::difficultyOf(game, solver::solve(game, {.count = true}));
}

/// The level with `filler` in every cell of its slabs, and with no goal about garbage.
Level withSlabsReplaced(Level level, Color filler)
{
    for (const Garbage& slab : level.garbage) {
        for (const Cell cell : slab.area) {
            level.board.value().set(cell, filler);
        }
    }
    level.garbage.clear();
    level.goal.garbage = GarbageGoal::None;
    return level;
}

TEST(PuzzlePacks, HoldOnlyPuzzlesThatStartSettledAndAreToBeCleared)
{
    for (const Section& section : puzzleSections()) {
        for (const Level& level : section) {
            SCOPED_TRACE(level.id);
            EXPECT_TRUE(isSettledPuzzle(level));
            EXPECT_TRUE(level.goal.clearAll);
            EXPECT_EQ(level.swaps, Swaps::Settled);
            EXPECT_TRUE(Game(level).settled());
        }
    }
}

TEST(PuzzlePacks, TheStackPuzzlesTakeEveryNumberOfMovesFromOneToSeven)
{
    std::set<int> limits;
    for (const Level& level : levelsOf("stack-puzzles")) {
        limits.insert(level.limits.moves.value());
    }
    EXPECT_THAT(limits, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7));
}

TEST(PuzzlePacks, EverySectionHasANameOfItsOwnAndEightToFourteenLevels)
{
    std::set<std::string> names;
    for (const Section& section : puzzleSections()) {
        const std::string& name = section.front().section;
        EXPECT_NE(name, "");
        EXPECT_TRUE(names.insert(name).second) << name;
        EXPECT_THAT(std::ssize(section), testing::AllOf(testing::Ge(8), testing::Le(14))) << name;
    }
}

TEST(PuzzlePacks, EverySectionKeepsToItsTheme)
{
    using enum solver::Technique;
    const std::map<std::string, solver::Technique> themes{{"Drops", Drop},
                                                          {"Gaps", Gap},
                                                          {"Towers", Tower},
                                                          {"Combos", Combo},
                                                          {"Corners and crosses", Cross},
                                                          {"Chains", Chain},
                                                          {"Stones", Stone},
                                                          {"Decoys", Decoy},
                                                          {"Mirrors", Mirror},
                                                          {"Flatlands", Flat},
                                                          {"The summit", Quiet},
                                                          {"Lids", Lid},
                                                          {"Bridges", Bridge},
                                                          {"Supplies", Supply},
                                                          {"Links", Link},
                                                          {"Layers", Layer},
                                                          {"Metalwork", Metal}};
    std::vector<std::string> others;
    for (const Section& section : puzzleSections()) {
        const auto theme = themes.find(section.front().section);
        if (theme == themes.end()) {
            others.push_back(section.front().section);
            continue;
        }
        for (const Level& level : section) {
            EXPECT_THAT(solver::techniquesOf(solver::walkThrough(Game(level), level.solution)),
                        testing::Contains(theme->second))
                << level.id;
        }
    }
    EXPECT_THAT(others, testing::ElementsAre("Warming up", "Gallery", "Workshop"));
}

TEST(PuzzlePacks, EverySectionRises)
{
    const auto movesOf = [](const Level& level) { return level.limits.moves; };
    for (const Section& section : puzzleSections()) {
        SCOPED_TRACE(section.front().section);
        std::vector<int> ratings;
        std::ranges::transform(section, std::back_inserter(ratings), ratingOf);
        EXPECT_TRUE(std::ranges::is_sorted(section, {}, movesOf));
        EXPECT_TRUE(std::ranges::is_sorted(ratings)) << testing::PrintToString(ratings);
        EXPECT_GE(ratings.back(), ratings.front() + 2);
    }
}

// The limit is the minimum, so the shortest solutions are all that there are. A slab that is mere
// decoration, or mere ballast, would leave one of them winning.
TEST(PuzzlePacks, NoSolutionOfAGarbagePuzzleWinsWithItsSlabsRemovedOrTurnedToStone)
{
    for (const Level& level : levelsOf("garbage-puzzles")) {
        SCOPED_TRACE(level.id);
        const solver::Result result = solver::solve(Game(level), {.count = true, .mostListed = 10});
        ASSERT_EQ(result.count, result.solutions.size());
        for (const Moves& solution : result.solutions) {
            EXPECT_FALSE(wins(withSlabsReplaced(level, Color::None), solution));
            EXPECT_FALSE(wins(withSlabsReplaced(level, Color::Stone), solution));
        }
    }
}

} // namespace
} // namespace chainfall::campaign
