// Every claim about a variant is checked again, with the plain search where that is quick enough.

#include "model/script.h"
#include "solver/design/cells.h"
#include "solver/generator.h"
#include "solver/suggest.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/small_levels.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using Lack = Suggestions::Shortfall;

Level clearable(const std::string& keys)
{
    return test::levelFrom(R"({"goal": {"clearAll": true}, )" + keys + "}");
}

const Level heap = clearable(
    R"("swaps": "settled", "board": ["..RR..", ".RRRR.", ".RRRR.", "XRRRR."], "limits": {"moves": 3})");

Variant bestFor(const Level& level, Request request)
{
    request.count = 1;
    const Suggestions found = suggest(level, request, {});
    if (found.variants.empty()) {
        throw std::runtime_error(reasonOf(found.shortfall) + test::describe(level));
    }
    const Variant& best = found.variants.front();
    EXPECT_TRUE(design::startsAtRest(best.level));
    EXPECT_TRUE(wins(best.level, best.level.solution));
    EXPECT_EQ(best.level.limits.moves, best.moves);
    EXPECT_EQ(best.changed, design::cellsThatDiffer(level, best.level));
    if (best.moves <= 3) {
        const auto plain = test::plainSearch(repeatableGame(best.level), {best.moves}).solutions;
        EXPECT_EQ(plain.size(), best.solutions);
        EXPECT_EQ(swapCount(plain.at(0)), best.moves);
    }
    return best;
}

std::vector<Level> puzzlesToVary(int moves)
{
    std::vector<Level> levels;
    for (const Recipe& recipe : {Recipe{.moves = moves, .count = test::trialsFor(8)},
                                 Recipe{.moves = moves, .garbage = true},
                                 Recipe{.rules = RuleSet::Cascade, .moves = moves, .blocks = 12}}) {
        std::ranges::copy(generate(recipe).levels, std::back_inserter(levels));
    }
    return levels;
}

TEST(Suggest, ColoursAShapeAndLeavesItsStonesSlabsAndPins)
{
    const Level lidded = clearable(R"("swaps": "settled", "limits": {"moves": 3},
        "board": [".RR...", "###...", "RRRR..", "RRRR.."],
        "garbage": [{"at": "a3", "width": 3, "hides": ["GBB"]}])");
    const Level tiles = clearable(R"("rules": "cascade", "fill": "none", "limits": {"moves": 3},
        "board": [".....", ".....", ".RRR.", "RRRRR", "RRRRR"])");
    Request request;
    request.pinned.insert({1, 0});
    for (const Level& shape : {heap, lidded, tiles}) {
        const Variant best = bestFor(shape, request);
        EXPECT_EQ(best.moves, shape.limits.moves);
        EXPECT_EQ(best.solutions, 1U);
        EXPECT_EQ(design::blocksOf(best.level), design::blocksOf(shape));
        EXPECT_EQ(best.level.board->count(Color::Stone), shape.board->count(Color::Stone));
        EXPECT_EQ(best.level.garbage, shape.garbage);
        EXPECT_EQ(best.level.board->at({1, 0}), Color::Red);
    }
}

TEST(Suggest, GivesTheSameVariantsOnAnyNumberOfThreadsWithFewColoursFirst)
{
    const auto boardsOn = [](int threads) {
        int reports = 0;
        const Suggestions found = suggest(heap, {.count = 3}, {.threads = threads},
                                          [&](const Suggestions&) { ++reports; });
        EXPECT_GT(reports, 0);
        EXPECT_TRUE(std::ranges::is_sorted(found.variants, {}, [](const Variant& variant) {
            return design::colorsOf(variant.level).size();
        }));
        std::vector<std::vector<std::string>> boards;
        for (const Variant& variant : found.variants) {
            boards.push_back(pictureOf(variant.level));
        }
        return boards;
    };
    EXPECT_THAT(boardsOn(1), testing::AllOf(testing::SizeIs(3), boardsOn(3)));
}

TEST(Suggest, MendsASpoiltBlockWithOneChange)
{
    for (Level level : puzzlesToVary(3)) {
        level.board->set(design::blocksOf(level).back(), Color::Orange);
        EXPECT_EQ(bestFor(level, {.want = Want::Solvable}).changed.size(), 1);
    }
}

TEST(Suggest, MakesAPuzzleOneMoveHarderOrEasier)
{
    for (const Level& level : puzzlesToVary(2)) {
        EXPECT_EQ(bestFor(level, {.want = Want::Harder}).moves, 3);
        EXPECT_EQ(bestFor(level, {.want = Want::Easier}).moves, 1);
    }
}

TEST(Suggest, LeavesOneSolutionWhichCanBeTheStoredOne)
{
    for (const std::string solution : {"a1-b1", "e1-f1"}) {
        const Level level = test::levelFrom(R"({"board": ["R....G", "R....G", "XR..GX"],
            "goal": {"combo": 3}, "solution": ")"
                                            + solution + "\"}");
        const Variant best = bestFor(level, {.want = Want::Unique, .keepsSolution = true});
        EXPECT_EQ(best.solutions, 1U);
        EXPECT_EQ(textOf(best.level.solution), solution);
    }
}

TEST(Suggest, MakesAKeptSolutionWinAgainEvenIfItIsShorterThanTheLimit)
{
    const Level level =
        clearable(R"("board": ["RG.Y.."], "solution": "c1-d1", "limits": {"moves": 900})");
    EXPECT_EQ(bestFor(level, {.want = Want::Solvable, .keepsSolution = true}).moves, 1);
    Request pinned{.want = Want::Solvable, .keepsSolution = true};
    pinned.pinned.insertAll(playAreaOf(level));
    EXPECT_GT(suggest(level, pinned, {}).coloringsTried, 0);
}

TEST(Suggest, TakesBlocksAwayThatTheSolutionDoesNotNeed)
{
    const Level level = test::levelFrom(
        R"({"board": ["G...XB", "RR.RBG"], "goal": {"combo": 3}, "solution": "c1-d1"})");
    const Variant best = bestFor(level, {.want = Want::Simpler});
    EXPECT_THAT(pictureOf(best.level), testing::ElementsAre("RR.R.."));
    EXPECT_EQ(textOf(best.level.solution), "c1-d1");
}

TEST(Suggest, AddsALinkOrATechnique)
{
    const Level level = clearable(R"("swaps": "settled", "board": ["RR..R."])");
    const Level chained = bestFor(level, {.want = Want::Chain}).level;
    EXPECT_EQ(playOut(repeatableGame(chained), chained.solution).tally().bestChain, 2);
    const Variant stony = bestFor(level, {.want = Want::Technique, .technique = Technique::Stone});
    EXPECT_TRUE(stony.profile.techniques.contains(Technique::Stone));
    EXPECT_EQ(stony.moves, 2);
}

TEST(Suggest, SaysWhyThereIsNothing)
{
    const auto shortfallOf = [](const std::string& keys, const Request& request) {
        return suggest(clearable(keys), request, {}).shortfall;
    };
    const std::string oneMove = R"("board": ["RR.R.."], "solution": "c1-d1")";
    EXPECT_EQ(shortfallOf(R"("board": [])", {}), Lack::NoBlocks);
    EXPECT_EQ(shortfallOf(R"("board": ["RRR...", "......"])", {}), Lack::Floating);
    EXPECT_EQ(shortfallOf(oneMove + R"(, "rise": {})", {}), Lack::NotExact);
    EXPECT_EQ(shortfallOf(oneMove, {.want = Want::Easier}), Lack::AlreadyShortest);
    EXPECT_EQ(shortfallOf(oneMove, {.want = Want::Harder, .keepsSolution = true}),
              Lack::KeptSolutionDiffers);
    EXPECT_EQ(shortfallOf(oneMove, {.want = Want::Technique, .technique = Technique::Lid}),
              Lack::NeedsSlab);
    EXPECT_EQ(shortfallOf(R"("board": ["RR...."])", {.want = Want::Harder}), Lack::NotSolved);
    EXPECT_EQ(shortfallOf(R"("board": ["RR...."])", {.keepsSolution = true}),
              Lack::NoStoredSolution);

    const Suggestions none = suggest(clearable(R"("board": ["RR...."])"), {.moves = 1}, {});
    EXPECT_EQ(none.shortfall, Lack::NotFound);
    EXPECT_GT(none.coloringsTried, 0);
}

TEST(Suggest, ColoursForAnotherNumberOfMovesIfItMay)
{
    const Level row = clearable(R"("board": ["RR..R."], "limits": {"moves": 1})");
    EXPECT_EQ(bestFor(row, {.mayChangeMoves = true}).moves, 2);
}

TEST(Suggest, StopsWhenCancelled)
{
    std::atomic<bool> cancelled = false;
    const Suggestions found = suggest(heap, {.count = 1000}, {.cancelled = &cancelled},
                                      [&](const Suggestions&) { cancelled = true; });
    EXPECT_THAT(found.variants, testing::SizeIs(testing::AllOf(testing::Gt(0), testing::Lt(100))));
}

TEST(Suggest, ColoursAndChangesAPuzzleWithPiecesAndLeavesThemAlone)
{
    const Level shape = test::levelFrom(R"({"rules": "cascade", "fill": "none",
        "board": ["-.A.-", "RRRRR", "RRRRR", "1R%R1", "-RRR-"], "locks": ["b3"],
        "powers": {"d4": "column"}, "jelly": ["..1.."],
        "goal": {"remove": ["crates"]}, "limits": {"moves": 2}})");
    const auto expectSamePieces = [&](const Level& level) {
        for (const Cell cell : playAreaOf(shape)) {
            EXPECT_EQ(design::hasPieceAt(level, cell), design::hasPieceAt(shape, cell))
                << nameOf(cell);
        }
        EXPECT_EQ(level.cascade.jelly, shape.cascade.jelly);
    };
    const Variant colored = bestFor(shape, {.want = Want::Colors});
    EXPECT_EQ(colored.moves, 2);
    EXPECT_EQ(colored.solutions, 1U);
    expectSamePieces(colored.level);
    const Variant harder = bestFor(colored.level, {.want = Want::Harder});
    EXPECT_EQ(harder.moves, 3);
    expectSamePieces(harder.level);
}

} // namespace
} // namespace chainfall::solver
