#include "solver/rating.h"
#include "solver/technique.h"
#include "tests/solver/sample_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

std::vector<WalkedMove> walkOf(const std::string& rows, const char* moves,
                               const std::string& keys = "")
{
    return walkThrough(Game(test::puzzle(rows, R"("swaps": "settled")" + keys)),
                       test::movesFrom(moves));
}

std::string tagsOf(const std::string& rows, const char* moves, const std::string& keys = "")
{
    std::string words;
    for (const Technique technique : techniquesOf(walkOf(rows, moves, keys))) {
        words += (words.empty() ? "" : " ") + std::string(wordOf(technique));
    }
    return words;
}

TEST(Techniques, AreOnlyThoseThatTheSolutionUses)
{
    EXPECT_EQ(tagsOf(R"("RR.R..")", "c1-d1"), "gap flat");
    EXPECT_EQ(tagsOf(R"("RRXR..")", "c1-d1"), "stone flat");
    EXPECT_EQ(tagsOf(R"("RR...R")", "e1-f1 d1-e1 c1-d1"), "gap quiet flat");
    EXPECT_EQ(tagsOf(R"("R.....", "X.....", "X.RR..")", "a3-b3"), "drop gap flat");
    EXPECT_EQ(tagsOf(R"("R.....", "R.....", "X.....", "R.....")", "a2-b2"), "tower stone mirror");
    EXPECT_EQ(tagsOf(R"("..R...", "..R...", "RRXR..")", "c1-d1"), "combo cross stone");
    EXPECT_EQ(tagsOf(R"("G.....", "R.....", "RX....", "GR....", "GX....")", "a2-b2"), "");
    EXPECT_EQ(tagsOf(R"("G.....", "R.....", "R.....", "XRX...", "GXX...", "GXX...")", "a3-b3"),
              "chain stone");
}

TEST(Techniques, OfSlabsNeedASlabToBeHit)
{
    const std::string rows = R"("G.....", "###...", "RR.R..")";
    const std::string slab = R"(, "garbage": [{"at": "a2", "width": 3, "hides": ["GGG"]}])";
    EXPECT_EQ(tagsOf(rows, "c1-d1", slab), "gap chain lid supply link flat");
    EXPECT_EQ(tagsOf(rows, "d1-e1", slab), "");
    EXPECT_EQ(tagsOf(rows, "a3-b3", slab), "bridge");
}

TEST(Techniques, HaveWordsThatLeadBackToThem)
{
    for (int index = 0; index <= static_cast<int>(Technique::Flat); ++index) {
        const auto technique = static_cast<Technique>(index);
        EXPECT_EQ(techniqueNamed(wordOf(technique)), technique);
    }
    EXPECT_EQ(techniqueNamed("Drop "), std::nullopt);
}

TEST(Effort, CountsPlansAndChangesOfBlock)
{
    EXPECT_EQ(effortOf(walkOf(R"("RR...R")", "e1-f1 d1-e1 c1-d1")), (Effort{3, 3, 1, 3, 0}));
    EXPECT_EQ(effortOf(walkOf(R"("R.R..R")", "a1-b1 e1-f1 d1-e1")), (Effort{3, 3, 1, 3, 1}));
}

TEST(Effort, RatesHigherWithEachIngredient)
{
    const Effort usual{3, 12, 4, 2, 1};
    EXPECT_EQ(usual.rating(), 1236);
    for (int Effort::*const member : {&Effort::moves, &Effort::blocks, &Effort::matches,
                                      &Effort::longestPlan, &Effort::changes}) {
        Effort harder = usual;
        ++(harder.*member);
        EXPECT_GT(harder.rating(), usual.rating());
    }
}

TEST(Ways, AreSolutionsThatDifferInMoreThanOrder)
{
    using test::movesFrom;
    EXPECT_EQ(waysAmong({movesFrom("a1-b1 e1-f1"), movesFrom("e1-f1 a1-b1")}), 1);
    EXPECT_EQ(waysAmong({movesFrom("a1-b1 a1-b1 e1-f1"), movesFrom("a1-b1 e1-f1 e1-f1")}), 2);
}

} // namespace
} // namespace chainfall::solver
