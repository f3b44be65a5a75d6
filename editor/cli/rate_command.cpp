#include "editor/cli/command.h"
#include "formats/json/writer.h"
#include "solver/difficulty.h"
#include "solver/rating.h"
#include "solver/technique.h"

namespace chainfall::cli {
namespace {

struct Rated {
    int moves = 0;
    int ways = 0;
    bool mayHaveMoreWays = false;
    int difficulty = 0;
    int rating = 0;
    QStringList tags = {};
};

Rated ratingOfSolved(const Game& game, const solver::Result& solved)
{
    const std::vector<solver::WalkedMove> walk =
        solver::walkThrough(game, solved.solutions.front());
    Rated rated{swapCount(solved.solutions.front()), solver::waysAmong(solved.solutions),
                solved.count != solved.solutions.size(), solver::difficultyOf(game, solved),
                solver::effortOf(walk).rating()};
    for (const solver::Technique technique : solver::techniquesOf(walk)) {
        rated.tags << QString::fromStdString(std::string(wordOf(technique)));
    }
    return rated;
}

void addRating(json::Object& line, const Rated& rated)
{
    json::Array tags;
    for (const QString& tag : rated.tags) {
        tags.emplace_back(tag.toStdString());
    }
    line.push_back({"moves", rated.moves});
    line.push_back({rated.mayHaveMoreWays ? "waysAtLeast" : "ways", rated.ways});
    line.push_back({"difficulty", rated.difficulty});
    line.push_back({"rating", rated.rating});
    line.push_back({"tags", std::move(tags)});
}

QString textOfRating(const Rated& rated)
{
    const QString ways = rated.mayHaveMoreWays ? Cli::tr("at least %n way(s)", nullptr, rated.ways)
                                               : Cli::tr("%n way(s)", nullptr, rated.ways);
    return Cli::tr("%n move(s), %1, difficulty %2, rating %3", nullptr, rated.moves)
               .arg(ways, QString::number(rated.difficulty), QString::number(rated.rating))
           + (rated.tags.isEmpty() ? QString() : QLatin1String(": ") + rated.tags.join(u' '));
}

Status rateLevels(const Call& call)
{
    constexpr int mostListed = 100'000;
    const solver::Options options{.count = true,
                                  .mostListed = mostListed,
                                  .budget = {.time = call.timeout(), .threads = call.threads()}};
    const Pack pack = call.pack();
    Status worst = Status::Fine;
    for (const int index : call.chosenLevels(pack)) {
        if (!call.vouchFor(pack, index)) {
            worst = Status::No;
            continue;
        }
        const Game game(pack.entries[index].level);
        const solver::Result result = solver::solve(game, options);
        json::Object line{
            {"level", index + 1}, {"id", game.level().id}, {"status", statusWordOf(result)}};
        QString text = Cli::tr("not rated: it is %1 to the exact search")
                           .arg(QLatin1String(statusWordOf(result)));
        if (result.status == solver::Status::Solved) {
            const Rated rated = ratingOfSolved(game, result);
            addRating(line, rated);
            text = textOfRating(rated);
        } else {
            worst = Status::No;
        }
        call.console().print(call.has("json")
                                 ? QString::fromStdString(json::writeInline(line))
                                 : placeOfLevel(pack, index) + QLatin1String(": ") + text);
    }
    return worst;
}

} // namespace

Command rateCommand()
{
    return {
        .name = QStringLiteral("rate"),
        .usage = QStringLiteral("FILE [--level L] [--timeout S] [--threads N] [--json]"),
        .summary = Cli::tr("Estimate how hard each puzzle is, and name its techniques"),
        .options = {levelOption(),
                    {QStringLiteral("timeout"),
                     Cli::tr("Seconds for each level. Default: no limit."), QStringLiteral("S")},
                    threadsOption(),
                    jsonOption()},
        .run = rateLevels,
    };
}

} // namespace chainfall::cli
