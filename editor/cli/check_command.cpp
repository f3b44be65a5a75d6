#include "editor/cli/command.h"
#include "formats/json/writer.h"
#include "formats/play_warnings.h"
#include "model/script.h"

namespace chainfall::cli {
namespace {

/// What `check` finds in one file.
class FileCheck {
public:
    FileCheck(const Call& call, QString path)
        : call_(call)
        , path_(std::move(path))
        , loaded_(loadPack(path_))
    {
        for (const Diagnostic& diagnostic : loaded_.diagnostics) {
            report(diagnostic, std::nullopt);
        }
        if (loaded_.pack) {
            for (const int index : call.chosenLevels(*loaded_.pack, path_)) {
                checkLevel(index);
            }
        }
    }

    Status status() const
    {
        if (!loaded_.pack) {
            return Status::BadInput;
        }
        return errors_ > 0 ? Status::No : Status::Fine;
    }

    QString summary() const
    {
        const QString verdict =
            errors_ == 0 ? Cli::tr("ok") : Cli::tr("%n error(s)", nullptr, errors_);
        return Cli::tr("%1: %2 (levels: %3, winning solutions: %4)")
            .arg(path_, verdict, QString::number(levels_), QString::number(solutions_));
    }

    json::Object toJson() const
    {
        return {{"file", path_.toStdString()},
                {"valid", status() == Status::Fine},
                {"levels", levels_},
                {"solutions", solutions_},
                {"problems", problems_}};
    }

private:
    void checkLevel(int index)
    {
        ++levels_;
        const PackEntry& entry = loaded_.pack->entries[index];
        for (const Diagnostic& diagnostic : entry.diagnostics) {
            report(diagnostic, index);
        }
        if (entry.isBroken()) {
            return;
        }
        if (const std::optional<EarlyEnd> end = earlyEndOf(entry.level)) {
            report(Diagnostic::warning({}, causeOf(*end)), index);
        }
        for (const Diagnostic& warning : warningsOfLayout(entry.level)) {
            report(warning, index);
        }
        if (entry.level.solution.empty()) {
            return;
        }
        if (wins(entry.level, entry.level.solution)) {
            ++solutions_;
        } else {
            const QString cause =
                dependsOnChance(entry.level)
                    ? Cli::tr("these moves do not win with seed 0; if they need certain random "
                              "blocks, give the level a \"seed\"")
                    : Cli::tr("these moves do not win");
            report(Diagnostic::error(QStringLiteral("solution"), cause), index);
        }
    }

    void report(const Diagnostic& diagnostic, std::optional<int> index)
    {
        errors_ += diagnostic.isError() ? 1 : 0;
        call_.console().complain(
            diagnostic.text({path_, index ? placeOfLevel(*loaded_.pack, *index) : QString()}));
        json::Object problem{{"severity", diagnostic.isError() ? "error" : "warning"}};
        if (index) {
            problem.push_back({"level", *index + 1});
            problem.push_back({"id", loaded_.pack->entries[*index].level.id});
        }
        problem.push_back({"place", diagnostic.place.toStdString()});
        problem.push_back({"message", diagnostic.cause.toStdString()});
        problems_.emplace_back(std::move(problem));
    }

    const Call& call_;
    QString path_;
    LoadedPack loaded_;
    json::Array problems_;
    int levels_ = 0;
    int solutions_ = 0;
    int errors_ = 0;
};

Status check(const Call& call)
{
    if (call.files().isEmpty()) {
        throw UsageError{Cli::tr("name at least one file")};
    }
    Status worst = Status::Fine;
    for (const QString& path : call.files()) {
        const FileCheck file(call, path);
        if (call.has("json")) {
            call.console().out << json::writeInline(file.toJson()) << '\n';
        } else if (file.status() != Status::BadInput) {
            call.console().print(file.summary());
        }
        worst = std::max(worst, file.status());
    }
    return worst;
}

} // namespace

Command checkCommand()
{
    return {
        .name = QStringLiteral("check"),
        .usage = QStringLiteral("FILE... [--level L] [--json]"),
        .summary = Cli::tr("Validate packs, and replay every stored solution"),
        .options = {levelOption(),
                    {QStringLiteral("json"), Cli::tr("Print one JSON object for each file.")}},
        .run = check,
    };
}

} // namespace chainfall::cli
