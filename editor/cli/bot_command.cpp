#include "editor/cli/command.h"
#include "formats/json/writer.h"
#include "solver/bots/report.h"
#include "solver/cascade_bot.h"
#include "solver/insight/stage_trial.h"

namespace chainfall::cli {
namespace {

solver::BotRecord recordInStack(const Call& call, const Level& level, int games)
{
    const int strength =
        call.requiredNumber("strength", {ComputerPlayer::weakest, ComputerPlayer::strongest});
    solver::BotRecord record;
    for (; record.games < games; ++record.games) {
        const Game end = solver::playedByComputer(level, strength, call.seed() + record.games);
        if (end.outcome() == Outcome::Won) {
            record.movesUsed.push_back(end.tally().moves);
        }
    }
    return record;
}

solver::BotRecord recordInCascade(const Call& call, const Level& level, int games)
{
    const int strength = call.requiredNumber("strength", {1, solver::allBots.size()});
    const int mostMoves =
        std::min(level.limits.moves.value_or(ranges::moves.high), solver::CascadeBot::mostMoves);
    return solver::playGames(solver::allBots.at(strength - 1), level,
                             {call.seed(), games, mostMoves}, {.threads = call.threads()});
}

QString jsonOfRecord(const solver::BotRecord& record, const Level& level, int index)
{
    return QString::fromStdString(json::writeInline(json::Object{
        {"level", index + 1},
        {"id", level.id},
        {"games", record.games},
        {"wins", static_cast<int>(record.movesUsed.size())},
        {"movesUsed", json::Array(record.movesUsed.begin(), record.movesUsed.end())}}));
}

QString textOfRecord(const solver::BotRecord& record)
{
    const solver::WinShare won = record.shareWithin(ranges::moves.high);
    return Cli::tr("won %1 of %2 (%3% to %4%)")
        .arg(record.movesUsed.size())
        .arg(record.games)
        .arg(qRound(100 * won.low))
        .arg(qRound(100 * won.high));
}

Status playBots(const Call& call)
{
    const int games = call.requiredNumber("games", {1, 1'000'000});
    const Pack pack = call.pack();
    Status worst = Status::Fine;
    for (const int index : call.chosenLevels(pack)) {
        if (!call.vouchFor(pack, index)) {
            worst = Status::No;
            continue;
        }
        const Level& level = pack.entries[index].level;
        const solver::BotRecord record =
            (level.rules == RuleSet::Stack ? recordInStack : recordInCascade)(call, level, games);
        call.console().print(call.has("json") ? jsonOfRecord(record, level, index)
                                              : placeOfLevel(pack, index) + QLatin1String(": ")
                                                    + textOfRecord(record));
    }
    return worst;
}

} // namespace

Command botCommand()
{
    return {
        .name = QStringLiteral("bot"),
        .usage = QStringLiteral("FILE [--level L] --strength N --games N [--seed N] [--json]"),
        .summary = Cli::tr("Let a computer player play each level, and count its wins"),
        .options = {levelOption(),
                    {QStringLiteral("strength"),
                     Cli::tr("Cascade: 1 random, 2 greedy, 3 planner. Stack: 1 to 5."),
                     QStringLiteral("N")},
                    {QStringLiteral("games"), Cli::tr("How many games to play of each level."),
                     QStringLiteral("N")},
                    {QStringLiteral("seed"), Cli::tr("The seed of the first game. Default: 1."),
                     QStringLiteral("N")},
                    threadsOption(),
                    jsonOption()},
        .run = playBots,
    };
}

} // namespace chainfall::cli
