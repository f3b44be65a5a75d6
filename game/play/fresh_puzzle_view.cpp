#include "game/play/fresh_puzzle_view.h"

#include "solver/generator.h"

#include <QLocale>

namespace chainfall::game {

FreshPuzzleView::FreshPuzzleView(const Needs& needs) : PuzzleView(needs)
{
    nextAction()->setText(tr("Next puzzle"));
    connect(nextAction(), &QAction::triggered, this, [this] {
        if (difficulty_) {
            finish();
            ++number_;
            playNextOfRun();
        }
    });
}

LevelKey FreshPuzzleView::keyOfDaily(QDate day)
{
    return DailyLog::keyOf(day);
}

void FreshPuzzleView::playDaily(QDate day)
{
    difficulty_.reset();
    const Heading heading{QLocale().toString(day, QLocale::LongFormat), tr("Daily puzzle")};
    const SaveSlot slot = SaveSlot::ofDaily(day);
    prepare({heading, slot, keyOfDaily(day)}, player().saves.load(slot),
            [day](const solver::Budget& budget) {
                return solver::dailyPuzzle(day.toJulianDay(), budget);
            });
}

void FreshPuzzleView::playEndless(int difficulty)
{
    difficulty_ = difficulty;
    if (const std::optional<SavedGame> saved = player().saves.load(billingInRun().slot)) {
        number_ = saved->run.number;
        present(billingInRun(), saved->play().level, saved);
    } else {
        playNextOfRun();
    }
}

std::optional<SavedGame> FreshPuzzleView::snapshot() const
{
    if (!difficulty_ || game().outcome() == Outcome::Won) {
        return PuzzleView::snapshot();
    }
    SavedGame saved = snapshotOrStart();
    saved.run.number = number_;
    return saved;
}

FreshPuzzleView::Billing FreshPuzzleView::billingInRun() const
{
    return {{tr("Free play · difficulty %1").arg(*difficulty_), tr("Puzzle %1").arg(number_)},
            SaveSlot::ofPuzzles(*difficulty_)};
}

void FreshPuzzleView::playNextOfRun()
{
    prepare(billingInRun(), std::nullopt,
            [difficulty = *difficulty_, seed = freshSeed()](const solver::Budget& budget) {
                return solver::puzzleOfDifficulty(difficulty, seed, budget);
            });
}

void FreshPuzzleView::prepare(const Billing& billing, const std::optional<SavedGame>& saved,
                              Make make)
{
    awaitPuzzle(billing.heading);
    generator_.run(
        [make = std::move(make)](const Worker::Cancelled& cancelled) {
            return make({.cancelled = &cancelled});
        },
        [this, billing, saved](const std::optional<Level>& level) {
            nextAction()->setEnabled(true);
            if (level) {
                present(billing, *level, saved);
            }
        },
        [this](const QString& cause) { noteNoPuzzle(cause); });
}

void FreshPuzzleView::present(const Billing& billing, const Level& level,
                              const std::optional<SavedGame>& saved)
{
    playPuzzle(level, billing.heading, billing.key);
    keepIn(billing.slot, saved);
    announce();
    player().settings.setLastGame(billing.slot);
    emit presented();
}

} // namespace chainfall::game
