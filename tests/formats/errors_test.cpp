#include "model/script.h"
#include "model/validate.h"
#include "tests/formats/packs.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

struct BadLevel {
    QByteArray keys;
    std::string place;
    std::string cause;
};

void expectErrors(const std::vector<BadLevel>& cases)
{
    for (const BadLevel& bad : cases) {
        const QByteArray bytes = packWith(R"({"id": "fine"}, {"id": "bad", )" + bad.keys + "}");
        EXPECT_THAT(messagesFor(bytes),
                    ElementsAre(AllOf(StartsWith("f: level 2 \"bad\": " + bad.place),
                                      HasSubstr(bad.cause))));
        const Pack pack = packFrom(bytes);
        EXPECT_FALSE(pack.entries.at(0).isBroken());
        EXPECT_TRUE(pack.entries.at(1).isBroken()) << bad.keys.data();
    }
}

TEST(Errors, OfSyntaxNameTheLineAndColumnAsTyped)
{
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {"{\n  \"tempo\": 3\n  \"board\": []\n}", "f: line 3, column 3: not valid JSON"},
        {"{\r\n/* a\r\nb */ \"hint\": \"x\ny\", \"é\": ?}", "f: line 4, column 10: not valid JSON"},
        {"{\"board\": [,]}", "f: line 1, column 12: not valid JSON"},
        {"{\"board\": []} x", "f: line 1, column 15: not valid JSON"},
        {"{\"board\": [", "f: line 1, column 12: not valid JSON"},
        {"{\n /* open", "f: line 2, column 2: this comment is never closed"},
    };
    for (const auto& [bytes, message] : cases) {
        EXPECT_THAT(messagesFor(bytes), ElementsAre(StartsWith(message)));
    }
}

TEST(Errors, OfTheWholeFileRefuseIt)
{
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {" \n", "the file is empty"},
        {QByteArray("{\0}\0", 4), "UTF-16 without a byte order mark"},
        {"[1, 2]", "not a Chainfall pack"},
        {R"({"name": "other"})", "not a Chainfall pack"},
        {R"({"format": "other", "version": 1, "levels": []})",
         "format: must be \"chainfall-pack\""},
        {R"({"format": "chainfall-pack", "levels": []})", "version: this key is missing"},
        {R"({"format": "chainfall-pack", "version": 1})", "levels: this key is missing"},
        {R"({"format": "chainfall-pack", "version": 1, "levels": {}})", "levels: must be a list"},
        {R"({"format": "chainfall-pack", "version": 7, "stages": 1})", "this pack is version 7"},
    };
    for (const auto& [bytes, cause] : cases) {
        EXPECT_FALSE(readPack(bytes).pack) << cause;
        EXPECT_THAT(messagesFor(bytes), ElementsAre(HasSubstr(cause)));
    }
}

TEST(Errors, OfValuesNameTheLevelTheKeyAndWhatIsAllowed)
{
    expectErrors({
        {R"("tempo": 11)", "tempo", "a whole number from 1 to 10, not \"11\""},
        {R"("tempo": 2.5)", "tempo", "a whole number"},
        {R"("tempo": 4294967299)", "tempo", "a whole number"},
        {R"("seed": -1)", "seed", "a whole number from 0"},
        {R"("start": "soon")", "start", R"(one of "now", "countdown")"},
        {R"("rules": "cascades", "blasts": true)", "rules", R"(one of "stack", "cascade")"},
        {R"("title": [])", "title", "text in quotation marks"},
        {R"("goal": 3)", "goal", "an object"},
        {R"("goal": {"clearAll": "maybe"})", "goal.clearAll", "true or false"},
        {R"("goal": {"collect": {"red": 1}})", "goal.collect", R"("red" is not one of "R")"},
        {R"("attacks": [{"tick": 1, "width": 7}])", "attacks 1.width", "from 1 to 6"},
        {R"("attacks": [{"width": 6}])", "attacks 1.tick", "missing"},
        {R"("solution": "a1-c1")", "solution", "not neighbours"},
        {R"("solution": "a1-b1 f1-g1")", "solution 2", "no such swap"},
        {R"("cursor": "f1")", "cursor", "a1 to e12"},
        {R"("tempo": 1, "TEMPO": 2)", "tempo", "more than once"},
        {R"("lineClears": true)", "lineClears", R"("rules": "cascade")"},
    });
}

TEST(Errors, OfBoardsAndSlabsNameTheCell)
{
    const QByteArray slabs = R"("board": ["R....."], "garbage": )";
    expectErrors({
        {R"("board": ["RR.R."])", "board", "\"RR.R.\" has 5 cell(s), but needs 6"},
        {R"("board": ["..Q...", "RRGG.."])", "board", "unknown letter \"Q\" in c2"},
        {R"("board": [".#...."])", "board", "the # at b1 is under no slab"},
        {R"("reveals": ["RGB.PC"])", "reveals", "a block or a stone in every cell"},
        {slabs + R"([{"at": "a2", "width": 2}, {"at": "b2", "width": 2}])", "garbage 2",
         "overlap at b2"},
        {slabs + R"([{"at": "a1", "width": 2}])", "garbage 1", "overlaps the block at a1"},
        {slabs + R"([{"at": "e1", "width": 3}])", "garbage 1", "does not fit"},
        {slabs + R"([{"at": "b1", "width": 1, "hides": ["R", "G"]}])", "garbage 1", "hides"},
    });
}

TEST(Errors, OfImpossibleCascadeLevelsSayWhatIsPossible)
{
    const QByteArray rules = R"("rules": "cascade", )";
    expectErrors({
        {rules + R"("colors": 2)", "colors", "from 3 to 7"},
        {rules + R"("size": {"width": 11, "height": 8})", "size.width", "from 5 to 10"},
        {rules + R"("board": ["RGB", "GBR"])", "board", "is 3 × 2, but each side must be from 5"},
        {rules + R"("feed": {"i": "R"})", "feed", "\"i\" is not one of"},
        {rules + R"("shiny": {"cells": ["a1"]})", "shiny", "no coloured tile at a1"},
        {rules + R"("secondsPerTile": 0.125)", "secondsPerTile", "at most two decimals"},
        {rules + R"("swaps": "live")", "swaps", "other rule set"},
        {rules + R"("fill": "stone")", "fill", "other rule set"},
        {rules + R"("goal": {"rows": 3})", "goal.rows", "other rule set"},
        {rules + R"("shiny": {"cells": ["j9"]})", "shiny.cells 1", "j9 is outside the board"},
        {rules + R"("patterns": {"board": ["1.."]})", "patterns.board", "8 rows of 8 cells"},
        {rules + R"("rise": {})", "rise", R"("rules": "stack")"},
    });
}

TEST(Errors, OfARepeatedIdBreakOnlyTheLaterLevel)
{
    const QByteArray bytes = packWith(R"({"id": "a"}, {"id": "a", "title": "Again"})");
    EXPECT_THAT(messagesFor(bytes),
                ElementsAre(R"(f: level 2 "Again": id: "a" is already the id of level 1)"));
    EXPECT_FALSE(packFrom(bytes).entries.at(0).isBroken());
}

TEST(Errors, AreAllFoundInOnePass)
{
    EXPECT_EQ(messagesFor(packWith(R"({"tempo": 0, "colors": 9}, 7, {"board": ["R"]})")).size(),
              4U);
}

TEST(UnknownKeys, GetAWarningThatSuggestsTheNearestKnownOne)
{
    const QByteArray level = R"({"id": "a", "board": [], "tmepo": 3, "limits": {"move": 1}})";
    EXPECT_THAT(
        messagesFor(level),
        ElementsAre(R"(f: level 1 "a": limits: warning: unknown key "move"; did you mean "moves"?)",
                    R"(f: level 1 "a": warning: unknown key "tmepo"; did you mean "tempo"?)"));
    EXPECT_FALSE(packFrom(level).entries.at(0).isBroken());
}

TEST(UnknownKeys, MayNotBeRepeatedEither)
{
    EXPECT_THAT(messagesFor(R"({"board": [], "x": 1, "x": 2})"),
                testing::Contains(HasSubstr("\"x\" appears more than once")));
}

QByteArray damaged(QByteArray bytes, Random& random)
{
    constexpr std::string_view typos = "0123456789-.#RGXae\"[]{},: \xff";
    for (int edits = random.between(1, 3); edits > 0; --edits) {
        const int at = random.below(static_cast<int>(bytes.size()));
        bytes.replace(at, random.below(3), QByteArray(random.below(3), random.pick(typos)));
    }
    return bytes;
}

TEST(DamagedFiles, AreRefusedWithACauseOrCanBePlayedAndSaved)
{
    const QByteArray sample = samplePack();
    for (Seed seed = 0; seed < seedsFor(3000); ++seed) {
        Random random(seed);
        const LoadedPack loaded = readPack(damaged(sample, random));
        if (!loaded.pack) {
            ASSERT_TRUE(hasError(loaded.diagnostics)) << seed;
            continue;
        }
        for (const PackEntry& entry : loaded.pack->entries) {
            ASSERT_THAT(validate(entry.level), IsEmpty()) << seed;
            Game game(entry.level, seed);
            game.begin();
            settle(game);
        }
        const QByteArray saved = writePack(*loaded.pack);
        ASSERT_EQ(afterSaving(saved), saved.toStdString()) << seed;
    }
}

} // namespace
} // namespace chainfall::test
