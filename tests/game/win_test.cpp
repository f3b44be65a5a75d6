#include "game/modes/win.h"
#include "tests/support/levels.h"
#include "tests/support/scratch_folder.h"

#include <QTimeZone>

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

TEST(Win, EachKindOfLevelHasItsOwnMeasure)
{
    using enum game::StarRule::Kind;
    const auto ruleOf = [](std::string_view json) { return game::starRuleOf(levelFrom(json)); };
    EXPECT_EQ(ruleOf(R"({"board": ["RR.R.."], "limits": {"moves": 14}})"), game::StarRule{Fewest});
    EXPECT_EQ(ruleOf(R"({"rules": "cascade", "seed": 1, "limits": {"moves": 14}})"),
              (game::StarRule{Par, 12}));
    EXPECT_EQ(ruleOf(R"({"rules": "cascade", "seed": 1, "limits": {"moves": 14}, "par": 5})"),
              (game::StarRule{Par, 5}));
    EXPECT_EQ(ruleOf(R"({"rise": {}})"), game::StarRule{NoUndo});

    EXPECT_TRUE((Win{.moves = 12, .rule = {Par, 12}}.hasStar()));
    EXPECT_FALSE((Win{.moves = 13, .rule = {Par, 12}}.hasStar()));
    EXPECT_FALSE((Win{.moves = 1, .rule = {Par, 12}, .wasSlowed = true}.hasStar()));
    EXPECT_TRUE((Win{.moves = 99, .rule = {NoUndo}}.hasStar()));
    EXPECT_FALSE((Win{.rule = {NoUndo}, .hadUndo = true}.hasStar()));
    EXPECT_EQ((Win{.rule = {NoUndo}, .wasShown = true}.mark()), game::Mark::None);
}

TEST(Win, AHintIsForgottenAfterADaysRest)
{
    const ScratchFolder folder;
    game::Progress progress(folder.pathOf({}));
    const game::LevelKey key{"pack", "level"};
    const QDateTime noon(QDate(2030, 1, 1), QTime(12, 0), QTimeZone::utc());
    progress.noteHint(key, noon);
    EXPECT_TRUE(
        progress.remembersHint(key, noon.addSecs(qint64{23} * 3600).toOffsetFromUtc(9 * 3600)));
    EXPECT_FALSE(progress.remembersHint(key, noon.addDays(1)));
    EXPECT_FALSE(progress.remembersHint(key, noon.addYears(-1)));
    EXPECT_FALSE(progress.remembersHint({"pack", "other"}, noon));
    EXPECT_EQ(progress.markOf(key), game::Mark::None);
}

} // namespace
} // namespace chainfall::test
