#include "editor/cli/command.h"
#include "formats/fault_text.h"
#include "model/script.h"
#include "model/trace.h"

namespace chainfall::cli {
namespace {

QCommandLineOption movesOption()
{
    return {QStringLiteral("moves"),
            Cli::tr("Such as \"c1-d1 b2-c2@120 raise@200\". Default: the stored solution."),
            QStringLiteral("MOVES")};
}

Moves movesFor(const Call& call, const Level& level)
{
    if (!call.has("moves")) {
        return level.solution;
    }
    const ParsedMoves parsed = parseMoves(call.text("moves").toStdString());
    if (parsed.error) {
        throw UsageError{QLatin1String("--moves: ") + causeOf(*parsed.error)};
    }
    for (const Move& move : parsed.moves) {
        if (move.swap && !fitsBoard(level, *move.swap)) {
            call.console().complain(Cli::tr("--moves: warning: this board has no such swap as %1")
                                        .arg(QString::fromStdString(textOf(*move.swap))));
        }
    }
    return parsed.moves;
}

/// Runs `play` on each chosen level that has no errors.
template <typename Play>
Status forEachGame(const Call& call, Play play)
{
    const Pack pack = call.pack();
    Status worst = Status::Fine;
    for (const int index : call.chosenLevels(pack)) {
        const Level& level = pack.entries[index].level;
        worst =
            std::max(worst, call.vouchFor(pack, index) ? play(Game(level), movesFor(call, level))
                                                       : Status::No);
    }
    return worst;
}

Status play(const Call& call)
{
    return forEachGame(call, [&](const Game& start, const Moves& moves) {
        const Game end = playOut(start, moves);
        std::ostream& out = call.console().out;
        out << wordFor(end.outcome()) << "\nscore " << end.tally().score << '\n';
        for (const std::string& row : end.picture()) {
            out << row << '\n';
        }
        return end.outcome() == Outcome::Won ? Status::Fine : Status::No;
    });
}

Status trace(const Call& call)
{
    const int ticks = call.requiredNumber("ticks", ranges::duration);
    return forEachGame(call, [&](const Game& start, const Moves& moves) {
        writeTrace(call.console().out, start, moves, ticks);
        return Status::Fine;
    });
}

} // namespace

Command playCommand()
{
    return {
        .name = QStringLiteral("play"),
        .usage = QStringLiteral("FILE --level L --moves MOVES"),
        .summary = Cli::tr("Play moves, and print won, lost or open, the score and the board"),
        .options = {levelOption(), movesOption()},
        .run = play,
    };
}

Command traceCommand()
{
    return {
        .name = QStringLiteral("trace"),
        .usage = QStringLiteral("FILE --level L --moves MOVES --ticks N"),
        .summary = Cli::tr("Play moves, and print every event"),
        .options = {levelOption(),
                    movesOption(),
                    {QStringLiteral("ticks"), Cli::tr("How many ticks to run, at 60 a second."),
                     QStringLiteral("N")}},
        .run = trace,
    };
}

} // namespace chainfall::cli
