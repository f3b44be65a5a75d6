#include "editor/cli/command.h"
#include "formats/fields/words.h"
#include "solver/generator.h"

#include <QElapsedTimer>

namespace chainfall::cli {
namespace {

using solver::Generated;
using solver::Recipe;

RuleSet rulesAskedFor(const Call& call)
{
    const QString word = call.text("rules").toLower();
    if (!call.has("rules") || word == QLatin1String("stack")) {
        return RuleSet::Stack;
    }
    if (word == QLatin1String("cascade")) {
        return RuleSet::Cascade;
    }
    throw UsageError{
        Cli::tr("--rules must be stack or cascade, not \"%1\"").arg(call.text("rules"))};
}

Recipe recipeAskedFor(const Call& call)
{
    namespace allowed = solver::recipe_ranges;
    return {
        .rules = rulesAskedFor(call),
        .moves = call.requiredNumber("moves", allowed::moves),
        .count = call.requiredNumber("count", allowed::count),
        .seed = call.seed(),
        .blocks = call.number("blocks", allowed::blocks),
        .colors = call.number("colors", allowed::colors),
        .stones = call.number("stones", allowed::stones).value_or(0),
        .chain = call.number("chain", allowed::chain),
        .garbage = call.has("garbage"),
        .lateClears = call.has("late-clears"),
    };
}

QString causeOfShortfall(const Generated& made, const Recipe& recipe)
{
    const Range blocks = solver::blocksFor(recipe);
    switch (made.shortfall) {
    case Generated::Shortfall::TooFewBlocks:
        return Cli::tr("--blocks is too low: such a puzzle needs at least %1").arg(blocks.low);
    case Generated::Shortfall::TooManyBlocks:
        return Cli::tr("%1 blocks and %2 stones do not fit on the board, which holds %3 in all")
            .arg(std::max(blocks.low, recipe.blocks.value_or(0)))
            .arg(recipe.stones)
            .arg(blocks.high + recipe.stones);
    case Generated::Shortfall::GarbageNeedsStack:
        return Cli::tr("--garbage needs --rules stack: Cascade has no garbage");
    case Generated::Shortfall::OutOfRange:
        return Cli::tr("a number is out of range");
    case Generated::Shortfall::NotFound:
        return Cli::tr("found only %1 of %2 puzzles; more are too rare or do not exist. "
                       "Try another size, more colours or fewer demands")
            .arg(made.levels.size())
            .arg(recipe.count);
    default:
        return Cli::tr("ran out of time after %1 of %2 puzzles")
            .arg(made.levels.size())
            .arg(recipe.count);
    }
}

/// The id names the whole recipe but its count, so that progress carries over to a longer pack.
QString packIdFor(const Recipe& recipe)
{
    QStringList parts{QStringLiteral("generated")};
    const auto mention = [&](const char* name, std::optional<int> value) {
        if (value.value_or(0) > 0) {
            parts << QLatin1String(name) + QString::number(*value);
        }
    };
    parts << QString::fromStdString(wordOf(recipe.rules));
    mention("moves", recipe.moves);
    mention("blocks", recipe.blocks);
    mention("colors", recipe.colors);
    mention("stones", recipe.stones);
    mention("chain", recipe.chain);
    if (recipe.garbage) {
        parts << QStringLiteral("garbage");
    }
    if (recipe.lateClears) {
        parts << QStringLiteral("late");
    }
    parts << QStringLiteral("seed%1").arg(recipe.seed);
    return parts.join(u'-');
}

Pack packOfPuzzles(const std::vector<Level>& levels, const Recipe& recipe)
{
    Pack pack;
    pack.info.id = packIdFor(recipe).toStdString();
    pack.info.title = Cli::tr("%1-Move Puzzles").arg(recipe.moves).toStdString();
    for (Level level : levels) {
        level.title = Cli::tr("Puzzle %1").arg(pack.entries.size() + 1).toStdString();
        pack.entries.push_back({std::move(level)});
    }
    return pack;
}

/// Says how far it has come every few seconds, so that a quick run says nothing.
Generated generateAloud(const Call& call, const Recipe& recipe)
{
    constexpr int millisecondsForReport = 3000;
    solver::Budget budget{.threads = call.threads()};
    if (const auto seconds = call.number("timeout", ranges::seconds)) {
        budget.time = std::chrono::seconds(*seconds);
    }
    QElapsedTimer silence;
    silence.start();
    return solver::generate(recipe, budget, [&](int made) {
        if (silence.hasExpired(millisecondsForReport)) {
            call.console().complain(Cli::tr("%1 of %2 puzzles").arg(made).arg(recipe.count));
            silence.restart();
        }
    });
}

Status generatePack(const Call& call)
{
    const Recipe recipe = recipeAskedFor(call);
    if (!call.files().empty()) {
        throw UsageError{Cli::tr("\"%1\" is no option; name the file to write with -o")
                             .arg(call.files().constFirst())};
    }
    call.output(); // It must be there before any work is done.
    const Generated made = generateAloud(call, recipe);
    if (!made.levels.empty()) {
        call.deliver(packOfPuzzles(made.levels, recipe));
    }
    if (made.shortfall == Generated::Shortfall::None) {
        return Status::Fine;
    }
    call.console().complain(QLatin1String("chainfall-cli generate: ")
                            + causeOfShortfall(made, recipe));
    return Status::No;
}

} // namespace

Command generateCommand()
{
    const auto number = [](const char* name, const QString& description) {
        return QCommandLineOption(QLatin1String(name), description, QStringLiteral("N"));
    };
    return {
        .name = QStringLiteral("generate"),
        .usage = QStringLiteral("--moves N --count N [options] -o OUT"),
        .summary = Cli::tr("Write a pack of new puzzles, each with one shortest solution"),
        .options =
            {
                number("moves", Cli::tr("The moves that each puzzle needs, from 1 to 7.")),
                number("count", Cli::tr("How many puzzles to make.")),
                number("seed", Cli::tr("The same seed gives the same pack. Default: 1.")),
                {QStringLiteral("rules"), Cli::tr("stack or cascade. Default: stack."),
                 QStringLiteral("R")},
                number("blocks", Cli::tr("The size, in coloured blocks. Default: it varies.")),
                number("colors", Cli::tr("At most so many colours. Default: 5.")),
                number("stones", Cli::tr("So many stones. Default: none.")),
                number("chain", Cli::tr("The goal also asks for a chain of this length.")),
                {QStringLiteral("garbage"), Cli::tr("With a slab that the solution must break.")},
                {QStringLiteral("late-clears"),
                 Cli::tr("Save the clears for the last move, which is harder.")},
                {QStringLiteral("timeout"), Cli::tr("Stop after so many seconds."),
                 QStringLiteral("S")},
                threadsOption(),
                outputOption(),
            },
        .run = generatePack,
    };
}

} // namespace chainfall::cli
