#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/dialogs/generate_dialog.h"
#include "editor/document/list_edits.h"
#include "editor/document/templates.h"

#include <QLineEdit>
#include <QListView>
#include <QToolButton>

namespace chainfall::editor {
namespace {

struct LevelActions {
    Q_DECLARE_TR_FUNCTIONS(LevelActions)
};

/// A new level joins the section of the one before it.
void addLevel(Document& document, Level level)
{
    level.section = document.level().section;
    document.insert(LevelActions::tr("Add level"), document.current() + 1,
                    {entryOf(std::move(level))});
}

/// The button adds a puzzle; its menu has the other templates.
void addTemplateActions(QMenu& menu, Document& document, LevelList& list)
{
    QMenu* templates = menu.addMenu(iconNamed("add"), LevelActions::tr("&Add"));
    templates->setObjectName(QStringLiteral("templates"));
    for (const Template& kind : levelTemplates()) {
        const QList<QKeySequence> keys =
            templates->isEmpty()
                ? QList<QKeySequence>{Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}
                : QList<QKeySequence>();
        addTo(*templates, {kind.key, kind.name, keys},
              [&document, level = kind.level] { addLevel(document, level); });
    }
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("addLevel"));
    button->setIcon(iconNamed("add"));
    button->setText(LevelActions::tr("Add"));
    button->setToolTip(LevelActions::tr("Add a puzzle, or choose another kind of level"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setMenu(templates);
    QObject::connect(button, &QToolButton::clicked, templates->actions().constFirst(),
                     &QAction::trigger);
    list.toolBar().addWidget(button);
}

void addSectionActions(QMenu& menu, Document& document, LevelView& view)
{
    const auto moveBy = [&document](bool later) {
        const std::vector<int> own = sectionAround(document, document.current());
        const int neighbor = later ? own.back() + 1 : own.front() - 1;
        if (neighbor >= 0 && neighbor < document.size()) {
            const std::vector<int> other = sectionAround(document, neighbor);
            moveSection(document, own.front(), later ? other.back() + 1 : other.front());
        }
    };
    addTo(menu, {"renameSection", LevelActions::tr("&Rename"), {Qt::Key_F2}},
          [&view] { view.renameSection(); });
    addTo(menu, {"foldSection", LevelActions::tr("&Fold or Unfold")},
          [&view] { view.toggleSection(); });
    addTo(menu, {"selectSection", LevelActions::tr("&Select Its Levels")},
          [&view] { view.selectSection(); });
    addTo(menu,
          {"moveSectionUp",
           LevelActions::tr("Move &Earlier"),
           {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp}},
          [moveBy] { moveBy(false); });
    addTo(menu,
          {"moveSectionDown",
           LevelActions::tr("Move &Later"),
           {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown}},
          [moveBy] { moveBy(true); });
    view.addAction(menu.menuAction());
}

} // namespace

void addLevelActions(QMenu& menu, QToolBar& toolBar, Document& document, LevelList& list)
{
    addTemplateActions(menu, document, list);
    QAction* duplicate = addTo(
        menu, {"duplicate", LevelActions::tr("D&uplicate"), {Qt::CTRL | Qt::Key_D}, "duplicate"},
        [&] { duplicateLevels(document, list.selectedLevels()); });
    QAction* remove =
        addTo(menu, {"deleteLevel", LevelActions::tr("&Delete"), {QKeySequence::Delete}, "delete"},
              [&] { deleteLevels(document, list.selectedLevels()); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    list.toolBar().addActions({duplicate, remove});
    list.view().addActions({duplicate, remove});
    toolBar.addAction(
        addTo(menu,
              {"generate",
               LevelActions::tr("&Generate…"),
               {Qt::CTRL | Qt::Key_G},
               "generate",
               LevelActions::tr("Fill this level, or a new section, with new puzzles")},
              [&] { GenerateDialog(document, list.window()).exec(); }));
    menu.addSeparator();
    addTo(menu, {"previousLevel", LevelActions::tr("&Previous"), {Qt::Key_PageUp}},
          [&] { document.setCurrent(document.current() - 1); });
    addTo(menu, {"nextLevel", LevelActions::tr("&Next"), {Qt::Key_PageDown}},
          [&] { document.setCurrent(document.current() + 1); });
    addTo(menu, {"moveUp", LevelActions::tr("Move &Earlier"), {Qt::CTRL | Qt::Key_PageUp}}, [&] {
        const std::vector<int> levels = list.selectedLevels();
        moveLevels(document, levels, std::max(0, levels.front() - 1));
    });
    addTo(menu, {"moveDown", LevelActions::tr("Move &Later"), {Qt::CTRL | Qt::Key_PageDown}}, [&] {
        const std::vector<int> levels = list.selectedLevels();
        moveLevels(document, levels, std::min(document.size(), levels.back() + 2));
    });
    addSectionActions(*menu.addMenu(LevelActions::tr("&Section")), document, list.view());
}

} // namespace chainfall::editor
