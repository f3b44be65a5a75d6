#include "formats/pack_texts.h"

#include <gmock/gmock.h>

namespace chainfall {
namespace {

Pack describedPack()
{
    const LoadedPack loaded =
        loadPack(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/described-v1.json"));
    EXPECT_THAT(messagesOf(loaded, {}), testing::IsEmpty());
    return loaded.pack.value();
}

TEST(PackTexts, CoverClueAndTranslationsAreKeptAndNeedNoNewVersion)
{
    const Pack pack = describedPack();
    EXPECT_EQ(pack.info.cover, "rose");
    EXPECT_EQ(pack.entries[0].level.clue, "Look left.");
    EXPECT_TRUE(readPack(writePack(pack)).pack == pack);
    EXPECT_EQ(lowestVersionFor(pack), 1);
}

TEST(PackTexts, AreTranslatedWhereTheAuthorHasDoneSo)
{
    Pack pack = describedPack();
    applyTranslations(pack, QStringLiteral("fr"));
    EXPECT_TRUE(pack == describedPack());
    applyTranslations(pack, QStringLiteral("de"));
    EXPECT_EQ(pack.info.title, "Garten");
    EXPECT_EQ(pack.entries[0].level.clue, "Schau nach links.");
    EXPECT_EQ(pack.entries[1].level.title, "Leaf");
}

TEST(PackTexts, OfAnotherShapeAreOnlyAWarning)
{
    const LoadedPack loaded = readPack(R"({"format": "chainfall-pack", "version": 1, "cover": [1],
        "translations": {"de": {"a": "b", "c": true}}, "levels": [{}]})");
    Pack pack = loaded.pack.value();
    EXPECT_THAT(messagesOf(loaded, {}).join(u'\n').toStdString(),
                testing::AllOf(testing::HasSubstr("translations"),
                               testing::HasSubstr("saving leaves such entries out")));
    EXPECT_EQ(pack.info.translations["de"]["a"], "b");
    EXPECT_TRUE(writePack(pack).contains(R"("cover": [)"));
    pack.info.cover = "mine";
    EXPECT_EQ(readPack(writePack(pack)).pack.value().info.cover, "mine");
}

} // namespace
} // namespace chainfall
