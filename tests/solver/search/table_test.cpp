#include "solver/search/table.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

TEST(Table, AnswersOnlyForAsManyMovesAsWereSearched)
{
    Table table(1 << 20);
    table.store({1, 2}, 3, 5);
    EXPECT_EQ(table.find({1, 2}, 2), 0U);
    EXPECT_EQ(table.find({1, 2}, 3), 5U);
    EXPECT_EQ(table.find({1, 2}, 4), std::nullopt);
    EXPECT_EQ(table.find({1, std::uint64_t{2} << 32}, 3), std::nullopt);
}

TEST(Table, ForgetsACountThatItCannotHold)
{
    Table table(1 << 20);
    table.store({1, 2}, 3, 1 << 24);
    EXPECT_EQ(table.find({1, 2}, 3), std::nullopt);
}

TEST(Table, KeepsItsEntriesAndItsCapAsItGrows)
{
    constexpr std::size_t cap = 5 << 20;
    constexpr std::size_t bytesInEntry = 16;
    const Options options;
    Watch watch(options);
    Table table(cap);
    const Fingerprint key{scramble(1), scramble(2)};
    table.store(key, 3, 5);
    while (table.canGrow()) {
        const std::size_t before = table.capacity();
        table.grow(watch);
        EXPECT_LE((before + table.capacity()) * bytesInEntry, cap);
    }
    EXPECT_GT(table.capacity() * bytesInEntry, cap / 2);
    EXPECT_EQ(table.find(key, 3), 5U);
}

} // namespace
} // namespace chainfall::solver
