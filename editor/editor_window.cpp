#include "editor/editor_window.h"

#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/dialogs/messages.h"
#include "editor/panels/level_form.h"
#include "editor/panels/pack_form.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/solver_panel.h"
#include "editor/playtest/test_view.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>

#include <QScrollArea>
#include <QStackedWidget>
#include <QStatusBar>

#include <QUndoView>
#include <QVBoxLayout>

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

/// A group can be switched off as a whole, and its actions remember their own state.
void addAllTo(QActionGroup& group, const QMenu& menu)
{
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            addAllTo(group, *action->menu());
        } else {
            group.addAction(action);
        }
    }
}

} // namespace

EditorWindow::EditorWindow(Clock& clock, const QString& dataFolder, Launcher launcher)
    : launcher_(std::move(launcher))
    , preferences_(dataFolder)
    , bench_(document_)
    , prover_(document_)
    , file_(document_, clock, preferences_, dataFolder, this)
{
    setAcceptDrops(true);
    resize(startingSizeFor(*this));
    buildCenter(clock);
    buildMenus();
    buildStatusBar();
    defaultLayout_ = saveState();
    preferences_.restoreLayout(*this);

    connect(&file_, &PackFile::pathChanged, this, &EditorWindow::showTitle);
    connect(&document_, &Document::infoChanged, this, &EditorWindow::showTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &EditorWindow::showTitle);
    connect(&document_, &Document::currentChanged, this, [this] { setPlaying(false); });
    showTitle();
    boardPage_->setFocus();
}

/// The widgets refer to the members, and so must go first.
EditorWindow::~EditorWindow()
{
    document_.history().blockSignals(true);
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void EditorWindow::start(const QString& path)
{
    const bool recovered = file_.offerRecovery();
    if (path.isEmpty() || (recovered && QFileInfo(path) == QFileInfo(file_.path()))) {
        return;
    }
    if (recovered) {
        launcher_(QStringLiteral("chainfall-editor"), {path});
    } else {
        file_.open(path);
    }
}

bool EditorWindow::isPlaying() const
{
    return pages_->currentWidget() == testView_;
}

void EditorWindow::buildCenter(Clock& clock)
{
    auto* center = new QWidget;
    auto* conflictBar = new NoticeBar(center);
    conflictBar->setObjectName(QStringLiteral("conflictBar"));
    conflictBar->addChoice("reload", tr("Reload"), [this] { file_.reload(); });
    conflictBar->addChoice("keepMine", tr("Keep Mine"), [this] { file_.acceptOutsideChange(); });
    connect(&file_, &PackFile::conflictChanged, conflictBar, [conflictBar](const QString& message) {
        message.isEmpty() ? conflictBar->hide() : conflictBar->say(message);
    });

    pages_ = new QStackedWidget;
    pages_->addWidget(boardPage_ = new BoardPage(bench_, pages_));
    pages_->addWidget(testView_ = new TestView(document_, clock, pages_));
    connect(testView_, &TestView::left, this, [this] { setPlaying(false); });

    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(conflictBar);
    layout->addWidget(pages_, 1);
    setCentralWidget(center);
}

QDockWidget* EditorWindow::addDock(const char* name, const QString& title, QWidget* content,
                                   Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QLatin1String(name));
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void EditorWindow::buildDocks(QMenu& viewMenu)
{
    auto* solverPanel = new SolverPanel(bench_, prover_, this);
    auto* problemList = new ProblemList(document_, prover_, this);
    auto* undoView = new QUndoView(&document_.history());
    undoView->setEmptyLabel(tr("As opened"));
    auto* forms = new QTabWidget;
    forms->setDocumentMode(true);
    const auto addForm = [&](Form* form, const QString& title) {
        forms->addTab(scrolling(form), title);
        connect(form, &Form::refused, &bench_, &Workbench::refuse);
    };
    addForm(new LevelForm(document_, this), tr("Level"));
    addForm(new PackForm(document_, this), tr("Pack"));
    levelList_ = new LevelList(document_, prover_, this);

    QDockWidget* levels = addDock("levelsDock", tr("Levels"), levelList_, Qt::LeftDockWidgetArea);
    QDockWidget* history = addDock("historyDock", tr("History"), undoView, Qt::LeftDockWidgetArea);
    QDockWidget* properties =
        addDock("propertiesDock", tr("Properties"), forms, Qt::RightDockWidgetArea);
    QDockWidget* solver = addDock("solverDock", tr("Solver"), solverPanel, Qt::RightDockWidgetArea);
    QDockWidget* problems =
        addDock("problemsDock", tr("Problems"), problemList, Qt::RightDockWidgetArea);
    history->hide();
    resizeDocks({levels, properties}, {226, 316}, Qt::Horizontal);
    resizeDocks({properties, solver, problems}, {360, 170, 100}, Qt::Vertical);
    for (const QDockWidget* dock : {levels, properties, solver, problems, history}) {
        viewMenu.addAction(dock->toggleViewAction());
    }
    viewMenu.addSeparator();
    viewMenu.addAction(newAction(this, {"resetLayout", tr("&Reset Layout")},
                                 [this] { restoreState(defaultLayout_); }));
    addLanguageMenu(viewMenu, preferences_);

    connect(problemList, &ProblemList::jumpWanted, this, &EditorWindow::jumpTo);
    connect(problemList, &ProblemList::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(solverPanel, &SolverPanel::watchWanted, this, [this](const Moves& moves) {
        setPlaying(true);
        testView_->watch(moves);
    });
}

void EditorWindow::buildMenus()
{
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolBar& toolBar = *addToolBar(tr("Tools"));
    toolBar.setObjectName(QStringLiteral("tools"));
    toolBar.setMovable(false);
    toolBar.setIconSize({20, 20});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    QMenu* toolMenu = menuBar()->addMenu(tr("&Tools"));
    QMenu* boardMenu = menuBar()->addMenu(tr("&Board"));
    QMenu* levelMenu = menuBar()->addMenu(tr("&Level"));
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    buildDocks(*menuBar()->addMenu(tr("&View")));
    addFileActions(*fileMenu, toolBar, file_, preferences_, launcher_);
    addEditActions(*editMenu, toolBar, bench_, *levelList_);
    addToolActions(*toolMenu, toolBar, bench_);
    addBoardActions(*boardMenu, toolBar, bench_, *boardPage_);
    addLevelActions(*levelMenu, toolBar, document_, *levelList_);
    auto* editing = new QActionGroup(this);
    editing->setExclusive(false);
    for (const QMenu* menu : {editMenu, boardMenu, levelMenu}) {
        addAllTo(*editing, *menu);
    }
    addPlayActions(*playMenu, toolBar);
    addHelpActions(*menuBar()->addMenu(tr("&Help")));
    labelledToolsWidth_ = toolBar.sizeHint().width();
}

void EditorWindow::addPlayActions(QMenu& menu, QToolBar& toolBar)
{
    play_ = newAction(this,
                      {"play",
                       tr("&Play"),
                       {Qt::Key_F5},
                       "play",
                       tr("Play this level in place. Esc comes back.")},
                      [this] { setPlaying(!isPlaying()); });
    menu.addAction(play_);
    menu.addAction(newAction(this, {"openInGame", tr("Open in &Game"), {Qt::Key_F6}},
                             [this] { file_.openInGame(launcher_); }));
    connect(&document_, &Document::shownLevelChanged, play_,
            [this] { play_->setEnabled(!document_.entry()->isBroken()); });

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(spacer);
    toolBar.addAction(play_);
    toolBar.widgetForAction(play_)->setStyleSheet(
        QStringLiteral("QToolButton { background: #2fb367; color: #06240f; font-weight: bold; "
                       "border-radius: 5px; padding: 4px 14px; }"
                       "QToolButton:hover { background: #4fd987; } QToolButton:disabled { "
                       "background: palette(mid); }"));
}

void EditorWindow::buildStatusBar()
{
    constexpr int messageMilliseconds = 8000;
    QLabel* help = plainLabel();
    help->setWordWrap(false);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(help, 1);
    const auto showHelp = [this, help] {
        const int step = bench_.solution().step;
        const QString stepping = tr("After move %1 of the solution. [ and ] step through it; Esc "
                                    "or a click goes back to the level.")
                                     .arg(step);
        help->setText(step > 0 ? stepping : helpFor(bench_.tool()));
        if (isPlaying()) {
            help->setText(tr("Playing in place. The level is not changed; Esc goes back to it."));
        }
    };
    connect(&bench_, &Workbench::changed, help, showHelp);
    connect(pages_, &QStackedWidget::currentChanged, help, showHelp);
    showHelp();
    const auto say = [this](const QString& message) {
        statusBar()->showMessage(message, messageMilliseconds);
    };
    connect(&bench_, &Workbench::refused, this, say);
    connect(&file_, &PackFile::reported, this, say);
    connect(testView_, &TestView::reported, this, say);
    connect(&document_, &Document::levelEdited, statusBar(), &QStatusBar::clearMessage);
}

/// While a level is played, its keys are the game's, and nothing can edit it.
void EditorWindow::setPlaying(bool playing)
{
    if (playing == isPlaying()) {
        return;
    }
    pages_->setCurrentWidget(playing ? static_cast<QWidget*>(testView_) : boardPage_);
    play_->setText(playing ? tr("Sto&p") : tr("&Play"));
    play_->setIcon(iconNamed(playing ? "stop" : "play"));
    playing ? testView_->testCurrentLevel() : boardPage_->setFocus();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->widget()->setEnabled(!playing);
    }
    for (QActionGroup* group : findChildren<QActionGroup*>()) {
        group->setEnabled(!playing);
    }
}

void EditorWindow::jumpTo(int level, std::optional<Cell> cell)
{
    document_.setCurrent(level);
    if (cell) {
        bench_.setCaret(*cell);
        boardPage_->setFocus();
        boardPage_->canvas().revealCaret();
    }
}

void EditorWindow::showTitle()
{
    // A doubled "[*]" in a window's title stands for itself.
    const QString name = file_.displayName().replace(QLatin1String("[*]"), QLatin1String("[*][*]"));
    setWindowTitle(tr("%1[*] – Chainfall Editor").arg(name));
    setWindowModified(document_.isModified());
}

/// In a narrow window the tools lose their labels, so that Play stays in sight.
void EditorWindow::resizeEvent(QResizeEvent* event)
{
    setToolButtonStyle(width() < labelledToolsWidth_ ? Qt::ToolButtonIconOnly
                                                     : Qt::ToolButtonTextBesideIcon);
    QMainWindow::resizeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(file_.confirmClosing());
    if (event->isAccepted()) {
        preferences_.saveLayout(*this);
    }
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

/// Any question is asked after the drop, so that the program it came from is not kept waiting.
void EditorWindow::dropEvent(QDropEvent* event)
{
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { file_.open(path); }, Qt::QueuedConnection);
}

} // namespace chainfall::editor
