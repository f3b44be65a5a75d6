#include "game/training/rated_view.h"

#include "game/data/time_source.h"

namespace chainfall::game {

RatedView::RatedView(const Needs& needs, ExerciseSupply& supply,
                     std::optional<solver::Technique> technique)
    : CoachedView(needs)
    , supply_(supply)
    , technique_(technique)
    , before_(needs.player.training.record().overall.strength)
    , after_(before_)
{
    const SaveSlot slot = SaveSlot::ofTraining({.technique = technique});
    setSlot(slot);
    connect(nextAction(), &QAction::triggered, this, &RatedView::playNext);
    connect(this, &ExerciseView::presented, this, &RatedView::begin);
    if (const std::optional<SavedGame> saved = player().saves.load(slot)) {
        presentLevel(saved->play().level, saved, [this] { playNext(); });
    } else {
        playNext();
    }
}

Heading RatedView::heading() const
{
    return {tr("Training"), TrainingMode{.technique = technique_}.name()};
}

void RatedView::playNext()
{
    before_ = after_;
    presentFrom(supply_, player().training.record().wishFor(technique_));
}

/// The next puzzle is made for either result of this one.
void RatedView::begin()
{
    std::vector<solver::Wish> wishes;
    for (const bool isSolved : {true, false}) {
        TrainingRecord record = player().training.record();
        if (firstAttempt().state() == FirstAttempt::State::Open) {
            record.rate(attemptWith(isSolved));
        }
        wishes.push_back(record.wishFor(technique_));
    }
    supply_.prepare(wishes);
    if (technique_ && !session().isInProgress()) {
        goalPanel().setNote(explanationOf(*technique_));
    }
}

RatedAttempt RatedView::attemptWith(bool isSolved) const
{
    return {exercise()->rating, exercise()->techniques, isSolved, technique_.has_value(),
            timeSource().today()};
}

void RatedView::noteDecision(bool isSolved)
{
    recordTry(isSolved,
              [attempt = attemptWith(isSolved)](TrainingRecord& record) { record.rate(attempt); });
    after_ = player().training.record().overall.strength;
}

QString RatedView::ratingText() const
{
    const int change = after_.rounded() - before_.rounded();
    if (after_ == before_) {
        return textOfStrength(before_);
    }
    return QStringLiteral("%1 (%2%3)")
        .arg(textOfStrength(after_), change < 0 ? u"−" : u"+")
        .arg(std::abs(change));
}

QList<Reading> RatedView::readings() const
{
    return {{tr("Rating"), textOfStrength(isTold() ? after_ : before_)}};
}

QList<Figure> RatedView::figures() const
{
    return {{tr("Rating"), ratingText()}, {tr("This puzzle"), QString::number(exercise()->rating)}};
}

/// Until its first attempt is decided, there is no way around a puzzle. One that it solved is
/// done with, even if moves are undone afterwards.
std::optional<SavedGame> RatedView::snapshot() const
{
    if (firstAttempt().state() == FirstAttempt::State::Solved) {
        return std::nullopt;
    }
    const bool isOpen = firstAttempt().state() == FirstAttempt::State::Open;
    return isOpen ? snapshotOrStart() : CoachedView::snapshot();
}

QString textOfStrength(const Strength& strength)
{
    return QString::number(strength.rounded())
           + (strength.isProvisional() ? QStringLiteral("?") : QString());
}

} // namespace chainfall::game
