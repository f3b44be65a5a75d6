#include "editor/actions/make_action.h"

#include "view/input/key_places.h"

namespace chainfall::editor {

QAction* newAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& act)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(QLatin1String(spec.name));
    setShortcutsForAnyLayout(*action, spec.keys);
    if (spec.icon) {
        action->setIcon(iconNamed(spec.icon));
    }
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString title =
        key.isEmpty() ? action->iconText() : QStringLiteral("%1 (%2)").arg(action->iconText(), key);
    action->setToolTip((title + u'\n' + spec.help).trimmed());
    action->setStatusTip(spec.help);
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

QAction* addTo(QMenu& menu, const ActionSpec& spec, const std::function<void()>& act)
{
    QAction* action = newAction(&menu, spec, act);
    menu.addAction(action);
    return action;
}

void addIconOnly(QToolBar& toolBar, QAction* action)
{
    action->setPriority(QAction::LowPriority);
    toolBar.addAction(action);
}

} // namespace chainfall::editor
