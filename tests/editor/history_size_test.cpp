#include "editor/document/list_edits.h"
#include "model/random.h"
#include "tests/support/heap_in_use.h"

#include <gmock/gmock.h>

#include <numeric>

namespace chainfall::test {
namespace {

Pack numberedPack(int size)
{
    Pack pack{{.description = std::string(4000, 'x')}, {}};
    for (int index = 0; index < size; ++index) {
        pack.entries.emplace_back().level.id = std::to_string(index);
    }
    return pack;
}

std::int64_t referencesTo(const editor::Entries& entries)
{
    return std::transform_reduce(entries.begin(), entries.end(), std::int64_t{0}, std::plus(),
                                 [](const editor::Entry& entry) { return entry.use_count(); });
}

TEST(AnUndoStep, KeepsOnlyTheLevelsThatCameOrWent)
{
    constexpr int size = mostLevels - 10;
    editor::Document document;
    document.reset(numberedPack(size));
    std::vector<int> half(size / 2);
    std::iota(half.begin(), half.end(), 0);
    Pack reloaded = numberedPack(size);
    reloaded.entries.front().level.title = reloaded.entries.back().level.title = "Changed";
    const std::vector<std::pair<const char*, std::function<void()>>> edits{
        {"reload", [&] { editor::replacePack(document, {}, reloaded); }},
        {"first to last", [&] { editor::moveLevels(document, {0}, size); }},
        {"last to first", [&] { editor::moveLevels(document, {size - 1}, 0); }},
        {"both ends to the middle",
         [&] {
             editor::moveLevels(document, {0, size - 1}, size / 2);
         }},
        {"half of them", [&] { editor::moveLevels(document, half, size); }},
        {"duplicate both ends",
         [&] {
             editor::duplicateLevels(document, {0, size - 1});
         }},
        {"delete both ends",
         [&] {
             editor::deleteLevels(document, {0, size + 1});
         }},
    };
    // The list's own room for more levels is no part of a step.
    editor::duplicateLevels(document, {0});
    document.history().undo();
    for (const auto& [name, edit] : edits) {
        const int steps = document.history().index();
        const std::int64_t before = heapInUse();
        edit();
        EXPECT_EQ(document.history().index(), steps + 1) << name;
        EXPECT_LT(heapInUse() - before, 16'000) << name;
        EXPECT_LE(referencesTo(document.entries()) - document.size(), 4) << name;
    }
}

TEST(AListChange, TurnsAnyListIntoAnyOther)
{
    Random random(8);
    const editor::Entries all = editor::entriesOf(numberedPack(12));
    const auto anyList = [&] {
        editor::Entries list;
        for (int runs = random.below(5); runs > 0; --runs) {
            const auto start = all.begin() + random.below(8);
            list.insert(list.end(), start, start + random.below(5));
        }
        return list;
    };
    for (int round = 0; round < 2000; ++round) {
        const editor::Entries from = anyList();
        const editor::Entries to = anyList();
        const auto framed = [&](editor::Entries list) {
            list.insert(list.begin(), all.front());
            list.push_back(all.back());
            return list;
        };
        editor::Entries list = framed(from);
        editor::ListChange(1, from, to).applyTo(list);
        ASSERT_EQ(list, framed(to));
    }
}

} // namespace
} // namespace chainfall::test
