#include "tests/formats/packs.h"
#include "tests/support/cases.h"
#include "tests/support/peer_samples.h"

namespace chainfall::test {
namespace {

// In these recordings A is no button, B right, C left, E down, I up, Q swap and g raise.

/// The moves made of a recording or, if there are none, the warning. By default c1-d1 wins.
std::string converted(const QByteArray& recording, const QByteArray& keys = {},
                      const QByteArray& stack = "110100")
{
    const PackEntry entry =
        packFrom(panelAttackWith(R"({"Stack": ")" + stack + R"(", "Solution": ")" + recording
                                 + "\"," + keys + '}'))
            .entries.at(0);
    EXPECT_FALSE(entry.isBroken());
    EXPECT_EQ(entry.level.tempo, entry.diagnostics.empty() ? 10 : 5);
    return entry.diagnostics.empty() ? textOf(entry.level.solution)
                                     : entry.diagnostics.front().text().toStdString();
}

const QByteArray cursorInPlace = R"("CursorStartLeft": {"Row": 1, "Column": 3},)";

TEST(Recording, ASwapIsAskedForOnTheFrameAfterItsPress)
{
    EXPECT_EQ(converted("A4Q1A1", cursorInPlace), "c1-d1@6");
    EXPECT_EQ(converted("A4Q1", cursorInPlace), "c1-d1@6");
}

TEST(Recording, AHeldDirectionRepeatsFromTheTenthFrameAfter)
{
    // From row 7 that is one step at once, and five more on frames 10 to 14.
    EXPECT_EQ(converted("E15Q1"), "c1-d1@17");
    EXPECT_THAT(converted("E14Q1"), HasSubstr("Solution: warning: the recording does not win"));
}

TEST(Recording, TheCursorMovesBeforeASwapAndDownWinsOverRight)
{
    EXPECT_EQ(converted("V1", R"("CursorStartLeft": {"Row": 2, "Column": 3})"), "c1-d1@2");
}

TEST(Recording, APressOnTheFrameThatASwapBeginsIsIgnored)
{
    EXPECT_EQ(converted("Q2", cursorInPlace), "c1-d1@2");
}

TEST(Recording, RefusedSwapsAreLeftOut)
{
    EXPECT_EQ(converted("Q1E15Q1"), "c1-d1@18");
}

TEST(Recording, SymbolsThatAreDigitsComeUncountedInBrackets)
{
    // "1" is raise, swap and down.
    EXPECT_EQ(converted("A2(11)", R"("CursorStartLeft": {"Row": 2, "Column": 3})"), "c1-d1@4");
}

TEST(Recording, TickOneDependsOnTheStart)
{
    const auto timed = [](const char* start) {
        return converted("A190I1E1A8Q1", cursorInPlace + R"("StartTiming": ")" + start + '"');
    };
    EXPECT_EQ(timed("immediately"), "c1-d1@202");
    EXPECT_EQ(timed("countdown"), "c1-d1@14");
    EXPECT_EQ(timed("firstInput"), "c1-d1@12");
    EXPECT_EQ(timed("firstSwap"), "c1-d1@1");
}

TEST(Recording, ARaiseIsKeptAndCarriesTheCursorUp)
{
    EXPECT_EQ(converted("g1A40Q1", cursorInPlace + R"("Puzzle Type": "clear")", "[====]110100"),
              "raise@1 c2-d2@43");
}

TEST(Recording, OneThatCannotBeReadOrWouldTakeHoursIsLeftOutWithAWarning)
{
    for (const char* recording : {"A3?4", "(11", "A-1", "A99999999999", "11"}) {
        EXPECT_THAT(converted(recording), HasSubstr("warning: the recording cannot be read"));
    }
    EXPECT_THAT(converted("A2000000000Q1", R"("StartTiming": "firstSwap")"),
                HasSubstr("warning: the recording is too long"));
}

TEST(Recording, MayLackItsCounts)
{
    EXPECT_EQ(converted("AAAAQ", cursorInPlace), "c1-d1@6");
    EXPECT_EQ(converted("A4Q", cursorInPlace), "c1-d1@6");
    EXPECT_EQ(converted("E15QA9"), "c1-d1@17");
    EXPECT_EQ(converted("AA11", R"("CursorStartLeft": {"Row": 2, "Column": 3})"), "c1-d1@4");
}

TEST(Recording, ThatLosesAtTheFastestTempoIsTriedAtTheUsualOne)
{
    const PackEntry entry = caseEntry("lost-at-tick-1");
    EXPECT_THAT(entry.diagnostics, IsEmpty());
    EXPECT_EQ(entry.level.tempo, 5);
    EXPECT_EQ(textOf(entry.level.solution), "c11-d11@22");
}

} // namespace
} // namespace chainfall::test
