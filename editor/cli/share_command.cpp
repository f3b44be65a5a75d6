#include "editor/cli/command.h"
#include "formats/sharing/share_code.h"

namespace chainfall::cli {
namespace {

Status printCodes(const Call& call)
{
    const Pack pack = call.pack();
    const WithSolution solution = call.has("solution") ? WithSolution::Yes : WithSolution::No;
    const bool isBare = call.has("bare");
    Status status = Status::Fine;
    for (const int index : call.chosenLevels(pack)) {
        if (!call.vouchFor(pack, index)) {
            status = Status::No;
            continue;
        }
        const Level& whole = pack.entries[index].level;
        const Level level = isBare ? withoutTexts(whole) : whole;
        if (const auto code = writeShareCode(level, isBare ? "" : pack.info.author, solution)) {
            call.console().print(*code);
        } else {
            call.console().complain(
                Diagnostic::error(placeOfLevel(pack, index), tooLargeForCode()).text(call.files()));
            status = Status::No;
        }
    }
    return status;
}

} // namespace

Command shareCommand()
{
    return {
        .name = QStringLiteral("share"),
        .usage = QStringLiteral("FILE [--level L] [--solution] [--bare]"),
        .summary = Cli::tr("Print a share code for each level"),
        .options = {levelOption(),
                    {QStringLiteral("solution"), Cli::tr("Put the solution in the code.")},
                    {QStringLiteral("bare"), Cli::tr("Leave out the title, author and hint.")}},
        .run = printCodes,
    };
}

} // namespace chainfall::cli
