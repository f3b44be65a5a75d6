#include "editor/panels/docks.h"

#include "editor/panels/level_form.h"
#include "editor/panels/level_list.h"
#include "editor/panels/pack_form.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/solver_panel.h"
#include "editor/suggestions/suggestion_panel.h"
#include "view/access/quiet_list.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QTabWidget>
#include <QUndoView>

namespace chainfall::editor {
namespace {

int listWidth()
{
    return qRound(206 * textScale());
}

int columnWidth()
{
    return qRound(276 * textScale());
}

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
    , suggestions_(new SuggestionPanel(bench, &window))
{
    auto* solverPanel = new SolverPanel(bench, prover, &window);
    auto* problemList = new ProblemList(bench.document(), prover, &window);
    auto* undoView = new QuietList<QUndoView>(&bench.document().history());
    undoView->setEmptyLabel(tr("As opened"));
    undoView->setAccessibleName(tr("History"));

    add("levelsDock", tr("Levels"), levelList_);
    add("problemsDock", tr("Problems"), problemList);
    add("historyDock", tr("History"), undoView);
    add("solverDock", tr("Solver"), scrolling(solverPanel));
    add("suggestionsDock", tr("Suggestions"), suggestions_);
    add("propertiesDock", tr("Properties"), buildForms(bench));
    resetLayout();

    connect(solverPanel, &SolverPanel::watchWanted, this, &Docks::watchWanted);
    connect(suggestions_, &SuggestionPanel::asked, this, [this] {
        docks_[Suggestions]->show();
        docks_[Suggestions]->raise();
    });
    connect(problemList, &ProblemList::jumpWanted, this, &Docks::jumpWanted);
    connect(problemList, &ProblemList::countChanged, this, [this, problemList](int count) {
        const QString found =
            problemList->isChecking() ? tr("Problems (%1 so far)") : tr("Problems (%1)");
        docks_[Problems]->setWindowTitle(count == 0 ? tr("Problems") : found.arg(count));
    });
}

bool Docks::isNarrow() const
{
    constexpr int widthForTwoColumns = 1180;
    return window_.width() < widthForTwoColumns * textScale();
}

void Docks::resetLayout()
{
    for (QDockWidget* dock : std::as_const(docks_)) {
        window_.removeDockWidget(dock);
    }
    for (const Place place : {Levels, Problems, History, Solver, Suggestions}) {
        docks_[place]->setFloating(false);
        window_.addDockWidget(place < Solver ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                              docks_[place]);
        docks_[place]->setVisible(place != History);
    }
    docks_[Properties]->setFloating(false);
    docks_[Properties]->show();
    placeProperties();
}

void Docks::rearrange()
{
    QList<bool> wereClosed;
    for (const QDockWidget* dock : std::as_const(docks_)) {
        wereClosed << dock->isHidden();
    }
    resetLayout();
    for (int index = 0; index < docks_.size(); ++index) {
        docks_[index]->setHidden(wereClosed[index]);
    }
}

void Docks::placeProperties()
{
    const int height = window_.height() - 90; // Without the bars.
    wasNarrow_ = isNarrow();
    const bool wasClosed = docks_[Properties]->isHidden();
    window_.removeDockWidget(docks_[Properties]);
    window_.addDockWidget(Qt::RightDockWidgetArea, docks_[Properties],
                          wasNarrow_ ? Qt::Vertical : Qt::Horizontal);
    if (wasNarrow_) {
        window_.tabifyDockWidget(docks_[Suggestions], docks_[Properties]);
    }
    docks_[Properties]->setHidden(wasClosed);
    window_.resizeDocks({docks_[Levels], docks_[Solver], docks_[Properties]},
                        {listWidth(), columnWidth(), columnWidth()}, Qt::Horizontal);
    window_.resizeDocks({docks_[Levels], docks_[Problems], docks_[Solver], docks_[Suggestions]},
                        {height - 140, 140, 274, height - 274}, Qt::Vertical);
}

void Docks::makeRoomForBoard()
{
    constexpr int leastBoardWidth = 460;
    const bool sharesColumn = !window_.tabifiedDockWidgets(docks_[Properties]).isEmpty();
    if (std::exchange(wasNarrow_, isNarrow()) != isNarrow() && sharesColumn != isNarrow()
        && !docks_[Properties]->isFloating()) {
        placeProperties();
    }
    if (window_.width() < listWidth() + columnWidth() + leastBoardWidth) {
        window_.resizeDocks({docks_[Levels], docks_[Solver]}, {1, columnWidth()}, Qt::Horizontal);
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

void Docks::add(const char* name, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(QLatin1String(name));
    dock->setWidget(content);
    docks_ << dock;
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
