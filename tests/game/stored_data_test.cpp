#include "game/data/campaign.h"
#include "game/data/player_data.h"
#include "tests/support/levels.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

Replay someReplay()
{
    return replayOf(Game(levelFrom(R"({"id": "endless", "rise": {}})"), 0), {});
}

void recordGames(game::PlayerData& player, int count)
{
    player.scores.load();
    player.replays.setBounds({.recentGames = 2});
    for (int game = 0; game < count; ++game) {
        player.replays.record(someReplay(), {});
    }
}

TEST(StoredData, AGameThatEndsTwiceCountsOnce)
{
    const ScratchFolder folder;
    game::HighScores first(folder.pathOf({}));
    game::HighScores second(folder.pathOf({}));
    first.add(game::Mode::Rush, {.score = 100, .game = "a"});
    second.add(game::Mode::Rush, {.score = 300, .game = "a"});
    first.add(game::Mode::Rush, {.score = 200, .game = "a"});
    first.add(game::Mode::Rush, {.score = 50, .game = "b"});
    second.load();
    ASSERT_EQ(second.table(game::Mode::Rush).size(), 2);
    EXPECT_EQ(second.table(game::Mode::Rush).first().score, 300);
}

TEST(StoredData, ReplaysOutlastEveryLaunchAfterTheScoresWereSetAside)
{
    const ScratchFolder folder;
    QDir().mkpath(folder.pathOf("replays"));
    const QString old = folder.write("replays/game-20200101-000000-000.json", "{}");
    folder.write("scores.json", QByteArray(100, '\0'));
    for (int launch = 0; launch < 3; ++launch) {
        game::PlayerData player(folder.pathOf({}));
        recordGames(player, 5);
        EXPECT_TRUE(QFile::exists(old));
    }
    ASSERT_TRUE(QFile::remove(folder.pathOf("scores.json.damaged")));
    game::PlayerData player(folder.pathOf({}));
    recordGames(player, 1);
    EXPECT_FALSE(QFile::exists(old));
}

TEST(StoredData, AnotherCopysHighScoreAndASavedRunKeepTheirReplays)
{
    const ScratchFolder folder;
    game::PlayerData player(folder.pathOf({}));
    game::PlayerData other(folder.pathOf({}));
    const QStringList held{other.replays.record(someReplay(), {}),
                           other.replays.record(someReplay(), {})};
    other.scores.add(game::Mode::Classic, {.score = 1, .replays = {held[0]}});
    other.saves.keep(
        game::SaveSlot::ofContest(game::Mode::Rush),
        SavedGame{.replay = someReplay(), .run = {.replays = {held[1].toStdString()}}});
    other.flush();
    player.replays.setBounds({.recentGames = 1});
    for (int game = 0; game < 5; ++game) {
        player.replays.record(someReplay(), {});
    }
    EXPECT_EQ(player.replays.list().size(), 3);
    for (const QString& name : held) {
        EXPECT_TRUE(QFile::exists(folder.pathOf("replays/" + name)));
    }
}

TEST(StoredData, WhatCouldNotBeSavedIsTriedAgainOnQuitting)
{
    const ScratchFolder folder;
    const QString obstacle = folder.write("data", "a file where the folder should be");
    const game::LevelKey key{"pack", "level"};
    game::PlayerData player(obstacle);
    player.progress.record(key, game::Mark::Solved, 1);
    player.replays.record(someReplay(), {});
    player.saves.keep(game::SaveSlot::ofLevel(key), SavedGame{someReplay()});
    player.flush();
    EXPECT_TRUE(player.saves.load(game::SaveSlot::ofLevel(key)));
    ASSERT_TRUE(QFile::remove(obstacle));
    player.flush();

    game::PlayerData later(obstacle);
    later.progress.load();
    EXPECT_EQ(later.progress.markOf(key), game::Mark::Solved);
    EXPECT_EQ(later.replays.list().size(), 1);
    EXPECT_TRUE(later.saves.load(game::SaveSlot::ofLevel(key)));
}

TEST(StoredData, OnlyTheGamesOwnNamesAreSlots)
{
    using game::SaveSlot;
    EXPECT_EQ(SaveSlot::named("timeAttack-7")->contest()->tempo, 7);
    EXPECT_EQ(SaveSlot::named("daily-2030-02-03")->day(), QDate(2030, 2, 3));
    EXPECT_EQ(SaveSlot::named("puzzles-10")->difficulty(), 10);
    for (const char* name : {"", "endless-11", "puzzles-0", "rush-1", "../scores", "daily-x"}) {
        EXPECT_FALSE(SaveSlot::named(name)) << name;
    }
}

TEST(StoredData, ContinuingReadsOnlyThePackThatItLeadsTo)
{
    const ScratchFolder folder;
    QStringList paths;
    for (const char* name : {"a.json", "b.json", "c.json"}) {
        paths << folder.write(name, R"({"id": "one", "board": ["RR.R.."]})");
    }
    QStringList read;
    const auto next = game::levelToContinue(
        paths, {game::Marks({}), game::LevelKey{"file:c.json", "one"}, paths[2]},
        [&](const QString& path) {
            read << path;
            return game::listPack(path);
        });
    ASSERT_TRUE(next);
    EXPECT_EQ(next->pack->path, paths[2]);
    EXPECT_EQ(read, QStringList{paths[2]});
}

} // namespace
} // namespace chainfall::test
