#include "game/flows/flow.h"

namespace chainfall::game {

QAction* Lobby::makeSettingsAction(QWidget* view) const
{
    QAction* action =
        makeAction(view, "settings", QCoreApplication::translate("Lobby", "Settings"));
    QObject::connect(action, &QAction::triggered, view, coverWithSettings);
    return action;
}

void Lobby::offerReview(PlayView* view) const
{
    QAction* action =
        makeAction(view, "review", QCoreApplication::translate("Lobby", "Review the game"));
    action->setVisible(false);
    QObject::connect(view, &PlayView::ended, action, [action, view] {
        action->setVisible(view->game().level().rise && !view->session().shownFrom());
    });
    QObject::connect(action, &QAction::triggered, view, [this, view] {
        Replay replay = replayOf(view->game(), view->session().moves());
        replay.title = view->goalPanel().heading().title.toStdString();
        review(replay, 0);
    });
    view->addResultChoice(action);
}

} // namespace chainfall::game
