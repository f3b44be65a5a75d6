#include "editor/cli/command.h"
#include "formats/fault_text.h"
#include "formats/json/writer.h"
#include "formats/level/shaped_keys.h"
#include "model/position.h"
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

void addCascadeKeys(json::Object& object, const Game& game)
{
    const Level position = levelFromPosition(game);
    for (const char* path : {"board", "powers", "locks", "jelly"}) {
        object.push_back({path, writeShapedKey(*findKey(path), position)});
    }
    json::Array swaps;
    for (const Swap swap : game.isOver() ? std::vector<Swap>() : game.acceptedSwaps()) {
        swaps.emplace_back(textOf(swap));
    }
    object.push_back({"acorns", game.tally().cleared[Color::Acorn]});
    object.push_back({"swaps", std::move(swaps)});
}

void printAsJson(std::ostream& out, const Game& game)
{
    json::Object object{{"result", std::string(wordFor(game.outcome()))},
                        {"score", game.tally().score}};
    if (game.level().rules == RuleSet::Cascade) {
        addCascadeKeys(object, game);
    } else {
        const std::vector<std::string> rows = game.picture();
        object.push_back({"board", json::Array(rows.begin(), rows.end())});
    }
    out << json::writeInline(std::move(object)) << '\n';
}

void printAsText(std::ostream& out, const Game& game)
{
    out << wordFor(game.outcome()) << "\nscore " << game.tally().score << '\n';
    for (const std::string& row : game.picture()) {
        out << row << '\n';
    }
}

Status play(const Call& call)
{
    return forEachGame(call, [&](const Game& start, const Moves& moves) {
        const Game end = playOut(start, moves);
        (call.has("json") ? printAsJson : printAsText)(call.console().out, end);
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
        .usage = QStringLiteral("FILE --level L --moves MOVES [--json]"),
        .summary = Cli::tr("Play moves, and print won, lost or open, the score and the board"),
        .options = {levelOption(), movesOption(), jsonOption()},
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
