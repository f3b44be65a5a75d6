#include "game/training/exercise_view.h"

#include "formats/sharing/share_code.h"
#include "game/data/pack_scenery.h"
#include "game/data/time_source.h"

namespace chainfall::game {

ExerciseView::ExerciseView(const Needs& needs) : PuzzleView(needs)
{
    stopRecordingReplays();
    setScenery(sceneryOfPack(QStringLiteral("chainfall-training")));
    connect(this, &PlayView::positionChanged, this, [this] {
        if (exercise_ && first_.follow(*exercise_, session().moves())) {
            decide();
        }
    });
    connect(&hinter(), &Hinter::helped, this, [this] {
        if (exercise_ && first_.giveUp()) {
            decide();
        }
    });
}

void ExerciseView::decide()
{
    noteDecision(first_.state() == FirstAttempt::State::Solved);
}

void ExerciseView::awaitExercise()
{
    finish();
    prover_.cancel();
    exercise_.reset();
    awaitPuzzle(heading());
}

void ExerciseView::present(const solver::Exercise& exercise, const std::optional<SavedGame>& saved)
{
    finish();
    exercise_.reset();
    playPuzzle(exercise.level, heading(), std::nullopt);
    first_ = {};
    if (slot_) {
        keepIn(*slot_, saved);
        player().settings.setLastGame(*slot_);
    }
    exercise_ = exercise;
    Moves made = session().moves();
    for (const Stretch& undone : session().undone()) {
        made.insert(made.end(), undone.moves.begin(), undone.moves.end());
    }
    first_.follow(exercise, exercise.losingMove(made) ? made : session().moves());
    if (saved && player().training.record().hasTried(exercise.level.id)) {
        first_.giveUp();
    }
    save();
    emit presented();
}

void ExerciseView::presentFrom(ExerciseSupply& supply, const solver::Wish& wish)
{
    awaitExercise();
    supply.take(
        wish, this, [this](const solver::Exercise& exercise) { present(exercise); },
        [this](const QString& cause) { noteNoPuzzle(cause); });
}

void ExerciseView::presentLevel(const Level& level, const std::optional<SavedGame>& saved,
                                const std::function<void()>& instead)
{
    awaitExercise();
    prover_.run(
        [level](const Worker::Cancelled& cancelled) {
            const bool isStill = level.rules == RuleSet::Stack && level.swaps == Swaps::Settled
                                 && !runsOnClock(level);
            return isStill
                       ? solver::exerciseOf(level, {.states = 5'000'000, .cancelled = &cancelled})
                       : std::nullopt;
        },
        [this, saved, instead](const std::optional<solver::Exercise>& exercise) {
            exercise ? present(*exercise, saved) : instead();
        },
        [this](const QString& cause) { noteNoPuzzle(cause); });
}

void ExerciseView::showSlip()
{
    const Moves& slip = first_.slip();
    Session before{Game(game().level(), game().seed())};
    for (const Move& move : std::span(slip).first(slip.size() - 1)) {
        before.settle();
        before.tick({move.swap});
    }
    before.settle();
    resume(std::move(before));
    setHighlight({.swap = exercise_->betterThan(slip, static_cast<int>(slip.size()) - 1),
                  .mistake = slip.back().swap});
    goalPanel().setNote(tr("The swap with the cross lost it. The one with the arrows wins."));
}

void ExerciseView::recordTry(bool isSolved, const std::function<void(TrainingRecord&)>& more)
{
    player().training.update([isSolved, more, id = exercise_->level.id,
                              code = codeForQueue(exercise_->level),
                              today = timeSource().today()](TrainingRecord& record) {
        if (!record.noteTried(id)) {
            return;
        }
        if (!isSolved) {
            record.queue.add(code, today);
        }
        more(record);
    });
}

QString codeForQueue(const Level& level)
{
    return writeShareCode(playedPartOf(level)).value();
}

} // namespace chainfall::game
