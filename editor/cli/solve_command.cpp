#include "editor/cli/command.h"
#include "formats/json/writer.h"
#include "formats/play_warnings.h"
#include "solver/insight/slack.h"
#include "solver/timed.h"

#include <QElapsedTimer>

namespace chainfall::cli {
namespace {

solver::Options solverOptionsOf(const Call& call)
{
    constexpr Range megabytes{1, 65'536};
    solver::Options options{.maxMoves = call.number("max-moves", ranges::moves),
                            .count = call.has("count")};
    options.budget.time = call.timeout();
    options.budget.threads = call.threads();
    if (const auto memory = call.number("memory", megabytes)) {
        options.budget.memoryBytes = static_cast<std::size_t>(*memory) << 20;
    }
    return options;
}

/// Says how far a search has come, every few seconds.
std::function<void(const solver::Progress&)> progressReporter(const Call& call,
                                                              const QString& place)
{
    constexpr int millisecondsBetweenReports = 5000;
    QElapsedTimer timer;
    timer.start();
    return [&call, place, timer](const solver::Progress& progress) mutable {
        if (timer.hasExpired(millisecondsBetweenReports)) {
            timer.restart();
            call.console().complain(
                Cli::tr("%1: trying %n move(s), %2 states so far", nullptr, progress.depth)
                    .arg(place, QString::number(progress.states)));
        }
    };
}

/// A level that can be won on a settled board gets its shortest solution, also with --timed.
solver::Result solveWithTiming(const Game& game, solver::Options options)
{
    using namespace std::chrono_literals;
    const std::chrono::milliseconds time = options.budget.time.value_or(10s);
    QElapsedTimer timer;
    timer.start();
    options.budget.time = time / 10;
    solver::Result settled = solver::solve(game, options);
    if (settled.status == solver::Status::Solved || settled.doubt == solver::Doubt::DependsOnChance
        || solver::provesLoss(game, settled)) {
        return settled;
    }
    options.budget.time = time - std::chrono::milliseconds(timer.elapsed());
    solver::Result timed = solver::solveTimed(game, options);
    timed.states += settled.states;
    if (timed.status == solver::Status::Solved) {
        options.budget.time = std::clamp<std::chrono::milliseconds>(
            time - std::chrono::milliseconds(timer.elapsed()), 0ms, 2s);
        timed.solutions = {solver::mostForgivingWin(game, timed.solutions.front(), options)};
    }
    return timed;
}

QString jsonLineOf(const solver::Result& result, int index, const Level& level)
{
    const bool isSolved = result.status == solver::Status::Solved;
    const Moves moves = isSolved ? result.solutions.front() : Moves{};
    const auto number = [](std::uint64_t value) { return json::Number{std::to_string(value)}; };
    json::Object line{{"level", index + 1},
                      {"id", level.id},
                      {"status", statusWordOf(result)},
                      {"moves", isSolved ? swapCount(moves) : json::Value()},
                      {"solution", isSolved ? textOf(moves) : json::Value()},
                      {"solutions", result.count ? number(*result.count) : json::Value()},
                      {"states", number(result.states)}};
    std::erase_if(line, [](const json::Member& member) { return member.value.isNull(); });
    return QString::fromStdString(json::writeInline(line));
}

QString solvedText(const solver::Result& result)
{
    const Moves& moves = result.solutions.front();
    QString text = Cli::tr("solved in %n move(s)", nullptr, swapCount(moves));
    if (result.count) {
        text += *result.count == 1 ? Cli::tr(", in one way")
                                   : Cli::tr(", in %1 ways").arg(*result.count);
    }
    return moves.empty() ? text
                         : text + QLatin1String(": ") + QString::fromStdString(textOf(moves));
}

QString unknownText(const solver::Result& result, const Level& level)
{
    if (result.doubt == solver::Doubt::DependsOnChance) {
        return Cli::tr("unknown: the level has something random in it; give it a seed");
    }
    if (result.doubt == solver::Doubt::OutOfMemory) {
        return Cli::tr("unknown: out of memory");
    }
    if (result.doubt == solver::Doubt::NeedsTiming && result.fewestMoves > 0) {
        return Cli::tr("unknown: the shortest win lets the board settle first; try --timed");
    }
    if (result.doubt == solver::Doubt::NeedsTiming) {
        return Cli::tr("unknown: no win without waiting or timing; try --timed");
    }
    if (result.fewestMoves > 1 && level.swaps == Swaps::Live) {
        return Cli::tr("unknown: gave up; it needs at least %1 moves on a settled board")
            .arg(result.fewestMoves);
    }
    if (result.fewestMoves > 1) {
        return Cli::tr("unknown: gave up; it needs at least %1 moves").arg(result.fewestMoves);
    }
    return Cli::tr("unknown: gave up");
}

QString plainTextOf(const solver::Result& result, const Game& game)
{
    if (result.status == solver::Status::Solved) {
        return solvedText(result);
    }
    if (result.status == solver::Status::Unknown) {
        return unknownText(result, game.level());
    }
    if (isEmpty(game.level().goal)) {
        return Cli::tr("unsolvable: the level has no goal");
    }
    if (!solver::provesLoss(game, result)) {
        return Cli::tr("unsolvable on a settled board; try --timed");
    }
    return result.isHopeless ? Cli::tr("unsolvable") : Cli::tr("unsolvable within the limit");
}

Diagnostics warningsFor(const Level& level, const solver::Result& result)
{
    if (const std::optional<EarlyEnd> end = earlyEndOf(level)) {
        return {Diagnostic::warning({}, causeOf(*end))};
    }
    return result.solutions.empty() ? Diagnostics()
                                    : warningsOfWin(level, result.solutions.front());
}

Status solveLevels(const Call& call)
{
    solver::Options options = solverOptionsOf(call);
    const Pack pack = call.pack();
    Status worst = Status::Fine;
    for (const int index : call.chosenLevels(pack)) {
        if (!call.vouchFor(pack, index)) {
            worst = Status::No;
            continue;
        }
        const Game game(pack.entries[index].level);
        const QString place = placeOfLevel(pack, index);
        options.onProgress = progressReporter(call, place);
        const solver::Result result =
            call.has("timed") ? solveWithTiming(game, options) : solver::solve(game, options);
        for (const Diagnostic& warning : warningsFor(game.level(), result)) {
            call.console().complain(warning.text({call.files().constFirst(), place}));
        }
        call.console().print(call.has("json")
                                 ? jsonLineOf(result, index, game.level())
                                 : place + QLatin1String(": ") + plainTextOf(result, game));
        if (result.status != solver::Status::Solved) {
            worst = Status::No;
        }
    }
    return worst;
}

} // namespace

Command solveCommand()
{
    return {
        .name = QStringLiteral("solve"),
        .usage = QStringLiteral("FILE [--level L] [--max-moves N] [--timeout S] [--threads N] "
                                "[--memory MB] [--count] [--timed] [--json]"),
        .summary = Cli::tr("Find the fewest moves that win, or prove that none do"),
        .options = {levelOption(),
                    {QStringLiteral("max-moves"),
                     Cli::tr("Look no further. The level's own limit holds as well."),
                     QStringLiteral("N")},
                    {QStringLiteral("timeout"),
                     Cli::tr("Seconds for each level. Default: no limit, or 10 with --timed."),
                     QStringLiteral("S")},
                    threadsOption(),
                    {QStringLiteral("memory"), Cli::tr("Megabytes for the search. Default: 256."),
                     QStringLiteral("MB")},
                    {QStringLiteral("count"), Cli::tr("Also count the shortest solutions.")},
                    {QStringLiteral("timed"),
                     Cli::tr("Allow swaps while things move. The win need not be the shortest.")},
                    jsonOption()},
        .run = solveLevels,
    };
}

} // namespace chainfall::cli
