#include "solver/canonical.h"

#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

std::string formOf(const std::string& rows, const std::string& slabs = "")
{
    return canonicalForm(
        test::levelFrom(R"({"board": [)" + rows + R"(], "garbage": [)" + slabs + "]}"));
}

TEST(CanonicalForm, IgnoresMirroringRecolouringAndShifting)
{
    const std::string form = formOf(R"("G.....", "RRGX..")");
    EXPECT_EQ(formOf(R"(".....G", "..XGRR")"), form);
    EXPECT_EQ(formOf(R"("R.....", "BBRX..")"), form);
    EXPECT_EQ(formOf(R"("....Y.", ".XYPP.")"), form);
}

TEST(CanonicalForm, TellsOtherBoardsApart)
{
    const std::string form = formOf(R"("G.....", "RRGX..")");
    EXPECT_NE(formOf(R"(".G....", "RRGX..")"), form);
    EXPECT_NE(formOf(R"("B.....", "RRGX..")"), form);
    EXPECT_NE(formOf(R"("G.....", "RRGB..")"), form);
    EXPECT_NE(formOf(R"("G.....", "RRG.X.")"), form);
}

TEST(CanonicalForm, MirrorsAndRecoloursWhatSlabsHide)
{
    const std::string form = formOf(R"("###...", "RG....")",
                                    R"({"at": "a2", "width": 3, "height": 1, "hides": ["RRG"]})");
    EXPECT_EQ(formOf(R"("...###", "....YB")",
                     R"({"at": "d2", "width": 3, "height": 1, "hides": ["YBB"]})"),
              form);
    EXPECT_NE(formOf(R"("###...", "RG....")",
                     R"({"at": "a2", "width": 3, "height": 1, "hides": ["GGR"]})"),
              form);
}

} // namespace
} // namespace chainfall::solver
