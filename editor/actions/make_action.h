#pragma once

#include "editor/panels/icons.h"

#include <QAction>
#include <QMenu>
#include <QToolBar>

#include <functional>

namespace chainfall::editor {

struct ActionSpec {
    const char* name;
    QString text;
    QList<QKeySequence> keys = {};
    const char* icon = nullptr;
    QString help = {}; ///< For the tooltip and the status bar.
};

QAction* newAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& act);

/// A new action at the end of a menu.
QAction* addTo(QMenu& menu, const ActionSpec& spec, const std::function<void()>& act);

/// For actions whose icons everyone knows.
void addIconOnly(QToolBar& toolBar, QAction* action);

} // namespace chainfall::editor
