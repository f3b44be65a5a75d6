#include "formats/replay/replay_file.h"
#include "tests/support/computer_duel.h"
#include "tests/support/random_levels.h"
#include "tests/support/replay_samples.h"
#include "tests/support/scratch_folder.h"

#include <QJsonDocument>

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

/// What is said of a file that is refused.
std::string refusalOf(const QByteArray& bytes)
{
    const LoadedReplay loaded = readReplay(bytes);
    return loaded.replay ? "" : messagesOf(loaded, {}).join(u'\n').toStdString();
}

TEST(ReplayFile, SamplesOfVersion1AreReadVerifiedAndWrittenAlike)
{
    for (const QString& path : {soloSamplePath, versusSamplePath}) {
        const LoadedReplay loaded = loadReplay(path);
        ASSERT_TRUE(loaded.replay);
        EXPECT_TRUE(loaded.diagnostics.empty());
        EXPECT_TRUE(verifies(*loaded.replay));
        EXPECT_EQ(writeReplay(*loaded.replay), readFile(path).bytes);
    }
}

TEST(ReplayFile, AnOnlineRoundIsVersion2AndVerifiesOnlyWithItsTransit)
{
    Replay replay = loadReplay(onlineSamplePath).replay.value();
    QByteArray bytes = writeReplay(replay);
    EXPECT_TRUE(verifies(replay));
    EXPECT_EQ(bytes, readFile(onlineSamplePath).bytes);
    EXPECT_TRUE(readReplay(bytes.replace(R"("version": 2)", R"("version": 3)")).isNewer);
    std::get<DuelPlay>(replay.play).setup.transit = 0;
    EXPECT_FALSE(verifies(replay));
}

TEST(ReplayFile, AnOnlineRoundWithAMistypedModeIsNotCalledNewer)
{
    const QByteArray bytes = readFile(onlineSamplePath).bytes.replace("versus", "versus.");
    EXPECT_THAT(refusalOf(bytes), testing::StartsWith("mode: "));
    EXPECT_FALSE(readReplay(bytes).isNewer);
}

TEST(ReplayFile, AnySoloGameComesBackFromStrictJson)
{
    for (Seed seed = 0; seed < seedsFor(200); ++seed) {
        Random random(seed);
        const Level level = randomLevelOfEitherRules(random);
        Game game(level, random.next());
        const Moves moves = playAtRandom(game, random, 300);
        Replay replay = replayOf(game, moves);
        replay.title = "<b>\"Grüße\"</b>\n";
        replay.date = "2026-03-01T18:30:00Z";
        const QByteArray bytes = writeReplay(replay);
        ASSERT_TRUE(QJsonDocument::fromJson(bytes).isObject());
        ASSERT_EQ(readReplay(bytes).replay, replay) << bytes.toStdString();
    }
}

TEST(ReplayFile, DuelIsSavedAndLoaded)
{
    ComputerDuel round({{1, 10}, std::numeric_limits<Seed>::max()}, 3, 2);
    round.playTo(600);
    const Replay replay = replayOf(round.duel, round.moves);
    const ScratchFolder folder;
    EXPECT_EQ(saveReplay(replay, folder.pathOf("duel.json")), std::nullopt);
    EXPECT_EQ(loadReplay(folder.pathOf("duel.json")).replay, replay);
    EXPECT_EQ(folder.names(), QStringList{"duel.json"});
}

TEST(ReplayFile, DamageIsNamedWithItsPlace)
{
    const std::vector<std::array<const char*, 3>> cases{
        {"chainfall-replay", "chainfall-pack", "not a Chainfall replay"},
        {"\"solo\"", "\"trio\"", "mode: "},
        {"\"solo\"", "\"versus\"", "players: the list must hold 2, not 1"},
        {"\"ticks\": ", "\"ticks\": 99999999999", "ticks: "},
        {"\"ticks\": ", "\"ticks\": -", "ticks: "},
        {"\"seed\"", "\"sowed\"", "seed"},
        {"\"level\"", "\"stage\"", "level"},
        {"RR.R", "RR?R", "level, board"},
        {"c1-d1@10", "c1-d1", "\"c1-d1\" has no tick"},
        {"c1-d1@10", "c1-d1@5000", "after the last tick"},
        {"c1-d1@10", "c1-c2@10", "not a swap on this board"},
        {"c1-d1@10", "c1-d1@10 a1-b1@9", "a1-b1@9"},
        {"c1-d1@10", "jump", "jump"},
    };
    for (const auto& [piece, replacement, message] : cases) {
        EXPECT_THAT(refusalOf(soloSampleWith(piece, replacement)), testing::HasSubstr(message));
    }
    EXPECT_THAT(refusalOf("[]"), testing::HasSubstr("not a Chainfall replay"));
}

TEST(ReplayFile, OtherVersionsAreRefusedAndNeverOverwritten)
{
    const QByteArray newer = soloSampleWith("\"version\": 1", "\"version\": 2");
    const QByteArray otherRules = soloSampleWith("\"rulesVersion\": 1", "\"rulesVersion\": 2");
    EXPECT_THAT(refusalOf(newer), testing::HasSubstr("needs a newer Chainfall"));
    EXPECT_THAT(refusalOf(otherRules), testing::HasSubstr("version 2 of the rules"));

    const ScratchFolder folder;
    for (const QByteArray& bytes : {newer, otherRules}) {
        const QString path = folder.write("replay.json", bytes);
        EXPECT_TRUE(saveReplay(*loadReplay(soloSamplePath).replay, path));
        EXPECT_EQ(readFile(path).bytes, bytes);
    }
}

TEST(ReplayFile, WhatCouldNotBeReadBackIsNotSaved)
{
    Replay replay = *loadReplay(soloSamplePath).replay;
    replay.title.assign(5000, 'a');
    const ScratchFolder folder;
    EXPECT_TRUE(saveReplay(replay, folder.pathOf("replay.json")));
    EXPECT_TRUE(folder.names().isEmpty());
}

TEST(ReplayFile, CutOrChangedAnywhereItIsRefusedOrSafeToPlay)
{
    const QByteArray whole = readFile(soloSamplePath).bytes.trimmed();
    Random random(1);
    for (int place = 0; place < whole.size(); ++place) {
        EXPECT_NE(refusalOf(whole.first(place)), "") << place;
        QByteArray changed = whole;
        changed[place] = random.pick(std::string_view("09aR#\"{}[],: -@"));
        const LoadedReplay loaded = readReplay(changed);
        ASSERT_NE(loaded.replay.has_value(), hasError(loaded.diagnostics));
        if (loaded.replay) {
            EXPECT_LE(replayedResult(*loaded.replay).ticks, loaded.replay->result.ticks);
        }
    }
}

QFileInfoList playedSamples()
{
    return QDir(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/played"))
        .entryInfoList(QDir::Files);
}

TEST(ReplayFile, GamesThatTheFirstReleaseRecordedVerifyAndKeepTheirBytes)
{
    int withRandomRefills = 0;
    for (const QFileInfo& file : playedSamples()) {
        SCOPED_TRACE(file.fileName().toStdString());
        const Replay replay = loadReplay(file.filePath()).replay.value();
        EXPECT_TRUE(verifies(replay));
        EXPECT_EQ(writeReplay(replay), readFile(file.filePath()).bytes.replace("\r\n", "\n"));
        const auto* solo = std::get_if<SoloPlay>(&replay.play);
        withRandomRefills += solo && refillsAtRandom(solo->level) && !solo->moves.empty() ? 1 : 0;
    }
    EXPECT_GE(withRandomRefills, 2);
}

TEST(ReplayFile, AChangeToOneSetOfRulesVoidsOnlyTheGamesThatUseIt)
{
    for (const QFileInfo& file : playedSamples()) {
        SCOPED_TRACE(file.fileName().toStdString());
        const QByteArray bytes = readFile(file.filePath()).bytes;
        const Replay replay = readReplay(bytes).replay.value();
        const auto* solo = std::get_if<SoloPlay>(&replay.play);
        const bool isCascade = solo != nullptr && solo->level.rules == RuleSet::Cascade;
        const auto isVoidedBy = [&](const RulesVersions& versions) {
            const LoadedReplay loaded = readReplay(bytes, versions);
            EXPECT_EQ(loaded.isOutdated, !loaded.replay);
            EXPECT_EQ(rulesVersionOf(replay, versions), loaded.replay ? 1 : 2);
            return !loaded.replay;
        };
        EXPECT_EQ(isVoidedBy({.stack = 2, .cascade = 1, .attacks = 1}), !isCascade);
        EXPECT_EQ(isVoidedBy({.stack = 1, .cascade = 2, .attacks = 1}), isCascade);
        EXPECT_EQ(isVoidedBy({.stack = 1, .cascade = 1, .attacks = 2}), solo == nullptr);
    }
}

} // namespace
} // namespace chainfall::test
