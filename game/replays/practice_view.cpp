#include "game/replays/practice_view.h"

#include "game/play/results.h"

namespace chainfall::game {

PracticeView::PracticeView(Clock& clock, Game start, QString title)
    : PlayView(clock)
    , start_(std::move(start))
    , title_(std::move(title))
    , back_(makeLeaveAction(this, tr("Back to the replay")))
{
    const Actions& play = playActions();
    setButtons({play.undo, play.redo, play.restart, play.pause, back_});
    setWayOut(back_);
    connect(back_, &QAction::triggered, this, &PracticeView::askToLeave);
    goalPanel().setNote(tr("The game goes on at your first move. It earns no score or progress."));
    PracticeView::restart();
}

void PracticeView::restart()
{
    playFrom(start_, {tr("Practice"), title_});
    holdUntilInput();
}

Message PracticeView::resultMessage() const
{
    Message message = PlayView::resultMessage();
    message.figures = figuresOf(game());
    message.choices << back_;
    return message;
}

} // namespace chainfall::game
