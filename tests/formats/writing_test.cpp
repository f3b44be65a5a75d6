#include "tests/formats/packs.h"
#include "tests/support/random_levels.h"

#include <QJsonDocument>

namespace chainfall::test {
namespace {

TEST(Writing, ChangesNoByteOfTheSampleOfVersionOne)
{
    EXPECT_EQ(afterSaving(samplePack()), samplePack().toStdString());
}

TEST(Writing, FixesTheOrderAndLayoutAndLeavesOutDefaults)
{
    EXPECT_EQ(afterSaving(R"({"limits": {"oneChain": false}, "tempo": "5", "rules": "STACK",
                              "board": ["g . . . . .", "rr....",], "id": "a", /* gone */})"),
              R"({
  "format": "chainfall-pack",
  "version": 1,
  "levels": [
    {
      "id": "a",
      "board": [
        "G.....",
        "RR...."
      ]
    }
  ]
}
)");
}

TEST(Writing, KeepsUnknownKeysWhereverTheyStood)
{
    const QByteArray bytes = R"({"format": "chainfall-pack", "version": 1, "k0": null, "levels": [
        {"k1": {"deep": [1.50, 123456789012345678901234567890]}, "goal": {"k2": 1},
         "limits": {"k3": 1}, "rise": {"k4": 1}, "attacks": [{"tick": 1, "width": 1, "k5": 1}],
         "board": [], "garbage": [{"at": "a1", "width": 1, "k6": 1}]},
        {"rules": "cascade", "size": {"width": 8, "height": 8, "k7": 1}, "patterns": {"k8": 1},
         "shiny": {"k9": 1}}]})";
    const Pack pack = packFrom(bytes);
    EXPECT_FALSE(pack.entries.at(0).isBroken() || pack.entries.at(1).isBroken());
    EXPECT_EQ(messagesFor(bytes).size(), 10U);
    EXPECT_EQ(messagesFor(writePack(pack)), messagesFor(bytes));
    EXPECT_THAT(afterSaving(bytes),
                AllOf(HasSubstr("1.50"), HasSubstr("123456789012345678901234567890")));
}

TEST(Writing, SavesABrokenLevelBackAsItWasUntilItIsMended)
{
    const QByteArray bytes =
        packWith(R"({"id": "a"}, {"Tempo": 99, "tempo": "x", "board": ["r q"]}, 7, {"id": "a"})");
    Pack pack = packFrom(bytes);
    EXPECT_THAT(afterSaving(bytes),
                HasSubstr(R"({ "Tempo": 99, "tempo": "x", "board": ["r q"] },)"));
    EXPECT_EQ(messagesFor(writePack(pack)), messagesFor(bytes));

    pack.entries.resize(2);
    pack.entries[1] = readEntry(R"({"tempo": 9})");
    EXPECT_THAT(messagesFor(writePack(pack)), IsEmpty());
}

TEST(Writing, GivesLevelsTheIdsThatReadingWould)
{
    const QByteArray saved = writePack({.info = {}, .entries = {{Level{}}, {Level{}}}});
    EXPECT_EQ(afterSaving(saved), saved.toStdString());
}

TEST(Writing, AnyLevelIsStrictJsonThatReadsBackEqual)
{
    for (Seed seed = 0; seed < seedsFor(2000); ++seed) {
        Random random(seed);
        Pack pack{.info = {},
                  .entries = {{randomStackLevel(random)}, {randomCascadeLevel(random)}}};
        pack.info.description = pack.entries[0].level.hint;
        makeMissingIds(pack);
        const QByteArray saved = writePack(pack);
        ASSERT_TRUE(QJsonDocument::fromJson(saved).isObject()) << saved.data();
        ASSERT_TRUE(packFrom(saved) == pack) << saved.data();
        ASSERT_EQ(afterSaving(saved), saved.toStdString());
    }
}

} // namespace
} // namespace chainfall::test
