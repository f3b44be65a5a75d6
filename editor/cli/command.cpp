#include "editor/cli/command.h"

#include "formats/fault_text.h"
#include "formats/replay/replay_file.h"

#include <QFileInfo>

#include <numeric>

namespace chainfall::cli {

std::optional<int> Call::number(const char* option, Range range) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const int value = text(option).toInt(&isNumber);
    if (!isNumber || !range.contains(value)) {
        throw UsageError{Cli::tr("--%1 must be %2, not \"%3\"")
                             .arg(QLatin1String(option), textOf(range), text(option))};
    }
    return value;
}

int Call::requiredNumber(const char* option, Range range) const
{
    if (const auto value = number(option, range)) {
        return *value;
    }
    throw UsageError{Cli::tr("--%1 is missing").arg(QLatin1String(option))};
}

Seed Call::seed() const
{
    if (!has("seed")) {
        return 1;
    }
    bool isNumber = false;
    const Seed seed = text("seed").toULongLong(&isNumber);
    if (!isNumber) {
        throw UsageError{
            Cli::tr("--seed must be a whole number from 0, not \"%1\"").arg(text("seed"))};
    }
    return seed;
}

int Call::threads() const
{
    constexpr Range allowed{1, 256};
    return number("threads", allowed).value_or(0);
}

QString Call::output() const
{
    if (text("o").isEmpty()) {
        throw UsageError{Cli::tr("-o is missing")};
    }
    return text("o");
}

std::optional<std::chrono::milliseconds> Call::timeout() const
{
    if (!has("timeout")) {
        return std::nullopt;
    }
    constexpr int longest = 1'000'000;
    const double seconds = text("timeout").toDouble();
    if (!(seconds > 0 && seconds <= longest)) {
        throw UsageError{Cli::tr("--timeout must be more than 0 and at most %1 seconds, not \"%2\"")
                             .arg(QString::number(longest), text("timeout"))};
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

void Call::deliver(const Pack& pack) const
{
    if (writesToConsole()) {
        console_.out << writePack(pack).toStdString() << std::flush;
    } else if (const auto error = savePack(pack, output())) {
        console_.complain(QStringLiteral("%1: %2").arg(output(), *error));
        throw Refusal{Status::BadInput};
    }
}

Pack Call::pack() const
{
    if (files().size() != 1) {
        throw UsageError{Cli::tr("name one file")};
    }
    LoadedPack loaded = loadPack(files().constFirst());
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        console_.complain(diagnostic.text(files()));
    }
    if (!loaded.pack) {
        throw Refusal{Status::BadInput};
    }
    return std::move(*loaded.pack);
}

Replay Call::replay() const
{
    if (files().size() != 1) {
        throw UsageError{Cli::tr("name one replay")};
    }
    LoadedReplay loaded = loadReplay(files().constFirst());
    for (const QString& message : messagesOf(loaded, files().constFirst())) {
        console_.complain(message);
    }
    if (!loaded.replay) {
        throw Refusal{Status::BadInput};
    }
    return std::move(*loaded.replay);
}

bool Call::writesOverInput() const
{
    return has("o") && !writesToConsole() && QFileInfo::exists(output())
           && QFileInfo(files().value(0)) == QFileInfo(output());
}

void Call::protectInput() const
{
    if (writesOverInput()) {
        throw UsageError{Cli::tr("-o names the original, which this command never replaces")};
    }
}

std::vector<int> Call::chosenLevels(const Pack& pack) const
{
    return chosenLevels(pack, files().constFirst());
}

std::vector<int> Call::chosenLevels(const Pack& pack, const QString& path) const
{
    if (!has("level")) {
        std::vector<int> all(pack.entries.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    if (const auto index = findLevel(pack, text("level"))) {
        return {*index};
    }
    const int count = static_cast<int>(pack.entries.size());
    throw UsageError{Cli::tr("%1 has no level \"%2\"; it has %n level(s)", nullptr, count)
                         .arg(path, text("level"))};
}

bool Call::vouchFor(const Pack& pack, int index) const
{
    const PackEntry& entry = pack.entries[index];
    for (const Diagnostic& diagnostic : entry.diagnostics) {
        console_.complain(diagnostic.text({files().constFirst(), placeOfLevel(pack, index)}));
    }
    return !entry.isBroken();
}

void refuseWithoutNetwork(const Console& console)
{
    console.complain(Cli::tr("chainfall-cli: this copy was built without Qt WebSockets"));
    throw Refusal{Status::BadInput};
}

const char* statusWordOf(const solver::Result& result)
{
    if (result.status == solver::Status::Unknown) {
        return "unknown";
    }
    return result.status == solver::Status::Solved ? "solved" : "unsolvable";
}

QCommandLineOption levelOption()
{
    return {QStringLiteral("level"),
            Cli::tr("A level's id, or its position from 1. Default: every level."),
            QStringLiteral("L")};
}

QCommandLineOption outputOption()
{
    return {{QStringLiteral("o"), QStringLiteral("output")},
            Cli::tr("The file to write, or - for standard output."),
            QStringLiteral("OUT")};
}

QCommandLineOption jsonOption()
{
    return {QStringLiteral("json"), Cli::tr("Print one JSON object for each level.")};
}

QCommandLineOption threadsOption()
{
    return {QStringLiteral("threads"), Cli::tr("Default: one for each core."), QStringLiteral("N")};
}

} // namespace chainfall::cli
