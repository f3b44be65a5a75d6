#include "editor/panels/docks.h"

#include "editor/panels/level_form.h"
#include "editor/panels/level_list.h"
#include "editor/panels/pack_form.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/solver_panel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QTabWidget>
#include <QUndoView>

namespace chainfall::editor {
namespace {

QWidget* scrolling(QWidget* form)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(form);
    return area;
}

} // namespace

Docks::Docks(QMainWindow& window, Workbench& bench, const Prover& prover)
    : QObject(&window)
    , window_(window)
    , levelList_(new LevelList(bench.document(), prover, &window))
{
    auto* solverPanel = new SolverPanel(bench, prover, &window);
    auto* problemList = new ProblemList(bench.document(), prover, &window);
    auto* undoView = new QUndoView(&bench.document().history());
    undoView->setEmptyLabel(tr("As opened"));

    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    QDockWidget* levels = add("levelsDock", tr("Levels"), levelList_, left);
    QDockWidget* properties = add("propertiesDock", tr("Properties"), buildForms(bench), right);
    QDockWidget* solver = add("solverDock", tr("Solver"), solverPanel, right);
    QDockWidget* problems = add("problemsDock", tr("Problems"), problemList, right);
    add("historyDock", tr("History"), undoView, left)->hide();
    window.resizeDocks({levels, properties}, {226, 316}, Qt::Horizontal);
    window.resizeDocks({properties, solver, problems}, {360, 170, 100}, Qt::Vertical);

    connect(solverPanel, &SolverPanel::watchWanted, this, &Docks::watchWanted);
    connect(problemList, &ProblemList::jumpWanted, this, &Docks::jumpWanted);
    connect(problemList, &ProblemList::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
}

void Docks::makeRoomForBoard()
{
    constexpr int leastBoardWidth = 460;
    if (window_.centralWidget()->width() < leastBoardWidth) {
        window_.resizeDocks({docks_.at(0), docks_.at(1)}, {1, 250}, Qt::Horizontal);
    }
}

void Docks::addTogglesTo(QMenu& menu) const
{
    for (const QDockWidget* dock : docks_) {
        menu.addAction(dock->toggleViewAction());
    }
}

void Docks::setEnabled(bool enabled)
{
    for (const QDockWidget* dock : docks_) {
        dock->widget()->setEnabled(enabled);
    }
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* content,
                        Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(QLatin1String(name));
    dock->setWidget(content);
    window_.addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

QWidget* Docks::buildForms(Workbench& bench)
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const auto addForm = [&](Form* form, const QString& title) {
        tabs->addTab(scrolling(form), title);
        connect(form, &Form::refused, &bench, &Workbench::refuse);
    };
    addForm(new LevelForm(bench.document(), &window_), tr("Level"));
    addForm(new PackForm(bench.document(), &window_), tr("Pack"));
    return tabs;
}

} // namespace chainfall::editor
