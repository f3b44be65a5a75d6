#include "solver/generator.h"

#include "model/script.h"
#include "solver/canonical.h"
#include "solver/solve.h"
#include "tests/solver/plain_search.h"

#include <gmock/gmock.h>

#include <set>

namespace chainfall::solver {
namespace {

using Shortfall = Generated::Shortfall;
using testing::ElementsAre;

constexpr int several = contractsAreOn ? 2 : 8;

void expectSoundPuzzle(const Level& level, int moves)
{
    SCOPED_TRACE(testing::PrintToString(pictureOf(level)));
    ASSERT_TRUE(validate(level).empty());
    EXPECT_FALSE(dependsOnChance(level));
    EXPECT_TRUE(level.goal.clearAll);
    EXPECT_EQ(level.limits.moves, moves);

    const Game game(level);
    EXPECT_TRUE(game.settled());
    const Game end = playOut(game, level.solution);
    EXPECT_EQ(end.outcome(), Outcome::Won);
    EXPECT_EQ(end.tally().moves, moves);
    if (moves <= (contractsAreOn ? 2 : 3)) {
        EXPECT_THAT(test::plainSearch(game, {.mostMoves = moves}).solutions,
                    ElementsAre(level.solution));
    } else {
        const Result result = solve(game, {.count = true});
        EXPECT_EQ(result.count, 1U);
        EXPECT_THAT(result.solutions, ElementsAre(level.solution));
    }
}

std::vector<Level> soundPuzzles(const Recipe& recipe)
{
    Generated made = generate(recipe);
    EXPECT_EQ(made.shortfall, Shortfall::None);
    EXPECT_EQ(std::ssize(made.levels), recipe.count);
    for (const Level& level : made.levels) {
        expectSoundPuzzle(level, recipe.moves);
    }
    return std::move(made.levels);
}

TEST(Generator, MakesPuzzlesOfEveryLengthWithOneShortestSolution)
{
    for (const RuleSet rules : {RuleSet::Stack, RuleSet::Cascade}) {
        for (int moves = 1; moves <= (contractsAreOn ? 4 : 7); ++moves) {
            const int count = moves <= 5 ? several : 1;
            for (const Level& level :
                 soundPuzzles({.rules = rules, .moves = moves, .count = count})) {
                EXPECT_EQ(level.rules, rules);
            }
        }
    }
}

TEST(Generator, KeepsToSizeColoursAndStones)
{
    for (const RuleSet rules : {RuleSet::Stack, RuleSet::Cascade}) {
        const Recipe recipe{
            .rules = rules, .moves = 2, .count = several, .blocks = 14, .colors = 3, .stones = 4};
        for (const Level& level : soundPuzzles(recipe)) {
            const Grid& board = level.board.value();
            const auto isUsed = [&](Color color) { return board.count(color) > 0; };
            EXPECT_EQ(Game(level).facts().coloredBlocks, 14);
            EXPECT_LE(std::ranges::count_if(matchingColors, isUsed), 3);
            EXPECT_EQ(board.count(Color::Stone), 4);
        }
    }
}

TEST(Generator, MakesTheChainPartOfTheGoal)
{
    for (const RuleSet rules : {RuleSet::Stack, RuleSet::Cascade}) {
        for (const Level& level :
             soundPuzzles({.rules = rules, .moves = 2, .count = several, .chain = 4})) {
            EXPECT_EQ(level.goal.chain, 4);
        }
    }
}

TEST(Generator, CanSaveTheClearsForTheLastMove)
{
    for (const Level& level : soundPuzzles({.moves = 3, .count = several, .lateClears = true})) {
        const Moves allButLast(level.solution.begin(), level.solution.end() - 1);
        EXPECT_EQ(playOut(Game(level), allButLast).tally().matches, 0);
    }
}

TEST(Generator, MakesGarbageThatMatters)
{
    for (int moves = 1; moves <= (contractsAreOn ? 2 : 3); ++moves) {
        for (Level level : soundPuzzles({.moves = moves, .count = several, .garbage = true})) {
            EXPECT_EQ(level.garbage.size(), 1U);
            EXPECT_EQ(playOut(Game(level), level.solution).facts().slabs, 0);
            level.garbage.clear();
            EXPECT_EQ(solve(Game(level)).status, Status::Unsolvable);
        }
    }
}

TEST(Generator, NeverRepeatsAPuzzle)
{
    // So small that attempts often end in the same board.
    const Generated made = generate({.moves = 1, .count = 15, .blocks = 6});
    std::set<std::string> forms;
    std::set<std::string> ids;
    for (const Level& level : made.levels) {
        forms.insert(canonicalForm(level));
        ids.insert(level.id);
    }
    EXPECT_EQ(forms.size(), 15U);
    EXPECT_EQ(ids.size(), 15U);
}

TEST(Generator, GivesTheSamePuzzlesForASeedOnAnyNumberOfThreads)
{
    Recipe recipe{.count = several, .seed = 7};
    const std::vector<Level> levels = generate(recipe, {.threads = 1}).levels;
    EXPECT_EQ(generate(recipe, {.threads = 3}).levels, levels);
    recipe.seed = 8;
    EXPECT_NE(generate(recipe).levels, levels);
}

TEST(Generator, NamesWhatIsWrongWithARecipe)
{
    const auto shortfallOf = [](const Recipe& recipe) { return generate(recipe).shortfall; };
    EXPECT_EQ(shortfallOf({.moves = 8}), Shortfall::OutOfRange);
    EXPECT_EQ(shortfallOf({.colors = 0}), Shortfall::OutOfRange);
    EXPECT_EQ(shortfallOf({.blocks = 11, .chain = 4}), Shortfall::TooFewBlocks);
    EXPECT_EQ(shortfallOf({.blocks = 8, .garbage = true}), Shortfall::TooFewBlocks);
    EXPECT_EQ(shortfallOf({.rules = RuleSet::Cascade, .moves = 3, .blocks = 8}),
              Shortfall::TooFewBlocks);
    EXPECT_EQ(shortfallOf({.blocks = 40, .stones = 40}), Shortfall::TooManyBlocks);
    EXPECT_EQ(shortfallOf({.stones = 64}), Shortfall::TooManyBlocks);
    EXPECT_EQ(shortfallOf({.rules = RuleSet::Cascade, .garbage = true}),
              Shortfall::GarbageNeedsStack);
}

TEST(Generator, EndsWhenThereAreNoMoreSuchPuzzles)
{

    const Generated made = generate({.moves = 1, .count = 10, .blocks = 3});
    EXPECT_EQ(made.shortfall, Shortfall::NotFound);
    EXPECT_THAT(made.levels, testing::SizeIs(testing::AllOf(testing::Ge(1), testing::Lt(10))));
}

TEST(Generator, ReportsProgressAndKeepsWhatItHasWhenCancelled)
{
    std::atomic<bool> cancelled = false;
    std::vector<int> reports;
    const Generated made = generate({.count = 100}, {.cancelled = &cancelled}, [&](int count) {
        reports.push_back(count);
        cancelled = count == 2;
    });
    EXPECT_EQ(made.shortfall, Shortfall::Cancelled);
    EXPECT_EQ(made.levels.size(), 2U);
    EXPECT_THAT(reports, ElementsAre(1, 2));
}

TEST(Generator, StopsAtItsBudget)
{
    EXPECT_EQ(generate({.count = 1000}, {.states = 5000}).shortfall, Shortfall::OutOfBudget);
}

} // namespace
} // namespace chainfall::solver
