#include "model/contract.h"
#include "tests/cli/running.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace chainfall::test {
namespace {

class SolveCommand : public testing::Test {
protected:
    static QString dataFile(const QString& name)
    {
        return QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/solver/") + name;
    }

    int solveFile(const QString& path, const QStringList& options)
    {
        const CliResult result = runCli(QStringList{"solve", path} + options);
        out = result.out;
        err = result.err;
        return result.status;
    }

    int solveText(const char* json, const QStringList& options = {})
    {
        const ScratchFolder folder;
        return solveFile(folder.write("level.json", json), options);
    }

    /// Each line that was printed must have the fields that the file gives for its level.
    void expectKnownAnswers(const QString& name, int lines) const
    {
        QFile file(dataFile(name));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        const QByteArrayList answers = file.readAll().split('\n');
        const QByteArrayList printed = QByteArray::fromStdString(out).trimmed().split('\n');
        ASSERT_EQ(printed.size(), lines);
        for (const QByteArray& line : printed) {
            const QJsonObject got = QJsonDocument::fromJson(line).object();
            const QJsonObject known =
                QJsonDocument::fromJson(answers.value(got["level"].toInt() - 1)).object();
            for (const char* key : {"level", "status", "moves", "solutions"}) {
                EXPECT_TRUE(!known.isEmpty() && got[key] == known[key]) << line.toStdString();
            }
        }
    }

    std::string out;
    std::string err;
};

constexpr const char* onlyByTiming = R"({"board": ["RRXR..", "GGXG.."], "goal": {"clearAll": true},
                                         "limits": {"moves": 2, "oneChain": true}})";

TEST_F(SolveCommand, GivesEveryKnownAnswerOfTheSmallPuzzles)
{
    EXPECT_EQ(solveFile(dataFile("small.json"), {"--count", "--json"}), 1);
    expectKnownAnswers("small.answers.jsonl", 120);
}

TEST_F(SolveCommand, GivesTheKnownAnswersOfHardPuzzles)
{
    const QStringList levels = contractsAreOn ? QStringList{"2"} : QStringList{"1", "2", "3"};
    for (const QString& level : levels) {
        EXPECT_EQ(solveFile(dataFile("hard.json"), {"--level", level, "--count", "--json"}), 0);
        expectKnownAnswers("hard.answers.jsonl", 1);
    }
}

TEST_F(SolveCommand, PrintsTheSolutionInWordsOrAsJson)
{
    const char* json = R"({"id": "two", "board": ["RR..R."], "goal": {"clearAll": true}})";
    EXPECT_EQ(solveText(json, {"--count"}), 0);
    EXPECT_THAT(out, testing::EndsWith(", in one way: d1-e1 c1-d1\n"));
    EXPECT_EQ(solveText(json, {"--json"}), 0);
    EXPECT_THAT(out, HasSubstr(R"("level": 1, "id": "two", "status": "solved", "moves": 2, )"
                               R"("solution": "d1-e1 c1-d1", "states": )"));
    EXPECT_EQ(solveText(json, {"--max-moves", "1", "--json"}), 1);
    EXPECT_THAT(out, HasSubstr(R"("status": "unsolvable")"));
}

TEST_F(SolveCommand, SwapsWhileThingsMoveOnlyWhenAsked)
{
    EXPECT_EQ(solveText(onlyByTiming), 1);
    EXPECT_THAT(out, HasSubstr("unsolvable on a settled board; try --timed"));
    EXPECT_EQ(solveText(onlyByTiming, {"--timed", "--timeout", "600"}), 0);
    EXPECT_THAT(out, HasSubstr("@"));
}

TEST_F(SolveCommand, SaysUnknownWhenOutOfTimeOrLeftToChance)
{
    EXPECT_EQ(solveFile(dataFile("hard.json"), {"--level", "r36", "--timeout", "0.01", "--json"}),
              1);
    EXPECT_THAT(out, HasSubstr(R"("status": "unknown")"));
    EXPECT_EQ(solveText(R"({"goal": {"score": 100}})"), 1);
    EXPECT_THAT(out, HasSubstr("give it a seed"));
}

TEST_F(SolveCommand, GoesOnPastALevelWithErrors)
{
    EXPECT_EQ(solveText(R"({"format": "chainfall-pack", "version": 1, "levels": [
        {"board": ["RR"]}, {"board": ["RR.R.."], "goal": {"clearAll": true}}]})"),
              1);
    EXPECT_THAT(err, HasSubstr("level 1"));
    EXPECT_THAT(out, HasSubstr("c1-d1"));
}

TEST_F(SolveCommand, RefusesBadNumbersByName)
{
    for (const QStringList& options : std::vector<QStringList>{{"--timeout", "soon"},
                                                               {"--timeout", "nan"},
                                                               {"--timeout", "0"},
                                                               {"--threads", "0"},
                                                               {"--memory", "0"},
                                                               {"--max-moves", "-1"}}) {
        EXPECT_EQ(solveText(onlyByTiming, options), 2);
        EXPECT_THAT(err, HasSubstr(options.front().toStdString() + " must be"));
    }
}

} // namespace
} // namespace chainfall::test
