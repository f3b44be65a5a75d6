#include "options/bindings.h"
#include "tests/support/key_layouts.h"

#include <QJsonDocument>

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

std::optional<Command> commandOfKey(const Bindings& bindings, int key)
{
    const std::optional<Slot> slot = bindings.slotOfKey(key);
    return slot ? std::optional(slot->command) : std::nullopt;
}

Bindings bindingsWithKeys(const QByteArray& keys)
{
    return bindingsFrom(QJsonDocument::fromJson(R"([{"keys": {)" + keys + "}}]").array());
}

TEST(KeyLayout, AKeyThatIsMissingHasTheOneInItsPlace)
{
    EXPECT_EQ(frenchLayout().standInFor('1'), '&');
    EXPECT_EQ(frenchLayout().standInFor('4'), '\'');
    EXPECT_EQ(frenchLayout().standInFor('W'), 'W');
    EXPECT_EQ(frenchLayout().plainKeyOf('&'), '1');
    EXPECT_EQ(frenchLayout().plainKeyOf('Z'), 'Z');
    EXPECT_EQ(russianLayout().standInFor('W'), u'Ц');
    EXPECT_EQ(russianLayout().plainKeyOf(u'Ц'), 'W');
    EXPECT_EQ(russianLayout().standInFor(Qt::Key_Space), Qt::Key_Space);
}

TEST(KeyLayout, DefaultKeysGoByPlace)
{
    const LayoutInUse french(frenchLayout());
    EXPECT_EQ(commandOfKey({}, 'Z'), Command::Up);
    EXPECT_EQ(commandOfKey({}, 'Q'), Command::Left);
    EXPECT_EQ(commandOfKey({}, 'W'), Command::Undo);
    EXPECT_EQ(commandOfKey({}, 'A'), std::nullopt);
    setKeyLayout(russianLayout());
    EXPECT_EQ(commandOfKey({}, u'Ц'), Command::Up);
}

TEST(KeyLayout, StoredLettersStayLetters)
{
    const LayoutInUse french(frenchLayout());
    const Bindings chosen = bindingsWithKeys(R"("up": "Z", "left": "Q", "undo": "W", "hint": "A")");
    EXPECT_EQ(commandOfKey(chosen, 'Z'), Command::Up);
    EXPECT_EQ(commandOfKey(chosen, 'Q'), Command::Left);
    EXPECT_EQ(commandOfKey(chosen, 'A'), Command::Hint);
    setKeyLayout(russianLayout());
    EXPECT_EQ(commandOfKey(bindingsWithKeys(R"("up": "Ц")"), u'Ц'), Command::Up);
    EXPECT_EQ(commandOfKey(bindingsWithKeys(R"("hint": "J")"), u'О'), Command::Hint);
}

TEST(KeyLayout, DefaultsThatWereOnlyWrittenOutGoByPlace)
{
    EXPECT_TRUE(bindingsWithKeys(R"("up": "W", "left": "A", "swap": "Space")") == Bindings());
}

TEST(KeyLayout, ChoosingOneKeyLeavesTheOthersByPlace)
{
    const LayoutInUse french(frenchLayout());
    const Slot hint{Slot::Device::Keys, 0, Command::Hint};
    Bindings bindings;
    bindings.bind(hint, 'A');
    EXPECT_TRUE(bindingsFrom(jsonOf(bindings)) == bindings);
    EXPECT_EQ(commandOfKey(bindings, 'Q'), Command::Left);
    EXPECT_FALSE(bindings.rivalOf(hint));
    bindings.bind(hint, 'Q');
    EXPECT_TRUE(bindings.rivalOf(hint));
}

} // namespace
} // namespace chainfall::test
