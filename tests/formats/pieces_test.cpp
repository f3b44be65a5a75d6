#include "formats/play_warnings.h"
#include "tests/formats/packs.h"

namespace chainfall::test {
namespace {

QByteArray cascadePackWith(const QByteArray& keys)
{
    return packWith(R"({"rules": "cascade", "size": {"width": 5, "height": 5}, )" + keys + "}");
}

TEST(Pieces, OfTheSampleOfVersion2HaveTheirMeaningsAndAreSavedAsTheyWere)
{
    const QByteArray bytes =
        readFile(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/pieces-v2.json"))
            .bytes.replace("\r\n", "\n");
    const Level level = packFrom(bytes).entries.at(0).level;
    EXPECT_THAT(messagesFor(bytes), IsEmpty());
    EXPECT_EQ(tileAt(level, {0, 4}), Tile{Color::Hole});
    EXPECT_EQ(tileAt(level, {1, 4}), (Tile{.color = Color::Random, .locked = true}));
    EXPECT_EQ(tileAt(level, {4, 0}), (Tile{.color = Color::Blue, .power = Power::Bomb}));
    EXPECT_EQ(tileAt(level, {3, 2}), Tile{Color::Crate3});
    EXPECT_EQ(level.cascade.jelly.at({1, 0}), 2);
    EXPECT_THAT(level.cascade.feed[0], ElementsAre(Color::Red, Color::Acorn));
    EXPECT_EQ(level.goal, (Goal{.remove = {true, true, true, true}, .acorns = 2}));
    EXPECT_EQ(afterSaving(bytes), bytes.toStdString());
}

TEST(Pieces, EachNeedVersion2)
{
    for (const char* keys :
         {R"("board": ["R-..."])", R"("board": ["?...."])", R"("feed": {"a": "A"})",
          R"("locks": ["a1"])", R"("jelly": ["1...."])", R"("makePowers": true)",
          R"("board": ["R...."], "powers": {"a1": "row"})", R"("goal": {"acorns": 1})",
          R"("goal": {"remove": ["ivy"]})"}) {
        EXPECT_THAT(afterSaving(cascadePackWith(keys)), HasSubstr(R"("version": 2)")) << keys;
    }
    EXPECT_THAT(afterSaving(cascadePackWith(R"("jelly": ["....."], "locks": [])")),
                HasSubstr(R"("version": 1)"));
}

TEST(Pieces, MayBeTypedLoosely)
{
    EXPECT_EQ(afterSaving(cascadePackWith(R"("board": "a - r . .", "id": "x")")),
              afterSaving(cascadePackWith(R"("board": ["A-R.."], "id": "x")")));
    EXPECT_EQ(
        afterSaving(cascadePackWith(
            R"("board": ["R-..."], "Powers": {"A1": "Bomb"}, "jelly": "2-000", "goal": {"remove": ["JELLY"]})")),
        afterSaving(cascadePackWith(
            R"("board": ["R-..."], "powers": {"a1": "bomb"}, "jelly": ["2...."], "goal": {"remove": ["jelly"]})")));
}

TEST(Pieces, ThatCannotBeAreRefusedWithTheCause)
{
    const std::vector<std::pair<QByteArray, const char*>> cases{
        {R"("board": ["2...."], "locks": ["a1"])", "the lock at a1 is on a crate"},
        {R"("board": ["A...."], "locks": ["a1"])", "needs a coloured or random tile"},
        {R"("board": ["*...."], "powers": {"a1": "row"})", "no coloured tile at a1"},
        {R"("board": ["R...."], "powers": {"a1": "laser"})", R"("bomb")"},
        {R"("board": ["R...."], "powers": {"f1": "row"})", "f1 is outside the board"},
        {R"("powers": ["a1"])", "powers"},
        {R"("board": ["-...."], "jelly": ["1...."])", "a1 is a hole"},
        {R"("jelly": ["3...."])", "the jelly at a1"},
        {R"("feed": {"a": "R%"})", "only an acorn"},
        {R"("makePowers": true, "blasts": true)", "cannot go together"},
        {R"("goal": {"remove": ["stones"]})", R"("crates")"},
        {R"("board": ["4...."])", "the pieces are"},
    };
    for (const auto& [keys, cause] : cases) {
        EXPECT_THAT(messagesFor(cascadePackWith(keys)), ElementsAre(HasSubstr(cause)))
            << keys.data();
        EXPECT_TRUE(packFrom(cascadePackWith(keys)).entries.at(0).isBroken()) << keys.data();
    }
}

TEST(Pieces, AreNotForStack)
{
    for (const char* level : {R"({"board": ["R1...."]})", R"({"locks": ["a1"]})",
                              R"({"goal": {"remove": ["ivy"]}})", R"({"goal": {"acorns": 1}})"}) {
        EXPECT_TRUE(packFrom(packWith(level)).entries.at(0).isBroken()) << level;
    }
}

TEST(Pieces, InALayoutThatCannotWorkGetAWarning)
{
    const Diagnostics warnings = warningsOfLayout(
        levelFrom(R"({"rules": "cascade", "colors": 4, "goal": {"collect": {"O": 5}}})"));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_FALSE(warnings[0].isError());
    EXPECT_THAT(warnings[0].cause.toStdString(), HasSubstr("the colour O"));
}

} // namespace
} // namespace chainfall::test
