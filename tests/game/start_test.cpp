#include "view/launcher.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

std::vector<char*> pointersTo(std::vector<std::string>& arguments)
{
    arguments.insert(arguments.begin(), "chainfall");
    std::vector<char*> pointers;
    std::ranges::transform(arguments, std::back_inserter(pointers),
                           [](std::string& text) { return text.data(); });
    return pointers;
}

/// An application without widgets aborts at the first window, so it must never be chosen wrongly.
bool opensWindows(std::vector<std::string> arguments)
{
    std::vector<char*> pointers = pointersTo(arguments);
    return !asksOnlyForText(pointers);
}

int countOf(std::vector<std::string> arguments)
{
    std::vector<char*> pointers = pointersTo(arguments);
    return countedArguments(pointers);
}

TEST(Start, ALinkCannotBringOptionsWithIt)
{
    EXPECT_EQ(countOf({"--", "chainfall:x", "-platformpluginpath", "theirs"}), 3);
    EXPECT_EQ(countOf({"--level", "2", "--", "a.json"}), 5);
    EXPECT_EQ(countOf({"a.json", "--level", "2"}), 4);
    EXPECT_EQ(countOf({"--"}), 2);
}

TEST(Start, OnlyAnOptionAsksForText)
{
    EXPECT_FALSE(opensWindows({"-v"}));
    EXPECT_FALSE(opensWindows({"pack.json", "--level", "3", "--help"}));
    EXPECT_FALSE(opensWindows({"--level=3", "--version"}));
    EXPECT_TRUE(opensWindows({"pack.json", "--level", "-v"}));
    EXPECT_TRUE(opensWindows({"--level", "--help"}));
    EXPECT_TRUE(opensWindows({"--", "a.json", "-h"}));
    EXPECT_TRUE(opensWindows({}));
}

} // namespace
} // namespace chainfall::test
