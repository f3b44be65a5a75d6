#include "editor/cli/cli.h"

#include "editor/cli/command.h"

#include <new>

namespace chainfall::cli {
namespace {

std::vector<Command> allCommands()
{
    return {checkCommand(),   solveCommand(),   playCommand(),   traceCommand(), generateCommand(),
            convertCommand(), shareCommand(),   verifyCommand(), rateCommand(),  exercisesCommand(),
            reviewCommand(),  suggestCommand(), botCommand(),    relayCommand(), duelCommand()};
}

QString overview()
{
    constexpr int nameWidth = 12;
    QString text = Cli::tr("Usage: chainfall-cli COMMAND [options]\n\nCommands:\n");
    for (const Command& command : allCommands()) {
        text +=
            QLatin1String("  ") + command.name.leftJustified(nameWidth) + command.summary + u'\n';
    }
    return text
           + Cli::tr("\n\"chainfall-cli COMMAND --help\" lists a command's options; --version "
                     "prints the version.\n"
                     "Exit status: 0 fine, 1 the answer is no, 2 bad usage or an unreadable file.");
}

QString helpFor(const Command& command)
{
    constexpr int optionWidth = 22;
    QString text = Cli::tr("Usage: chainfall-cli %1 %2\n\n%3\n\nOptions:")
                       .arg(command.name, command.usage, command.summary);
    for (const QCommandLineOption& option : command.options) {
        const QString name = option.names().constFirst();
        const QString flag =
            QString(name.size() == 1 ? 1 : 2, u'-') + name + u' ' + option.valueName();
        text += QLatin1String("\n  ") + flag.leftJustified(optionWidth) + option.description();
    }
    return text;
}

Status runCommand(const Command& command, const QStringList& arguments, const Console& console)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{QStringLiteral("h"), QStringLiteral("help")}));
    try {
        // The parser skips its first argument, which here is the command's name.
        if (!parser.parse(arguments)) {
            throw UsageError{parser.errorText()};
        }
        if (parser.isSet(QStringLiteral("help"))) {
            console.print(helpFor(command));
            return Status::Fine;
        }
        return command.run(Call(parser, console));
    } catch (const UsageError& error) {
        console.complain(QStringLiteral("chainfall-cli %1: %2").arg(command.name, error.cause));
        console.complain(Cli::tr("Usage: chainfall-cli %1 %2").arg(command.name, command.usage));
        return Status::BadInput;
    } catch (const Refusal& refusal) {
        return refusal.status;
    }
}

Status dispatch(const QStringList& arguments, const Console& console)
{
    const QString first = arguments.value(0);
    if (first == QLatin1String("--help") || first == QLatin1String("-h")
        || first == QLatin1String("help")) {
        console.print(overview());
        return Status::Fine;
    }
    if (first == QLatin1String("--version") || first == QLatin1String("-v")) {
        console.print(QStringLiteral("chainfall-cli " CHAINFALL_VERSION));
        return Status::Fine;
    }
    for (const Command& command : allCommands()) {
        if (command.name == first) {
            return runCommand(command, arguments, console);
        }
    }
    if (!first.isEmpty()) {
        console.complain(Cli::tr("chainfall-cli: unknown command \"%1\"").arg(first));
    }
    console.complain(overview());
    return Status::BadInput;
}

} // namespace

int run(const QStringList& arguments, std::ostream& out, std::ostream& err)
{
    // These two are not translated, since that takes memory.
    try {
        return static_cast<int>(dispatch(arguments, {out, err}));
    } catch (const std::bad_alloc&) {
        err << "chainfall-cli: out of memory" << std::endl;
    } catch (const std::exception& error) {
        err << "chainfall-cli: " << error.what() << std::endl;
    }
    return static_cast<int>(Status::BadInput);
}

} // namespace chainfall::cli
