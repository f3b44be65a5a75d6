#include "editor/cli/command.h"
#include "formats/replay/replay_file.h"

namespace chainfall::cli {
namespace {

QString endingText(const ReplayResult& result)
{
    const bool isDuel = result.players.size() > 1;
    switch (result.ending) {
    case Ending::Won:
        return isDuel ? Cli::tr("won by player 1") : Cli::tr("won");
    case Ending::Lost:
        return isDuel ? Cli::tr("won by player 2") : Cli::tr("lost");
    case Ending::Draw:
        return Cli::tr("drawn");
    case Ending::GivenUp:
        break;
    }
    return Cli::tr("unfinished");
}

QString resultText(const ReplayResult& result)
{
    QStringList parts{Cli::tr("%1 at tick %2").arg(endingText(result)).arg(result.ticks)};
    for (const PlayerResult& player : result.players) {
        parts.append(Cli::tr("score %1, best chain %2, best combo %3")
                         .arg(player.score)
                         .arg(player.bestChain)
                         .arg(player.bestCombo));
    }
    return parts.join(QStringLiteral("; "));
}

Status verifyFile(const QString& path, const Console& console)
{
    const LoadedReplay loaded = loadReplay(path);
    for (const QString& message : messagesOf(loaded, path)) {
        console.complain(message);
    }
    if (!loaded.replay) {
        return Status::BadInput;
    }
    const ReplayResult& recorded = loaded.replay->result;
    const ReplayResult replayed = replayedResult(*loaded.replay);
    if (replayed == recorded) {
        console.print(Cli::tr("%1: ok (%2)").arg(path, resultText(recorded)));
        return Status::Fine;
    }
    console.print(Cli::tr("%1: the moves do not give the recorded result").arg(path));
    console.print(Cli::tr("  recorded: %1").arg(resultText(recorded)));
    console.print(Cli::tr("  replayed: %1").arg(resultText(replayed)));
    return Status::No;
}

Status verify(const Call& call)
{
    if (call.files().isEmpty()) {
        throw UsageError{Cli::tr("name at least one replay")};
    }
    Status worst = Status::Fine;
    for (const QString& path : call.files()) {
        worst = std::max(worst, verifyFile(path, call.console()));
    }
    return worst;
}

} // namespace

Command verifyCommand()
{
    return {
        .name = QStringLiteral("verify"),
        .usage = QStringLiteral("REPLAY..."),
        .summary = Cli::tr("Replay recorded games, and confirm their results"),
        .options = {},
        .run = verify,
    };
}

} // namespace chainfall::cli
