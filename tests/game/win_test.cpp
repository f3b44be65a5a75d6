#include "game/modes/win.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using game::Win;
using solver::Shortness;

TEST(Win, AStarIsForTheFewestMovesWithoutAHint)
{
    EXPECT_EQ((Win{2, false, Shortness::Fewest}.mark()), game::Mark::Starred);
    EXPECT_EQ((Win{2, false, Shortness::NoShorterKnown}.mark()), game::Mark::Starred);
    EXPECT_EQ((Win{2, true, Shortness::Fewest}.mark()), game::Mark::Solved);
    EXPECT_EQ((Win{3, false, Shortness::ShorterExists}.mark()), game::Mark::Solved);
    EXPECT_EQ((Win{2, false, Shortness::Unknown}.mark()), game::Mark::Solved);
}

TEST(Win, TheFewestIsSaidOnlyOfWhatWasProved)
{
    const auto textFor = [](Shortness length) {
        return Win{3, false, length}.text().toStdString();
    };
    EXPECT_THAT(textFor(Shortness::Fewest), testing::HasSubstr("the fewest"));
    EXPECT_THAT(textFor(Shortness::NoShorterKnown), testing::EndsWith("no shorter win is known."));
    EXPECT_THAT(textFor(Shortness::ShorterExists), testing::EndsWith("in fewer."));
    EXPECT_THAT(textFor(Shortness::Unknown), testing::Not(testing::HasSubstr("few")));
}

} // namespace
} // namespace chainfall::test
