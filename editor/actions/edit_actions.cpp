#include "editor/actions/clipboard.h"
#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/document/list_edits.h"
#include "editor/edits/board_edits.h"
#include "view/input/key_places.h"

#include <QListView>

namespace chainfall::editor {
namespace {

struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)
};

void addHistoryActions(QMenu& menu, QToolBar& toolBar, QUndoStack& history)
{
    const auto add = [&](QAction* action, const char* name, const QList<QKeySequence>& keys) {
        action->setObjectName(QLatin1String(name));
        action->setIcon(iconNamed(name));
        setShortcutsForAnyLayout(*action, keys);
        menu.addAction(action);
        addIconOnly(toolBar, action);
    };
    add(history.createUndoAction(&menu), "undo", {Qt::CTRL | Qt::Key_Z});
    add(history.createRedoAction(&menu), "redo",
        {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    toolBar.addSeparator();
}

void copySelected(Workbench& bench, LevelList& list)
{
    if (list.view().hasFocus()) {
        copyLevels(bench.document(), list.selectedLevels());
    } else {
        copyBoard(bench);
    }
}

void cutSelected(Workbench& bench, LevelList& list)
{
    copySelected(bench, list);
    if (list.view().hasFocus()) {
        return deleteLevels(bench.document(), list.selectedLevels());
    }
    const Area area = bench.selection().value_or(authoringAreaOf(bench.level()));
    bench.document().editLevel(EditActions::tr("Cut"),
                               [&](Level& level) { eraseShownArea(level, area); });
}

void selectAll(Workbench& bench, LevelList& list)
{
    if (list.view().hasFocus()) {
        return list.view().selectAll();
    }
    Area area = usedAreaOf(bench.level());
    area.height = std::max(1, area.height);
    bench.setSelection(area);
}

} // namespace

void addEditActions(QMenu& menu, QToolBar& toolBar, Workbench& bench, LevelList& list)
{
    addHistoryActions(menu, toolBar, bench.document().history());
    menu.addSeparator();
    const QString copyHelp = EditActions::tr(
        "The selected levels, the selection, or else the whole board, as plain text");
    list.view().addActions({
        addTo(menu, {"cut", EditActions::tr("Cu&t"), {QKeySequence::Cut}},
              [&] { cutSelected(bench, list); }),
        addTo(menu, {"copy", EditActions::tr("&Copy"), {QKeySequence::Copy}, nullptr, copyHelp},
              [&] { copySelected(bench, list); }),
        addTo(menu, {"paste", EditActions::tr("&Paste"), {QKeySequence::Paste}},
              [&] { paste(bench); }),
    });
    menu.addSeparator();
    addTo(menu, {"selectAll", EditActions::tr("Select &All"), {QKeySequence::SelectAll}},
          [&] { selectAll(bench, list); });
    addTo(menu, {"deselect", EditActions::tr("&Deselect"), {Qt::Key_Escape}}, [&] {
        bench.setSelection(std::nullopt);
        bench.showSolution({bench.solution().moves});
    });
    addTo(menu, {"find", EditActions::tr("&Find Level"), {QKeySequence::Find}},
          [&] { list.focusSearch(); });
}

} // namespace chainfall::editor
