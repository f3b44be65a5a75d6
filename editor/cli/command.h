#pragma once

#include "formats/pack.h"
#include "model/validate.h"
#include "solver/solve.h"

#include <QCommandLineParser>

#include <functional>
#include <ostream>

namespace chainfall::cli {

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// The exit status. Of several, the highest counts.
enum class Status { Fine, No, BadInput };

/// Thrown to end a command whose arguments are wrong.
struct UsageError {
    QString cause;
};

/// Thrown to end a command that has already said why.
struct Refusal {
    Status status;
};

/// Results go to `out`; warnings, errors and progress go to `err`.
struct Console {
    std::ostream& out;
    std::ostream& err;

    void print(const QString& line) const { out << line.toStdString() << std::endl; }
    void complain(const QString& line) const { err << line.toStdString() << std::endl; }
};

/// One call of a command: its arguments, checked as they are asked for, and its console.
class Call {
public:
    Call(const QCommandLineParser& parser, const Console& console)
        : parser_(parser)
        , console_(console)
    {
    }

    const Console& console() const { return console_; }
    bool has(const char* option) const { return parser_.isSet(QLatin1String(option)); }
    QString text(const char* option) const { return parser_.value(QLatin1String(option)); }
    std::optional<int> number(const char* option, Range range) const;
    int requiredNumber(const char* option, Range range) const;
    /// What --seed gives, or else 1.
    Seed seed() const;
    /// What --threads asks for; 0 stands for one for each core.
    int threads() const;
    /// What --timeout gives, in seconds that may have decimals.
    std::optional<std::chrono::milliseconds> timeout() const;
    /// What -o names, which is required.
    QString output() const;
    bool writesToConsole() const { return output() == QLatin1String("-"); }
    /// Writes a pack where -o says.
    void deliver(const Pack& pack) const;
    QStringList files() const { return parser_.positionalArguments(); }

    /// Loads the one file that was named, and passes on what is wrong with it as a whole.
    Pack pack() const;
    /// The positions of the level that --level names, or else of all levels.
    std::vector<int> chosenLevels(const Pack& pack) const;
    /// The same, for one of several files.
    std::vector<int> chosenLevels(const Pack& pack, const QString& path) const;
    /// Passes on a level's errors and warnings, and returns whether it can be played.
    bool vouchFor(const Pack& pack, int index) const;

private:
    const QCommandLineParser& parser_;
    const Console& console_;
};

struct Command {
    QString name;
    QString usage;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Status(const Call&)> run;
};

/// Ends a command that needs the network, in a build that has none.
[[noreturn]] void refuseWithoutNetwork(const Console& console);

const char* statusWordOf(const solver::Result& result);

QCommandLineOption levelOption();
QCommandLineOption outputOption();
QCommandLineOption threadsOption();
/// --json, for one object for each level.
QCommandLineOption jsonOption();

Command botCommand();
Command checkCommand();
Command duelCommand();
Command exercisesCommand();
Command generateCommand();
Command playCommand();
Command rateCommand();
Command relayCommand();
Command reviewCommand();
Command solveCommand();
Command suggestCommand();
Command traceCommand();
Command convertCommand();
Command shareCommand();
Command verifyCommand();

} // namespace chainfall::cli
