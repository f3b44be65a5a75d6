#include "model/stack/modes.h"
#include "tests/model/playing.h"
#include "tests/support/random_levels.h"

#include <set>

namespace chainfall::test {
namespace {

std::string lettersOf(const stack::Row& row)
{
    std::string letters;
    std::ranges::transform(row, std::back_inserter(letters), letterOf);
    return letters;
}

Lines suppliedRows(const Level& level, Seed seed, int count, bool revealed)
{
    stack::RowSupply supply = Game(level, seed).stack().supply();
    Lines rows;
    while (std::ssize(rows) < count) {
        rows.push_back(lettersOf(revealed ? supply.nextReveal(level) : supply.waitingRow()));
        supply.advanceWaitingRow(level);
    }
    return rows;
}

bool hasLineOrRepeat(const Lines& rows)
{
    for (const Cell cell : Area{{0, 0}, stack::columns, static_cast<int>(rows.size())}) {
        const std::string& row = rows[cell.row];
        const char letter = row[cell.column];
        if (row.find(std::string(3, letter)) != std::string::npos
            || (cell.row > 0 && rows[cell.row - 1][cell.column] == letter)) {
            return true;
        }
    }
    return false;
}

std::set<char> colorsSupplied(std::string_view level)
{
    std::set<char> colors;
    for (const std::string& row : suppliedRows(levelFrom(level), 1, 50, false)) {
        colors.insert(row.begin(), row.end());
    }
    return colors;
}

TEST(RandomRows, HoldNoLineAndNeverRepeatTheRowBefore)
{
    Level level = levelFrom(R"({"rise": {}})");
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        level.colors = 3 + seed % 5;
        ASSERT_FALSE(hasLineOrRepeat(suppliedRows(level, seed, 30, false))) << seed;
        ASSERT_FALSE(hasLineOrRepeat(suppliedRows(level, seed, 30, true))) << seed;
    }
}

TEST(RandomRows, UseFiveColoursUpToTempoEightUnlessTheLevelSaysOtherwise)
{
    EXPECT_EQ(colorsSupplied(R"({"rise": {}, "tempo": 8})").size(), 5U);
    EXPECT_EQ(colorsSupplied(R"({"rise": {}, "tempo": 9})").size(), 6U);
    EXPECT_THAT(colorsSupplied(R"({"rise": {}, "colors": 3})"), ElementsAre('B', 'G', 'R'));
}

TEST(ShockBlocks, ReplaceBlocksOfTheSameRowsAndNeverEnterInALine)
{
    const Level level = stack::versusLevel(5, 5);
    stack::RowSupply plain = Game(level, 7).stack().supply();
    stack::RowSupply mixed = plain;
    for (int block = 0; block < 41; ++block) {
        mixed.addShockBlock();
    }
    EXPECT_EQ(mixed.waitingRow(), plain.waitingRow());
    int shockBlocks = 0;
    for (int row = 0; row < 30; ++row) {
        const stack::Row before = mixed.waitingRow();
        plain.advanceWaitingRow(level);
        mixed.advanceWaitingRow(level);
        EXPECT_LE(std::ranges::count(mixed.waitingRow(), Color::Shock), 2);
        for (int column = 0; column < stack::columns; ++column) {
            const Color color = mixed.waitingRow()[column];
            EXPECT_NE(color, before[column]);
            EXPECT_TRUE(color == Color::Shock || color == plain.waitingRow()[column]);
            shockBlocks += color == Color::Shock ? 1 : 0;
        }
    }
    EXPECT_EQ(shockBlocks, 41);
}

TEST(RandomStack, IsThirtyBlocksUnevenAtMostSevenHighAndSettled)
{
    Level level;
    for (Seed seed = 0; seed < seedsFor(3000); ++seed) {
        level.colors = 3 + seed % 5;
        const Game game(level, seed);
        ASSERT_EQ(game.facts().coloredBlocks, 30) << seed;
        ASSERT_THAT(game.picture().size(), testing::AnyOf(6U, 7U)) << seed;
        ASSERT_TRUE(game.settled()) << seed;
    }
}

TEST(Seeds, ComeFromTheLevelOrAreDrawnAnew)
{
    EXPECT_EQ(Game(levelFrom(R"({"seed": 7})")).seed(), 7U);
    const std::set<Seed> drawn{seedFor({}), seedFor({}), seedFor({})};
    EXPECT_GT(drawn.size(), 1U);
}

// Replays and seeded levels depend on these. If one fails, mend the generator, not the test.

TEST(Seeds, GiveThePublishedNumbersOfSplitMix64)
{
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Seeds, GiveTheSameStackAndRowsForEver)
{
    const Level level = levelFrom(R"({"rise": {}})");
    EXPECT_THAT(Game(level, 1).picture(),
                ElementsAre("..B.G.", "..RYPR", "..YBBY", "..GRGG", ".BRPPR", ".GPRBB", "GPRYYP"));
    EXPECT_THAT(suppliedRows(level, 1, 3, false), ElementsAre("PGGBPG", "BYYGRR", "PPBPBY"));
    EXPECT_THAT(suppliedRows(level, 1, 3, true), ElementsAre("YBPRPG", "GGRPYR", "PBPRBY"));
}

} // namespace
} // namespace chainfall::test
