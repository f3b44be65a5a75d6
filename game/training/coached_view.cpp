#include "game/training/coached_view.h"

namespace chainfall::game {

CoachedView::CoachedView(const Needs& needs)
    : ExerciseView(needs)
    , showSlip_(makeAction(this, "showSlip", tr("Show my mistake")))
    , lesson_(makeAction(this, "lesson", tr("See the lesson")))
{
    nextAction()->setText(tr("Next puzzle"));
    connect(showSlip_, &QAction::triggered, this, &CoachedView::showSlip);
    connect(lesson_, &QAction::triggered, this,
            [this] { emit lessonWanted(lessonFor(missedTechnique())); });
    connect(this, &ExerciseView::presented, this, &CoachedView::begin);
    connect(this, &PlayView::positionChanged, this, &CoachedView::showReadings);
    connect(this, &PlayView::ended, this, &CoachedView::tell);
    connect(this, &PlayView::undone, this, &CoachedView::tell);
    connect(&hinter(), &Hinter::helped, this, &CoachedView::tell);
}

void CoachedView::begin()
{
    isTold_ = false;
    nextAction()->setEnabled(false);
    showReadings();
    relayout();
    tell();
}

void CoachedView::restart()
{
    ExerciseView::restart();
    tell();
}

void CoachedView::tell()
{
    if (!exercise() || firstAttempt().state() == FirstAttempt::State::Open) {
        return;
    }
    if (!std::exchange(isTold_, true) && firstAttempt().state() == FirstAttempt::State::Failed
        && !game().isOver() && !hinter().hasHelped()) {
        goalPanel().setNote(tr("Your first try has missed. You can still finish the puzzle."));
    }
    nextAction()->setEnabled(true);
    showReadings();
    relayout();
}

void CoachedView::showReadings()
{
    statusPanel().setExtraReadings(readings());
    statusPanel().follow(game());
}

std::optional<solver::Technique> CoachedView::missedTechnique() const
{
    return exercise()->missedIn(firstAttempt().slip());
}

QString CoachedView::explanation() const
{
    const auto losing = static_cast<int>(firstAttempt().slip().size());
    QStringList lines{losing > 0 ? tr("Move %1 lost your first try.").arg(losing)
                                 : tr("Your first try does not count as solved.")};
    if (const std::optional<solver::Technique> missed = missedTechnique()) {
        lines << tr("%1: %2").arg(nameOfTechnique(*missed), explanationOf(*missed));
    }
    return lines.join(u'\n');
}

Win::Size CoachedView::sizeOfWin() const
{
    return firstAttempt().state() == FirstAttempt::State::Solved ? ExerciseView::sizeOfWin()
                                                                 : Win::Size::Small;
}

Message CoachedView::resultMessage() const
{
    Message message = ExerciseView::resultMessage();
    if (!exercise()) {
        return message;
    }
    message.figures = figures();
    if (game().outcome() != Outcome::Won) {
        message.text = tr("You can still finish it, and then see what went wrong.");
        message.choices = {playActions().restart, hintAction(), nextAction()};
        return message;
    }
    message.starred = firstAttempt().state() == FirstAttempt::State::Solved;
    message.text = message.starred ? tr("At the first try.") : explanation();
    message.choices = {nextAction()};
    if (!firstAttempt().slip().empty()) {
        message.choices << showSlip_;
    }
    message.choices << (message.starred ? menuAction() : lesson_);
    return message;
}

} // namespace chainfall::game
