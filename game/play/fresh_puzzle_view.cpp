#include "game/play/fresh_puzzle_view.h"

#include "solver/generator.h"

#include <QLocale>

namespace chainfall::game {

FreshPuzzleView::FreshPuzzleView(const Needs& needs) : PuzzleView(needs)
{
    nextAction()->setText(tr("Next puzzle"));
    connect(nextAction(), &QAction::triggered, this, &FreshPuzzleView::playNextOfRun);
}

LevelKey FreshPuzzleView::keyOfDaily(QDate day)
{
    return {QStringLiteral("chainfall-daily"), day.toString(Qt::ISODate)};
}

void FreshPuzzleView::playDaily(QDate day)
{
    nextAction()->setVisible(false);
    const Heading heading{QLocale().toString(day, QLocale::LongFormat), tr("Daily puzzle")};
    prepare(heading, keyOfDaily(day), [day](const solver::Budget& budget) {
        return solver::dailyPuzzle(day.toJulianDay(), budget);
    });
}

void FreshPuzzleView::playEndless(int difficulty)
{
    difficulty_ = difficulty;
    playNextOfRun();
}

void FreshPuzzleView::playNextOfRun()
{
    const Heading heading{tr("Endless · difficulty %1").arg(difficulty_),
                          tr("Puzzle %1").arg(++number_)};
    prepare(heading, std::nullopt,
            [difficulty = difficulty_, seed = freshSeed()](const solver::Budget& budget) {
                return solver::puzzleOfDifficulty(difficulty, seed, budget);
            });
}

/// An empty well is shown while the puzzle is made.
void FreshPuzzleView::prepare(const Heading& heading, const std::optional<LevelKey>& key, Make make)
{
    Level empty;
    empty.board = Grid();
    playPuzzle(empty, {heading.caption, heading.title, tr("Making a puzzle…")}, std::nullopt);
    hintAction()->setEnabled(false);
    nextAction()->setEnabled(false);
    generator_.run(
        [make = std::move(make)](const Worker::Cancelled& cancelled) {
            return make({.cancelled = &cancelled});
        },
        [this, heading, key](const std::optional<Level>& level) {
            nextAction()->setEnabled(true);
            if (level) {
                playPuzzle(*level, heading, key);
                announce();
            }
        });
}

} // namespace chainfall::game
