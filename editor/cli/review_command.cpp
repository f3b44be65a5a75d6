#include "editor/cli/command.h"
#include "formats/json/writer.h"
#include "formats/replay/replay_file.h"
#include "solver/review.h"

#include <QElapsedTimer>

namespace chainfall::cli {
namespace {

using solver::Chance;

Replay replayToReview(const Call& call)
{
    Replay replay = call.replay();
    const QString path = call.files().constFirst();
    call.protectInput();
    if (!solver::canBeReviewed(replay)) {
        call.console().complain(Cli::tr("%1: only Stack games can be reviewed").arg(path));
        throw Refusal{Status::No};
    }
    if (!verifies(replay)) {
        call.console().complain(Cli::tr("%1: the moves do not give the recorded result").arg(path));
        throw Refusal{Status::No};
    }
    return replay;
}

const char* wordOfKind(const Chance& chance)
{
    return std::array{"chain", "combo", "break"}.at(static_cast<std::size_t>(chance.kind));
}

Level puzzleOfChance(const Chance& chance)
{
    Level level = chance.exercise.level;
    level.id = "tick-" + std::to_string(chance.tick);
    level.title = Cli::tr("Tick %1").arg(chance.tick).toStdString();
    return level;
}

QString lineForChance(const Call& call, const Chance& chance, int number)
{
    const Level level = puzzleOfChance(chance);
    if (call.has("json")) {
        return QString::fromStdString(
            json::writeInline(json::Object{{"level", number},
                                           {"id", level.id},
                                           {"tick", chance.tick},
                                           {"kind", wordOfKind(chance)},
                                           {"size", chance.size},
                                           {"made", chance.made},
                                           {"moves", swapCount(level.solution)},
                                           {"solution", textOf(level.solution)}}));
    }
    return Cli::tr("tick %1: %2 of %3 by %4; the player made %5")
        .arg(QString::number(chance.tick), QLatin1String(wordOfKind(chance)),
             QString::number(chance.size), QString::fromStdString(textOf(level.solution)),
             QString::number(chance.made));
}

Status reviewReplay(const Call& call)
{
    constexpr int millisecondsForReport = 3000;
    const Replay replay = replayToReview(call);
    const int player =
        call.number("player", {1, static_cast<int>(replay.result.players.size())}).value_or(1);
    QElapsedTimer silence;
    silence.start();
    const std::vector<Chance> chances =
        solver::missedChances(replay, player - 1, {}, [&](int percent) {
            if (silence.hasExpired(millisecondsForReport)) {
                call.console().complain(QStringLiteral("%1%").arg(percent));
                silence.restart();
            }
        });
    Pack pack{.info = {.title = Cli::tr("Missed Chances").toStdString()}, .entries = {}};
    for (const Chance& chance : chances) {
        pack.entries.push_back({puzzleOfChance(chance)});
        if (!call.has("o") || !call.writesToConsole()) {
            call.console().print(
                lineForChance(call, chance, static_cast<int>(pack.entries.size())));
        }
    }
    if (chances.empty()) {
        call.console().complain(Cli::tr("no missed chance was found"));
    } else if (call.has("o")) {
        call.deliver(pack);
    }
    return Status::Fine;
}

} // namespace

Command reviewCommand()
{
    return {
        .name = QStringLiteral("review"),
        .usage = QStringLiteral("REPLAY [--player N] [--json] [-o PACK]"),
        .summary = Cli::tr("Find the chances that a player missed, and make puzzles of them"),
        .options = {{QStringLiteral("player"), Cli::tr("In Versus: 1 or 2. Default: 1."),
                     QStringLiteral("N")},
                    {QStringLiteral("json"), Cli::tr("Print one JSON object for each chance.")},
                    outputOption()},
        .run = reviewReplay,
    };
}

} // namespace chainfall::cli
