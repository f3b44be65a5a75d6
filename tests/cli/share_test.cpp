#include "formats/pack.h"
#include "formats/replay/replay_file.h"
#include "tests/cli/running.h"

namespace chainfall::test {
namespace {

const QByteArray twoPuzzles =
    R"({"format": "chainfall-pack", "version": 1, "author": "Ann", "levels": [
    {"title": "One", "board": ["RR.R.."], "goal": {"clearAll": true}, "solution": "c1-d1"},
    {"tempo": 0}, {"board": ["GG..G."], "goal": {"clearAll": true}}]})";

TEST(Share, PrintsACodeForEachSoundLevel)
{
    const ScratchFolder folder;
    const CliResult result = runCli({"share", folder.write("p", twoPuzzles)});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("level 2"));
    EXPECT_EQ(std::ranges::count(result.out, '\n'), 2);
    const Pack pack = readPack(QByteArray::fromStdString(result.out)).pack.value();
    EXPECT_EQ(pack.info.author, "Ann");
    EXPECT_EQ(pack.entries.at(0).level.title, "One");
    EXPECT_TRUE(pack.entries[0].level.solution.empty());
}

TEST(Share, GivesACodeThatEveryCommandTakesInAFileOrAsItIs)
{
    const ScratchFolder folder;
    const QString code = QString::fromStdString(
        runCli({"share", folder.write("p", twoPuzzles), "--level", "1", "--solution", "--bare"})
            .out);
    for (const QString& source :
         {code.trimmed(), folder.write("mail", "Hi,\n" + code.toUtf8() + "Ann")}) {
        EXPECT_EQ(runCli({"check", source}).status, 0);
        EXPECT_THAT(runCli({"solve", source}).out, HasSubstr("c1-d1"));
        EXPECT_THAT(runCli({"play", source, "--level", "1", "--moves", "c1-d1"}).out,
                    HasSubstr("won"));
        EXPECT_THAT(runCli({"convert", source, "-o", "-"}).out,
                    AllOf(HasSubstr("c1-d1"), testing::Not(HasSubstr("One"))));
    }
    EXPECT_EQ(runCli({"check", code.chopped(4)}).status, 2);
}

TEST(Convert, MakesAStageThatAttacksAsASideOfAVersusReplayDid)
{
    int stages = 0;
    for (const char* name : {"saved-versus-1", "saved-versus-2"}) {
        const QString path =
            QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/played/%1.json")
                .arg(QLatin1String(name));
        for (const int player : {0, 1}) {
            Playback playback(loadReplay(path).replay.value());
            const auto firstSlabIn = [](const Game& game) {
                return !game.stack().well().slabs().empty();
            };
            while (!playback.atEnd() && !firstSlabIn(playback.game(1 - player))) {
                playback.step();
            }
            const CliResult result =
                runCli({"convert", path, "--player", QString::number(player + 1), "-o", "-"});
            if (playback.atEnd()) {
                continue;
            }
            ++stages;
            const Level stage =
                readPack(QByteArray::fromStdString(result.out)).pack.value().entries.at(0).level;
            EXPECT_GE(stage.attacksRepeat, playback.length());
            // The rival's own moves meet the same slab at the same tick.
            const auto& duel = std::get<DuelPlay>(playback.replay().play);
            Playback alone({SoloPlay{stage, duel.setup.seed, duel.moves[1 - player]},
                            playback.replay().result});
            while (!alone.atEnd() && !firstSlabIn(alone.game())) {
                alone.step();
            }
            EXPECT_EQ(alone.tick(), playback.tick());
        }
    }
    EXPECT_GT(stages, 0);
    EXPECT_EQ(runCli({"convert", samplePath, "--player", "1", "-o", "-"}).status, 2);
}

} // namespace
} // namespace chainfall::test
