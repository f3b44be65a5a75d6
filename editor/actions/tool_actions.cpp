#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"

#include <QActionGroup>
#include <QMainWindow>

namespace chainfall::editor {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

ActionSpec specOf(Tool tool)
{
    switch (tool) {
    case Tool::Paint:
        return {"paint",
                Tools::tr("&Paint"),
                {Qt::Key_B},
                "paint",
                Tools::tr("Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt "
                          "picks from the board. Paint on a slab to set what it hides.")};
    case Tool::Erase:
        return {"erase",
                Tools::tr("&Erase"),
                {Qt::Key_E},
                "erase",
                Tools::tr("Drag to erase blocks and slabs.")};
    case Tool::Fill:
        return {"fill",
                Tools::tr("&Fill"),
                {Qt::Key_F},
                "fill",
                Tools::tr(
                    "Click to fill connected blocks, a slab, or the empty cells up to that row.")};
    case Tool::Insert:
        return {"insert",
                Tools::tr("&Insert"),
                {Qt::Key_I},
                "insert",
                Tools::tr("Click to insert a block, pushing its column up.")};
    case Tool::Slab:
        return {"slab",
                Tools::tr("&Garbage"),
                {Qt::Key_G},
                "slab",
                Tools::tr("Drag out a slab. Drag a slab to move it, or a corner to resize it. M "
                          "makes it metal.")};
    case Tool::Select:
        return {"select",
                Tools::tr("&Select"),
                {Qt::Key_S},
                "select",
                Tools::tr("Drag to select a rectangle, then drag that to move it, or cut, copy and "
                          "paste it.")};
    case Tool::Cursor:
        break;
    }
    return {"cursor",
            Tools::tr("&Cursor"),
            {Qt::Key_C},
            "cursor",
            Tools::tr("Click where the player's cursor starts. The right button removes it.")};
}

} // namespace

QString helpFor(Tool tool)
{
    return specOf(tool).help;
}

void addToolActions(QMenu& menu, QToolBar& toolBar, Workbench& bench)
{
    auto* group = new QActionGroup(&menu);
    for (const Tool tool : {Tool::Paint, Tool::Erase, Tool::Fill, Tool::Insert, Tool::Slab,
                            Tool::Select, Tool::Cursor}) {
        QAction* action = addTo(menu, specOf(tool), [&bench, tool] { bench.setTool(tool); });
        action->setCheckable(true);
        action->setChecked(tool == bench.tool());
        group->addAction(action);
        toolBar.addAction(action);
        QObject::connect(&bench, &Workbench::changed, action, [&bench, action, tool] {
            action->setChecked(tool == bench.tool());
            action->setVisible(suits(tool, bench.level().rules));
        });
    }
    toolBar.addSeparator();
}

} // namespace chainfall::editor
