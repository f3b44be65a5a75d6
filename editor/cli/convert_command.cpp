#include "editor/cli/command.h"
#include "formats/files.h"
#include "formats/peers/export.h"
#include "model/sparring.h"
#include "solver/any_win.h"

namespace chainfall::cli {
namespace {

PackFormat targetFormat(const Call& call)
{
    const QString word = call.text("to").toLower();
    if (!call.has("to") || word == QLatin1String("chainfall")) {
        return PackFormat::Chainfall;
    }
    if (word == QLatin1String("panel-attack")) {
        return PackFormat::PanelAttack;
    }
    if (word == QLatin1String("block-attack")) {
        return PackFormat::BlockAttack;
    }
    throw UsageError{Cli::tr("--to must be chainfall, panel-attack or block-attack, not \"%1\"")
                         .arg(call.text("to"))};
}

/// A change of format loses something either way, so only a pack may be tidied in place.
void protectOriginal(const Call& call, PackFormat target)
{
    if (call.writesOverInput()
        && (target != PackFormat::Chainfall || call.has("player")
            || loadPack(call.files().constFirst()).isImported())) {
        throw UsageError{Cli::tr("-o names the original, which a conversion never replaces")};
    }
}

void refuseOnFailure(const Call& call, const QString& path, const std::optional<QString>& failure)
{
    if (failure) {
        call.console().complain(Cli::tr("%1: it cannot be written: %2").arg(path, *failure));
        throw Refusal{Status::BadInput};
    }
}

void deliverPack(const Call& call, const Pack& pack)
{
    if (call.writesToConsole()) {
        call.console().out << writePack(pack).toStdString();
    } else {
        refuseOnFailure(call, call.output(), savePack(pack, call.output()));
    }
}

void deliverExport(const Call& call, const Exported& exported)
{
    for (const QString& loss : exported.losses) {
        call.console().complain(Diagnostic::warning({}, loss).text(call.files()));
    }
    if (exported.levels == 0) {
        const QString cause = Cli::tr("no level can be carried over, so nothing was written");
        call.console().complain(Diagnostic::error({}, cause).text(call.files()));
        throw Refusal{Status::No};
    }
    if (call.writesToConsole()) {
        call.console().out << exported.bytes.toStdString();
        return;
    }
    const std::vector<ExportFile> files = filesOf(exported, call.output());
    for (const ExportFile& file : files) {
        refuseOnFailure(call, file.path, saveOverPack(file.path, file.bytes));
        if (files.size() > 1) {
            call.console().complain(Cli::tr("%1: written").arg(file.path));
        }
    }
}

/// A pack of the stage in which one side of a Versus replay attacks.
Pack stageOfReplay(const Call& call, int player)
{
    const Replay replay = call.replay();
    const QString path = call.files().constFirst();
    std::optional<Level> stage = stageAgainst(replay, player - 1);
    if (!stage) {
        call.console().complain(
            Cli::tr("%1: this is no Versus round in which player %2 sent garbage")
                .arg(path, QString::number(player)));
        throw Refusal{Status::No};
    }
    stage->title = replay.title;
    return {{.title = stage->title}, {{*stage}}};
}

Status convertFile(const Call& call)
{
    const PackFormat target = targetFormat(call);
    call.output(); // It is asked for before any work.
    const std::optional<int> player = call.number("player", {1, 2});
    const Pack pack = player ? stageOfReplay(call, *player) : call.pack();
    protectOriginal(call, target);
    Status status = Status::Fine;
    for (int index = 0; index < std::ssize(pack.entries); ++index) {
        status = call.vouchFor(pack, index) ? status : Status::No;
    }
    if (target == PackFormat::Chainfall) {
        deliverPack(call, pack);
    } else {
        deliverExport(call, exportPack(pack, target, solver::quickWinFinder()));
    }
    return status;
}

} // namespace

Command convertCommand()
{
    return {
        .name = QStringLiteral("convert"),
        .usage =
            QStringLiteral("FILE -o OUT [--to chainfall|panel-attack|block-attack] [--player N]"),
        .summary = Cli::tr("Write levels in another format, and name whatever it cannot hold"),
        .options = {outputOption(),
                    {QStringLiteral("to"),
                     Cli::tr("chainfall, panel-attack or block-attack. Default: chainfall."),
                     QStringLiteral("FORMAT")},
                    {QStringLiteral("player"),
                     Cli::tr("FILE is a Versus replay: make a stage of this player's attacks."),
                     QStringLiteral("N")}},
        .run = convertFile,
    };
}

} // namespace chainfall::cli
