#include "tests/cli/running.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chainfall::test {
namespace {

const QString orchardPath = QStringLiteral(CHAINFALL_SOURCE_DIR "/resources/packs/7-orchard.json");

QJsonObject botOn(const QString& path, const QString& level, const QString& strength,
                  const QString& seed = QStringLiteral("1"))
{
    const CliResult result = runCli({"bot", path, "--level", level, "--strength", strength,
                                     "--games", "6", "--seed", seed, "--json"});
    EXPECT_EQ(result.status, 0) << result.err;
    return QJsonDocument::fromJson(QByteArray::fromStdString(result.out)).object();
}

TEST(Bot, PrintsTheMovesOfEachWin)
{
    const QJsonObject line = botOn(orchardPath, "first-spoonful", "3");
    EXPECT_THAT(line.keys(), testing::ElementsAre("games", "id", "level", "movesUsed", "wins"));
    EXPECT_EQ(line["level"].toInt(), 9);
    EXPECT_EQ(line["games"].toInt(), 6);
    EXPECT_GT(line["wins"].toInt(), 0);
    EXPECT_EQ(line["movesUsed"].toArray().size(), line["wins"].toInt());
    EXPECT_EQ(botOn(orchardPath, "first-spoonful", "3"), line);
    EXPECT_NE(botOn(orchardPath, "first-spoonful", "3", "100"), line);
}

TEST(Bot, DoesNotWinByWaitingOnceItsMovesAreSpent)
{
    const ScratchFolder folder;
    const auto winsWith = [&](const QByteArray& limit) {
        const QByteArray level =
            R"({"rules": "cascade", "seed": 1, "goal": {"survive": 5}, "limits": {"moves": )"
            + limit + "}}";
        return botOn(folder.write("s.json", level), "1", "2")["wins"].toInt();
    };
    EXPECT_EQ(winsWith("1"), 0);
    EXPECT_EQ(winsWith("50"), 6);
}

TEST(Bot, PlaysStackWithTheComputerPlayers)
{
    const ScratchFolder folder;
    const QString path = folder.write("s.json", R"({"rise": {}, "goal": {"score": 30}})");
    EXPECT_EQ(botOn(path, "1", "5")["wins"].toInt(), 6);
}

TEST(Bot, RefusesAStrengthThatTheRulesDoNotHave)
{
    const CliResult result = runCli({"bot", orchardPath, "--strength", "4", "--games", "1"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("from 1 to 3"));
}

} // namespace
} // namespace chainfall::test
