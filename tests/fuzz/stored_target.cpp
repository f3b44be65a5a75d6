#include "formats/files.h"
#include "game/daily/daily_history.h"
#include "game/data/player_data.h"
#include "tests/fuzz/targets.h"

#include <QTemporaryDir>

namespace chainfall::fuzz {
namespace {

/// What the screens ask of each file, and one change to each.
void useEverything(game::PlayerData& player)
{
    const QDate today(2026, 11, 1);
    const game::DailyHistory daily(player.daily, player.progress, today);
    promise(daily.streak() <= daily.bestStreak() && daily.openDayAfter(today) <= today,
            "the calendar is sound");

    const game::Contest contest{game::Mode::Endless, player.settings.tempo()};
    player.scores.add(contest, {.score = 100, .date = today});
    promise(player.scores.table(contest).size() <= game::HighScores::kept, "a table is bounded");

    player.settings.setOptions(player.settings.options());
    promise(ranges::tempo.contains(player.settings.versus()[0].tempo)
                && ranges::tempo.contains(player.settings.online().tempo),
            "a tempo is in range");

    player.training.update([today](game::TrainingRecord& record) {
        record.rate({record.wishFor(record.weakest()).rating, {}, true, false, today});
        for (const game::ReviewQueue::Item& item : record.queue.dueOn(today)) {
            record.queue.noteReview(item, true, today);
        }
    });
    promise(player.training.record().overall.results.wins > 0, "an attempt is kept");
}

} // namespace

/// The bytes are each of the five files at once. Their `format` says which one they can be.
void fuzzStoredFile(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    game::PlayerData player(folder.path());
    for (StoredFile* file : player.files()) {
        bool isTroubled = false;
        const QObject context;
        QObject::connect(file, &StoredFile::troubled, &context, [&] { isTroubled = true; });
        promise(!writeFile(file->path(), bytes), "the input can be written");
        file->load();
        promise(file->isWhole() != isTroubled, "a refusal has its cause");
    }
    useEverything(player);
}

} // namespace chainfall::fuzz
