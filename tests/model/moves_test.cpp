#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

TEST(Moves, AreSwapsTimedSwapsAndRaises)
{
    const Swap swap{{2, 0}, {3, 0}};
    EXPECT_EQ(movesFrom("c1-d1 c1-d1@120 raise@120"), (Moves{{swap, {}}, {swap, 120}, {{}, 120}}));
}

TEST(Moves, AreWrittenInOneWayHoweverTheyWereTyped)
{
    EXPECT_EQ(textOf(movesFrom("  D1-C1\n\ta10-a9@7   RAISE@9 ")), "c1-d1 a9-a10@7 raise@9");
}

TEST(Moves, NameTheFirstWrongWordAndItsCause)
{
    using Cause = MoveError::Cause;
    const std::vector<std::pair<std::string, Cause>> cases{
        {"c1", Cause::NotAMove},        {"c0-d0", Cause::NotAMove},
        {"c1-d1-e1", Cause::NotAMove},  {"@9", Cause::NotAMove},
        {"c1-e1", Cause::NotNeighbors}, {"c1-d2", Cause::NotNeighbors},
        {"c1-c1", Cause::NotNeighbors}, {"c1-d1@", Cause::BadTick},
        {"c1-d1@0", Cause::BadTick},    {"c1-d1@99999999999", Cause::BadTick},
        {"raise@4", Cause::OutOfOrder}, {"c1-d1@5", Cause::OutOfOrder},
    };
    for (const auto& [word, cause] : cases) {
        const ParsedMoves parsed = parseMoves("a1-b1@5 " + word + " nonsense");
        EXPECT_EQ(parsed.error.value_or(MoveError{}).word, word);
        EXPECT_EQ(parsed.error.value_or(MoveError{}).cause, cause) << word;
    }
}

} // namespace
} // namespace chainfall::test
