#include "editor/cli/command.h"
#include "solver/suggest.h"

#include <QRegularExpression>

namespace chainfall::cli {
namespace {

void readWant(const Call& call, solver::Request& request)
{
    // In the order of `Want`. Any other word must name a technique.
    const QStringList words =
        QStringLiteral("colors solvable unique harder easier simpler chain").split(u' ');
    const QString word = call.text("want").toLower();
    if (words.contains(word)) {
        request.want = static_cast<solver::Want>(words.indexOf(word));
    } else if (const auto technique = solver::techniqueNamed(word.toStdString())) {
        request.want = solver::Want::Technique;
        request.technique = *technique;
    } else {
        throw UsageError{Cli::tr(R"(--want must be %1, or a tag that "rate" gives, not "%2")")
                             .arg(words.join(QLatin1String(", ")), call.text("want"))};
    }
}

CellSet cellsToKeep(const Call& call, const Level& level)
{
    CellSet cells;
    for (const QString& name : call.text("keep").split(QRegularExpression(QStringLiteral("[,\\s]")),
                                                       Qt::SkipEmptyParts)) {
        const std::optional<Cell> cell = cellNamed(name.toStdString());
        if (!cell || !playAreaOf(level).contains(*cell)) {
            throw UsageError{Cli::tr("--keep: \"%1\" is no cell of the board").arg(name)};
        }
        cells.insert(*cell);
    }
    return cells;
}

solver::Request requestOf(const Call& call)
{
    constexpr Range moves{1, 20};
    constexpr Range count{1, 1000};
    solver::Request request{.moves = call.number("moves", moves),
                            .keepsSolution = call.has("keep-solution"),
                            .seed = call.seed()};
    request.count = call.number("count", count).value_or(request.count);
    readWant(call, request);
    return request;
}

QString whyNone(const solver::Suggestions& found)
{
    QString reason = QLatin1String(reasonOf(found.shortfall));
    if (found.shortfall != solver::Suggestions::Shortfall::NotFound) {
        return reason;
    }
    return reason + u' '
           + Cli::tr("It tried %1 small changes and %2 new colourings.")
                 .arg(found.tweaksTried)
                 .arg(found.coloringsTried);
}

Status suggestVariants(const Call& call)
{
    using namespace std::chrono_literals;
    solver::Request request = requestOf(call);
    const solver::Budget budget{.time = call.timeout().value_or(10s), .threads = call.threads()};
    call.output(); // It must be there before any work is done.
    const Pack pack = call.pack();
    call.protectInput();
    const std::vector<int> chosen = call.chosenLevels(pack);
    if (chosen.size() != 1) {
        throw UsageError{Cli::tr("name one level with --level")};
    }
    if (!call.vouchFor(pack, chosen.front())) {
        return Status::No;
    }
    const Level& level = pack.entries[chosen.front()].level;
    request.pinned = cellsToKeep(call, level);
    const solver::Suggestions found = solver::suggest(level, request, budget);
    if (found.variants.empty()) {
        call.console().complain(placeOfLevel(pack, chosen.front()) + QLatin1String(": ")
                                + whyNone(found));
        return Status::No;
    }
    Pack variants;
    for (const solver::Variant& variant : found.variants) {
        variants.entries.push_back({variant.level});
        variants.entries.back().level.id.clear();
    }
    call.deliver(variants);
    return Status::Fine;
}

} // namespace

Command suggestCommand()
{
    const auto option = [](const char* name, const QString& description, const char* value) {
        return QCommandLineOption(QLatin1String(name), description, QLatin1String(value));
    };
    return {
        .name = QStringLiteral("suggest"),
        .usage = QStringLiteral("FILE [--level L] --want W [--moves N] [--keep CELLS] "
                                "[--keep-solution] [--count N] [--timeout S] [--seed N] -o OUT"),
        .summary = Cli::tr("Write a pack of proved variants of one level, the best first"),
        .options =
            {
                levelOption(),
                option(
                    "want",
                    Cli::tr("colors, solvable, unique, harder, easier, simpler, chain, or a tag."),
                    "W"),
                option("moves", Cli::tr("The moves that each variant needs."), "N"),
                option("keep", Cli::tr("Cells that must not change, such as a1,b1."), "CELLS"),
                option("keep-solution", Cli::tr("The stored solution stays a shortest one."), ""),
                option("count", Cli::tr("At most so many variants. Default: 4."), "N"),
                option("timeout",
                       Cli::tr("Write what there is after so many seconds. Default: 10."), "S"),
                option("seed", Cli::tr("Another seed gives other variants. Default: 1."), "N"),
                threadsOption(),
                outputOption(),
            },
        .run = suggestVariants,
    };
}

} // namespace chainfall::cli
