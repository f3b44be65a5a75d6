#include "game/flows/flow.h"

namespace chainfall::game {

QAction* Lobby::makeSettingsAction(QWidget* view) const
{
    QAction* action =
        makeAction(view, "settings", QCoreApplication::translate("Lobby", "Settings"));
    QObject::connect(action, &QAction::triggered, view, coverWithSettings);
    return action;
}

} // namespace chainfall::game
