#include "editor/cli/command.h"
#include "solver/exercise_maker.h"

#include <set>

namespace chainfall::cli {
namespace {

using solver::Wish;

QString trainedWords()
{
    QStringList words;
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        words << QString::fromStdString(std::string(wordOf(static_cast<solver::Technique>(index))));
    }
    return words.join(QLatin1String(", "));
}

Wish wishAskedFor(const Call& call)
{
    const QString word = call.text("technique");
    const std::optional<solver::Technique> technique =
        solver::techniqueNamed(word.toLower().toStdString());
    if (call.has("technique")
        && (!technique || static_cast<int>(*technique) >= solver::trainedTechniques)) {
        throw UsageError{
            Cli::tr("--technique must be one of %1, not \"%2\"").arg(trainedWords(), word)};
    }
    return {call.requiredNumber("rating", solver::exerciseRatings), technique};
}

Status writeExercises(const Call& call)
{
    const solver::Wish wish = wishAskedFor(call);
    const int count = call.requiredNumber("count", {1, 1000});
    call.output(); // It must be there before any work is done.
    Random seeds(call.seed());
    std::set<std::string> ids;
    Pack pack{.info = {.title = Cli::tr("Puzzles Rated About %1").arg(wish.rating).toStdString()},
              .entries = {}};
    while (std::ssize(ids) < count) {
        Level level = solver::makeExercise(wish, seeds.next(), {},
                                           [&](const std::string& id) { return ids.contains(id); })
                          .value()
                          .level;
        ids.insert(level.id);
        level.title = Cli::tr("Puzzle %1").arg(ids.size()).toStdString();
        pack.entries.push_back({std::move(level)});
    }
    call.deliver(pack);
    return Status::Fine;
}

} // namespace

Command exercisesCommand()
{
    return {
        .name = QStringLiteral("exercises"),
        .usage = QStringLiteral("--rating N --count N [--technique T] [--seed N] -o OUT"),
        .summary =
            Cli::tr("Write a pack of new puzzles of a rating and a technique, as training does"),
        .options = {{QStringLiteral("rating"), Cli::tr("From 650 to 2000."), QStringLiteral("N")},
                    {QStringLiteral("count"), Cli::tr("How many puzzles to make, at most 1000."),
                     QStringLiteral("N")},
                    {QStringLiteral("technique"), Cli::tr("Such as drop or bridge. Default: any."),
                     QStringLiteral("T")},
                    {QStringLiteral("seed"),
                     Cli::tr("The same seed gives the same pack. Default: 1."),
                     QStringLiteral("N")},
                    outputOption()},
        .run = writeExercises,
    };
}

} // namespace chainfall::cli
