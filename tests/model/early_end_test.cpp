#include "model/early_end.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

std::optional<EarlyEnd> earlyEndWith(const std::string& keys)
{
    return earlyEndOf(levelFrom('{' + keys + '}'));
}

EarlyEnd lostBy(Loss loss)
{
    return {EarlyEnd::Kind::Lost, loss};
}

/// A rising well that is full to the top.
std::string wellToTheTop(const std::string& keys)
{
    std::string rows;
    for (int row = 1; row < 12; ++row) {
        rows += R"("XXXXXX", )";
    }
    return R"("fill": "stone", "board": [)" + rows + R"("XXRRGR"], )" + keys;
}

TEST(EarlyEnd, ComesToAFullWellThatLeavesNoTimeToRespond)
{
    for (const char* start : {"now", "countdown"}) {
        const std::string keys = R"("rise": {}, "start": ")" + std::string(start) + "\", ";
        EXPECT_EQ(earlyEndWith(wellToTheTop(keys + R"("tempo": 10)")), lostBy(Loss::ToppedOut));
        EXPECT_EQ(earlyEndWith(wellToTheTop(keys + R"("tempo": 9)")), lostBy(Loss::ToppedOut));
        EXPECT_EQ(earlyEndWith(wellToTheTop(keys + R"("tempo": 5)")), std::nullopt);
    }
    EXPECT_EQ(earlyEndWith(wellToTheTop(R"("tempo": 10, "rise": {"stop": 60})")), std::nullopt);
}

TEST(EarlyEnd, SparesAWaitingWellIfSomeFirstSwapSavesIt)
{
    for (const Start start : {Start::FirstInput, Start::FirstSwap}) {
        Level level = levelFrom('{' + wellToTheTop(R"("tempo": 10, "rise": {})") + '}');
        level.start = start;
        EXPECT_EQ(earlyEndOf(level), std::nullopt);
        level.board->set({5, 0}, Color::Blue);
        EXPECT_EQ(earlyEndOf(level), lostBy(Loss::ToppedOut));
    }
}

TEST(EarlyEnd, ComesWhereNoSwapIsEverTaken)
{
    const std::string chain = R"("board": ["RRRGG."], "limits": {"oneChain": true})";
    EXPECT_EQ(earlyEndWith(chain + R"(, "swaps": "settled")"), lostBy(Loss::ChainEnded));
    EXPECT_EQ(earlyEndWith(chain), std::nullopt);
    EXPECT_EQ(earlyEndWith(R"("limits": {"moves": 0})"), lostBy(Loss::OutOfMoves));
    EXPECT_EQ(earlyEndWith(R"("rules": "cascade", "fill": "none",
                              "board": [".....", ".....", ".....", ".....", "RGBRG"])"),
              lostBy(Loss::Stuck));
    EXPECT_EQ(earlyEndWith(R"("start": "firstSwap", "limits": {"moves": 0})"),
              EarlyEnd{EarlyEnd::Kind::NeverStarts});
}

TEST(EarlyEnd, IsAWinIfTheOpeningBoardMeetsTheGoal)
{
    EXPECT_EQ(earlyEndWith(R"("rise": {}, "goal": {"garbage": "hit"})"),
              EarlyEnd{EarlyEnd::Kind::Won});
    EXPECT_EQ(earlyEndWith(R"("board": ["R.....", ".RR..."], "goal": {"clearAll": true})"),
              EarlyEnd{EarlyEnd::Kind::Won});
    EXPECT_EQ(earlyEndWith(R"("board": ["X....."], "start": "firstSwap",
                              "goal": {"clearAll": true})"),
              EarlyEnd{EarlyEnd::Kind::WonByAnySwap});
    EXPECT_EQ(earlyEndWith(R"("board": ["R....."], "goal": {"survive": 2})"), std::nullopt);
}

TEST(EarlyEnd, IsNotClaimedOfALevelThatOnlySomeSeedsDecide)
{
    Level level = levelFrom(R"({"rules": "cascade", "size": {"width": 5, "height": 5},
                                "board": [], "goal": {"score": 1}, "swaps": "free"})");
    EXPECT_EQ(earlyEndOf(level), std::nullopt);
    int decided = 0;
    for (Seed seed = 0; seed < 16; ++seed) {
        level.seed = seed;
        decided += earlyEndOf(level) ? 1 : 0;
    }
    EXPECT_GT(decided, 0);
}

} // namespace
} // namespace chainfall::test
