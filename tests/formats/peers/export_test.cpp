#include "formats/peers/export.h"
#include "tests/formats/packs.h"
#include "tests/support/peer_samples.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

std::vector<std::string> lossesOf(const QByteArray& levels, PackFormat format)
{
    std::vector<std::string> lines;
    for (const QString& line : exportPack(packFrom(packWith(levels)), format).losses) {
        lines.push_back(line.toStdString());
    }
    return lines;
}

const QByteArray everyPuzzleKey = panelAttackWith(R"({"Puzzle Type": "clear", "Moves": 4,
    "StartTiming": "countdown", "Stack": "[==========]{=}000123456789000", "Stop": 3, "Shake": 2,
    "PanelBuffer": "123456", "GarbagePanelBuffer": "654321", "Help Description": "<b>%1 & é",
    "CursorStartLeft": {"Row": 2, "Column": 1}}, {"Puzzle Type": "chain", "Stack": "0"})");

TEST(Export, WhatCameFromAFormatGoesBackWithoutLoss)
{
    const QByteArray bricks = "1\n" + blockAttackPuzzle("2", {"6 -1 -1 -1 -1 -1", "0 1 2 3 4 5"});
    for (const QByteArray& file : {everyPuzzleKey, bricks}) {
        const Exported exported = exportPack(packFrom(file), readPack(file).format);
        EXPECT_THAT(exported.losses, IsEmpty());
        EXPECT_EQ(afterSaving(exported.bytes), afterSaving(file));
    }
    EXPECT_EQ(exportPack(packFrom(bricks), PackFormat::BlockAttack).bytes, bricks);
}

TEST(Export, ToPanelAttackHasOnlyKeysThatItKnows)
{
    const Exported exported = exportPack(packFrom(samplePack()), PackFormat::PanelAttack);
    EXPECT_GT(exported.levels, 0);
    EXPECT_THAT(messagesFor(exported.bytes), IsEmpty());
}

TEST(Export, NamesANarrowTallSlabAndAGoalThatIsLacking)
{
    const QByteArray level = R"({"id": "a", "board": ["RR.R.."], "goal": {"score": 50},
        "garbage": [{"at": "a2", "width": 2, "height": 2}], "garbageBreak": "row", "fill": "stone"})";
    EXPECT_THAT(
        lossesOf(level, PackFormat::PanelAttack),
        ElementsAre(StartsWith(R"(level 1 "a": Panel Attack cannot hold a narrow tall slab)"),
                    HasSubstr("the goal becomes to clear every block")));
}

TEST(Export, LeavesOutALevelWhoseBoardCannotBeHeld)
{
    const QByteArray levels = R"({"rules": "cascade"}, {}, {"tempo": 0}, {"board": ["X....."]},
        {"board": ["!....."]}, {"board": [], "garbage": [{"at": "a1", "width": 1}]})";
    EXPECT_THAT(lossesOf(levels, PackFormat::BlockAttack),
                ElementsAre(HasSubstr("Cascade"), HasSubstr("random board"), HasSubstr("errors"),
                            HasSubstr("stones"), HasSubstr("shock"), HasSubstr("garbage")));
    EXPECT_EQ(exportPack(packFrom(packWith(levels)), PackFormat::BlockAttack).levels, 0);
    EXPECT_EQ(exportPack(packFrom(packWith(levels)), PackFormat::PanelAttack).levels, 2);
}

TEST(Export, NamesEachLossOnceWithAllItsLevels)
{
    const QByteArray plain =
        R"({"board": [], "goal": {"clearAll": true}, "limits": {"moves": 1}},)";
    const QByteArray titled = R"({"title": "T", )" + plain.mid(1);
    EXPECT_THAT(lossesOf(titled.repeated(3) + plain + titled, PackFormat::BlockAttack),
                ElementsAre(R"(levels 1-3, 5: Block Attack cannot hold "title")"));
}

TEST(Export, OfAnyLevelKeepsItsBoardAndComesBackUnchangedTheSecondTime)
{
    int exportedLevels = 0;
    for (Seed seed = 0; seed < seedsFor(2000); ++seed) {
        Random random(seed);
        const Level level = randomStackLevel(random);
        for (const PackFormat format : {PackFormat::PanelAttack, PackFormat::BlockAttack}) {
            const Exported first = exportPack({{}, {{level}}}, format);
            if (first.levels == 0) {
                continue;
            }
            ++exportedLevels;
            const Pack back = packFrom(first.bytes);
            ASSERT_EQ(pictureOf(back.entries.at(0).level), pictureOf(level)) << seed;
            const Exported second = exportPack(back, format);
            ASSERT_EQ(second.bytes, first.bytes) << seed;
            ASSERT_THAT(second.losses, IsEmpty()) << seed;
        }
    }
    EXPECT_GT(exportedLevels, seedsFor(200));
}

} // namespace
} // namespace chainfall::test
