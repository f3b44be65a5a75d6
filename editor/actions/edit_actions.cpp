#include "editor/actions/clipboard.h"
#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/document/list_edits.h"
#include "editor/edits/pieces.h"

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
        action->setShortcuts(keys);
        menu.addAction(action);
        addIconOnly(toolBar, action);
    };
    add(history.createUndoAction(&menu, EditActions::tr("&Undo")), "undo", {Qt::CTRL | Qt::Key_Z});
    add(history.createRedoAction(&menu, EditActions::tr("&Redo")), "redo",
        {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    toolBar.addSeparator();
}

void cut(Workbench& bench, LevelList& list)
{
    if (list.view().hasFocus()) {
        copyLevels(bench.document(), list.selectedLevels());
        return deleteLevels(bench.document(), list.selectedLevels());
    }
    copyBoard(bench);
    const Area area = bench.selection().value_or(authoringAreaOf(bench.level()));
    bench.document().editLevel(EditActions::tr("Cut"), [&](Level& level) { lift(level, area); });
}

} // namespace

void addEditActions(QMenu& menu, QToolBar& toolBar, Workbench& bench, LevelList& list)
{
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& act) {
        menu.addAction(newAction(&menu, spec, act));
        return menu.actions().constLast();
    };
    addHistoryActions(menu, toolBar, bench.document().history());
    menu.addSeparator();
    const QString copyHelp = EditActions::tr(
        "The selected levels, the selection, or else the whole board, as plain text");
    list.view().addActions({
        add({"cut", EditActions::tr("Cu&t"), {QKeySequence::Cut}}, [&] { cut(bench, list); }),
        add({"copy", EditActions::tr("&Copy"), {QKeySequence::Copy}, nullptr, copyHelp},
            [&] {
                list.view().hasFocus() ? copyLevels(bench.document(), list.selectedLevels())
                                       : copyBoard(bench);
            }),
        add({"paste", EditActions::tr("&Paste"), {QKeySequence::Paste}}, [&] { paste(bench); }),
    });
    menu.addSeparator();
    add({"selectAll", EditActions::tr("Select &All"), {QKeySequence::SelectAll}}, [&] {
        const Level& level = bench.level();
        list.view().hasFocus() ? list.view().selectAll()
                               : bench.setSelection(Area{
                                   {0, 0}, playAreaOf(level).width, std::max(1, heightOf(level))});
    });
    add({"deselect", EditActions::tr("&Deselect"), {Qt::Key_Escape}}, [&] {
        bench.setSelection(std::nullopt);
        bench.showSolution({bench.solution().moves});
    });
    add({"find", EditActions::tr("&Find Level"), {QKeySequence::Find}},
        [&] { list.focusSearch(); });
}

} // namespace chainfall::editor
