#include "editor/cli/command.h"
#include "formats/files.h"
#include "formats/peers/export.h"

#include <QFileInfo>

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

bool writesToConsole(const Call& call)
{
    return call.text("o") == QLatin1String("-");
}

/// A change of format loses something either way, so only a pack may be tidied in place.
void protectOriginal(const Call& call, PackFormat target)
{
    const QString source = call.files().constFirst();
    if (!writesToConsole(call) && QFileInfo(source) == QFileInfo(call.text("o"))
        && (target != PackFormat::Chainfall || loadPack(source).isImported())) {
        throw UsageError{Cli::tr("-o names the original, which a conversion never replaces")};
    }
}

void refuseOnFailure(const Call& call, const std::optional<QString>& failure)
{
    if (failure) {
        call.console().complain(
            Cli::tr("%1: it cannot be written: %2").arg(call.text("o"), *failure));
        throw Refusal{Status::BadInput};
    }
}

void deliverPack(const Call& call, const Pack& pack)
{
    if (writesToConsole(call)) {
        call.console().out << writePack(pack).toStdString();
    } else {
        refuseOnFailure(call, savePack(pack, call.text("o")));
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
    if (writesToConsole(call)) {
        call.console().out << exported.bytes.toStdString();
    } else {
        refuseOnFailure(call, saveOverPack(call.text("o"), exported.bytes));
    }
}

Status convertFile(const Call& call)
{
    const PackFormat target = targetFormat(call);
    if (call.text("o").isEmpty()) {
        throw UsageError{Cli::tr("-o is missing")};
    }
    const Pack pack = call.pack();
    protectOriginal(call, target);
    Status status = Status::Fine;
    for (int index = 0; index < std::ssize(pack.entries); ++index) {
        status = call.vouchFor(pack, index) ? status : Status::No;
    }
    if (target == PackFormat::Chainfall) {
        deliverPack(call, pack);
    } else {
        deliverExport(call, exportPack(pack, target));
    }
    return status;
}

} // namespace

Command convertCommand()
{
    return {
        .name = QStringLiteral("convert"),
        .usage = QStringLiteral("FILE -o OUT [--to chainfall|panel-attack|block-attack]"),
        .summary = Cli::tr("Write levels in another format, and name whatever it cannot hold"),
        .options = {{{QStringLiteral("o"), QStringLiteral("output")},
                     Cli::tr("The file to write, or - for standard output."),
                     QStringLiteral("OUT")},
                    {QStringLiteral("to"),
                     Cli::tr("chainfall, panel-attack or block-attack. Default: chainfall."),
                     QStringLiteral("FORMAT")}},
        .run = convertFile,
    };
}

} // namespace chainfall::cli
