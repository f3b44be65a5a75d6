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
        return {"paint", Tools::tr("&Paint"), {Qt::Key_B}, "paint", helpFor(tool)};
    case Tool::Erase:
        return {"erase", Tools::tr("&Erase"), {Qt::Key_E}, "erase", helpFor(tool)};
    case Tool::Fill:
        return {"fill", Tools::tr("&Fill"), {Qt::Key_F}, "fill", helpFor(tool)};
    case Tool::Insert:
        return {"insert", Tools::tr("&Insert"), {Qt::Key_I}, "insert", helpFor(tool)};
    case Tool::Slab:
        return {"slab", Tools::tr("&Garbage"), {Qt::Key_G}, "slab", helpFor(tool)};
    case Tool::Select:
        return {"select", Tools::tr("&Select"), {Qt::Key_S}, "select", helpFor(tool)};
    case Tool::Swap:
        return {"swap", Tools::tr("S&wap"), {Qt::Key_X}, "swap", helpFor(tool)};
    case Tool::Pin:
        return {"pin", Tools::tr("Pi&n"), {Qt::Key_N}, "pin", helpFor(tool)};
    case Tool::Cursor:
        break;
    }
    return {"cursor", Tools::tr("&Cursor"), {Qt::Key_C}, "cursor", helpFor(tool)};
}

QAction* addSymmetry(QMenu& menu, const ActionSpec& spec, Workbench& bench, Symmetry symmetry)
{
    QAction* action = addTo(menu, spec, [&bench, symmetry] {
        bench.setSymmetry(bench.symmetry() == symmetry ? Symmetry::None : symmetry);
    });
    action->setCheckable(true);
    QObject::connect(&bench, &Workbench::changed, action, [&bench, action, symmetry] {
        action->setChecked(bench.symmetry() == symmetry);
    });
    return action;
}

} // namespace

void addToolActions(QMenu& menu, QToolBar& toolBar, Workbench& bench)
{
    auto* group = new QActionGroup(&menu);
    for (const Tool tool : {Tool::Paint, Tool::Erase, Tool::Fill, Tool::Insert, Tool::Swap,
                            Tool::Slab, Tool::Select, Tool::Pin, Tool::Cursor}) {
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
    menu.addSeparator();
    toolBar.addAction(addSymmetry(menu,
                                  {"symmetry",
                                   Tools::tr("S&ymmetry"),
                                   {Qt::Key_Y},
                                   "symmetry",
                                   Tools::tr("Paint both halves of the board at once")},
                                  bench, Symmetry::Centered));
    addSymmetry(menu,
                {"offCenterSymmetry",
                 Tools::tr("&Off-Centre Symmetry"),
                 {Qt::SHIFT | Qt::Key_Y},
                 nullptr,
                 Tools::tr("The same, for a picture that is one column narrower than the board")},
                bench, Symmetry::OffCenter);
}

} // namespace chainfall::editor
