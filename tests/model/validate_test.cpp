#include "model/validate.h"
#include "tests/model/playing.h"

#include <functional>

namespace chainfall::test {
namespace {

struct Spoiler {
    std::string key;
    Fault::Cause cause;
    std::function<void(Level&)> spoil;
};

void expectFaults(const Level& sound, const std::vector<Spoiler>& spoilers)
{
    ASSERT_THAT(validate(sound), IsEmpty());
    for (const Spoiler& spoiler : spoilers) {
        Level level = sound;
        spoiler.spoil(level);
        const std::vector<Fault> faults = validate(level);
        ASSERT_EQ(faults.size(), 1U) << spoiler.key;
        EXPECT_EQ(faults[0].key, spoiler.key);
        EXPECT_EQ(faults[0].cause, spoiler.cause) << spoiler.key;
    }
}

TEST(Validate, NamesWhatIsWrongWithAStackLevel)
{
    using enum Fault::Cause;
    expectFaults(
        levelFrom(R"({"board": ["##....", "R....."], "garbage": [{"at": "a2", "width": 2}]})"),
        {
            {"tempo", OutOfRange, [](Level& level) { level.tempo = 11; }},
            {"title", TextTooLong, [](Level& level) { level.title.assign(4001, 'x'); }},
            {"rise.speed", OutOfRange, [](Level& level) { level.rise = Rise{.speed = 0}; }},
            {"attacks.height", OutOfRange, [](Level& level) { level.attacks = {{.height = 13}}; }},
            {"reveals", RowHasGap,
             [](Level& level) {
                 level.reveals.set({0, 0}, Color::Red);
             }},
            {"garbage", SlabWithoutBoard, [](Level& level) { level.board.reset(); }},
            {"garbage", SlabOutside,
             [](Level& level) {
                 level.garbage[0].area.at = {5, 1};
             }},
            {"garbage", SlabOutside,
             [](Level& level) {
                 level.garbage[0].area.at = {0, -1};
             }},
            {"garbage", SlabOutside, [](Level& level) { level.garbage[0].area.height = 0; }},
            {"garbage", SlabOutside, [](Level& level) { level.garbage[0].area.height = 30; }},
            {"garbage", SlabOverBlock,
             [](Level& level) {
                 level.garbage[0].area.at = {0, 0};
             }},
            {"garbage", SlabsOverlap,
             [](Level& level) {
                 level.garbage.push_back({{{1, 1}}});
             }},
            {"garbage", HidesMisfit,
             [](Level& level) {
                 level.garbage[0].hides.set({0, 0}, Color::Red);
             }},
            {"cursor", CursorOutside,
             [](Level& level) {
                 level.cursor = Cell{5, 0};
             }},
            {"solution", MoveOutside, [](Level& level) { level.solution = movesFrom("a1-a2"); }},
            {"swaps", WrongRules, [](Level& level) { level.swaps = Swaps::Free; }},
        });
}

TEST(Validate, NamesWhatMakesACascadeLevelImpossible)
{
    using enum Fault::Cause;
    expectFaults(
        defaultLevel(RuleSet::Cascade),
        {
            {"colors", OutOfRange, [](Level& level) { level.colors = 2; }},
            {"size.width", OutOfRange, [](Level& level) { level.cascade.width = 4; }},
            {"size.height", OutOfRange, [](Level& level) { level.cascade.height = 11; }},
            {"shiny", ExtraWithoutTile,
             [](Level& level) {
                 level.cascade.shiny.insert({0, 0});
             }},
            {"feed", FeedOutside, [](Level& level) { level.cascade.feed[8] = {Color::Red}; }},
            {"fill", WrongRules, [](Level& level) { level.fill = Fill::Stone; }},
            {"goal.rows", WrongRules, [](Level& level) { level.goal.rows = 1; }},
            {"solution", MoveOutside, [](Level& level) { level.solution = movesFrom("h1-i1"); }},
        });
}

TEST(Level, DependsOnChanceOnlyWhereSomethingRandomCanAppear)
{
    const auto isChancy = [](std::string_view json) { return dependsOnChance(levelFrom(json)); };
    EXPECT_TRUE(isChancy("{}"));
    EXPECT_FALSE(isChancy(R"({"seed": 1})"));
    EXPECT_FALSE(isChancy(R"({"board": []})"));
    EXPECT_TRUE(isChancy(R"({"board": [], "rise": {}})"));
    EXPECT_TRUE(isChancy(R"({"board": [], "garbage": [{"at": "a1", "width": 1}]})"));
    EXPECT_FALSE(isChancy(R"({"board": [], "garbage": [{"at": "a1", "width": 1, "hides": "R"}]})"));
    EXPECT_FALSE(isChancy(R"({"rules": "cascade", "board": [], "fill": "none"})"));
}

} // namespace
} // namespace chainfall::test
