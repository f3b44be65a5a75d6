#include "editor/editor_window.h"

#include "cards/transfer.h"
#include "editor/actions/clipboard.h"
#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/board/board_focus.h"
#include "editor/dialogs/messages.h"
#include "editor/panels/docks.h"
#include "editor/panels/status_line.h"
#include "editor/playtest/test_view.h"
#include "editor/speech/commentary.h"
#include "editor/suggestions/suggestion_panel.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace chainfall::editor {
namespace {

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
    setOptions(preferences_.playOptions());
    file_.setProver(prover_);
    setAcceptDrops(true);
    resize(startingSizeFor(*this));
    buildCenter(clock);
    buildDocks();
    buildMenus();
    buildStatusBar();
    preferences_.restoreLayout(*this);
    if (preferences_.hasEarlyLayout()) {
        docks_->rearrange();
    }

    connect(&file_, &PackFile::pathChanged, this, &EditorWindow::showTitle);
    connect(&document_, &Document::infoChanged, this, &EditorWindow::showTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &EditorWindow::showTitle);
    connect(&document_, &Document::shownLevelChanged, this, [this] { setPlaying(false); });
    showTitle();
    boardPage_->setFocus();
}

/// The widgets refer to the members, and so must go first.
EditorWindow::~EditorWindow()
{
    document_.history().blockSignals(true);
    hide();
    // The layout uses its tab bars and separators whenever it loses a widget, so they go last.
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(findChildren<QToolBar*>());
    delete centralWidget();
    delete statusBar();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void EditorWindow::start(const QString& path)
{
    start(path, {});
}

void EditorWindow::start(const QString& path, const QString& level)
{
    const bool recovered = file_.offerRecovery();
    if (path.isEmpty()) {
        return;
    }
    if (!recovered) {
        file_.open(path);
    } else if (QFileInfo(path) != QFileInfo(file_.path())) {
        const bool looksLikeOption = path.startsWith(u'-');
        QStringList arguments{looksLikeOption ? QLatin1String("./") + path : path};
        if (!level.isEmpty()) {
            arguments << QStringLiteral("--level=") + level;
        }
        launcher_(QStringLiteral("chainfall-editor"), arguments);
        return;
    }
    if (level.isEmpty()) {
        return;
    }
    if (const std::optional<int> position = findLevel(document_.pack(), level)) {
        document_.setCurrent(*position);
    } else {
        statusLine_->say(tr("There is no level “%1”.").arg(level));
    }
}

void EditorWindow::rescueWork()
{
    prover_.stop();
    file_.writeDraft();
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
    connect(&file_, &PackFile::conflictChanged, conflictBar, &NoticeBar::say);

    pages_ = new QStackedWidget;
    boardPage_ = new BoardPage(bench_, pages_);
    pages_->addWidget(boardPage_);
    testView_ = new TestView(document_, clock, pages_);
    pages_->addWidget(testView_);
    connect(testView_, &TestView::left, this, [this] { setPlaying(false); });

    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(conflictBar);
    layout->addWidget(pages_, 1);
    setCentralWidget(center);
}

void EditorWindow::buildDocks()
{
    docks_ = new Docks(*this, bench_, prover_);
    connect(docks_, &Docks::jumpWanted, this, &EditorWindow::jumpTo);
    connect(docks_, &Docks::watchWanted, this, [this](const Moves& moves) {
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
    QMenu* suggestMenu = menuBar()->addMenu(tr("&Suggest"));
    QMenu* packMenu = menuBar()->addMenu(tr("P&ack"));
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    addViewActions(*menuBar()->addMenu(tr("&View")));
    addFileActions(*fileMenu, toolBar, file_, preferences_, launcher_);
    addEditActions(*editMenu, toolBar, bench_, docks_->levelList());
    addToolActions(*toolMenu, toolBar, bench_);
    addBoardActions(*boardMenu, toolBar, bench_, *boardPage_);
    boardMenu->addSeparator();
    (new Commentary(bench_, prover_, boardPage_->canvas()))->addActionsTo(*boardMenu);
    addLevelActions(*levelMenu, toolBar, document_, docks_->levelList());
    docks_->suggestions().addActionsTo(*suggestMenu);
    addPackActions(*packMenu, document_, prover_, docks_->levelList());
    auto* focus = new BoardFocus(*boardPage_);
    for (const QMenu* menu :
         {toolMenu, levelMenu->findChild<QMenu*>(QStringLiteral("templates"))}) {
        connect(menu, &QMenu::triggered, focus, &BoardFocus::take);
    }
    auto* editing = new QActionGroup(this);
    editing->setExclusive(false);
    for (const QMenu* menu : {editMenu, boardMenu, levelMenu, suggestMenu, packMenu}) {
        addAllTo(*editing, *menu);
    }
    for (QAction* action : toolMenu->actions()) {
        if (!action->actionGroup()) {
            editing->addAction(action);
        }
    }
    addPlayActions(*playMenu, toolBar);
    addHelpActions(*menuBar()->addMenu(tr("&Help")));
    labelledToolsWidth_ = toolBar.sizeHint().width();
}

void EditorWindow::addViewActions(QMenu& menu)
{
    docks_->addTogglesTo(menu);
    menu.addSeparator();
    addTo(menu, {"resetLayout", tr("&Reset Layout")}, [this] { docks_->resetLayout(); });
    QAction* large = addTo(menu, {"largeText", tr("Large &Text")}, [this] { switchLargeText(); });
    large->setCheckable(true);
    large->setChecked(options().largeText);
    addLanguageMenu(menu, preferences_);
}

void EditorWindow::switchLargeText()
{
    Options chosen = options();
    chosen.largeText = !chosen.largeText;
    setOptions(chosen);
    statusLine_->say(preferences_.setLargeText(chosen.largeText));
    docks_->rearrange();
}

void EditorWindow::addPlayActions(QMenu& menu, QToolBar& toolBar)
{
    play_ = addTo(menu,
                  {"play",
                   tr("&Play"),
                   {Qt::Key_F5},
                   "play",
                   tr("Play this level in place. Esc comes back.")},
                  [this] { setPlaying(!isPlaying()); });
    addTo(menu, {"openInGame", tr("Open in &Game"), {Qt::Key_F6}},
          [this] { file_.openInGame(launcher_); });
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
    statusLine_ = new StatusLine(bench_, this);
    setStatusBar(statusLine_);
    connect(&file_, &PackFile::reported, statusLine_, &StatusLine::say);
    connect(testView_, &TestView::reported, statusLine_, &StatusLine::say);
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
    statusLine_->setPlaying(playing);
    if (playing) {
        testView_->testCurrentLevel();
    } else {
        boardPage_->setFocus();
    }
    docks_->setEnabled(!playing);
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
    docks_->makeRoomForBoard();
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
    event->setAccepted(event->source() == nullptr && mayHoldLevels(*event->mimeData()));
}

/// Any question is asked after the drop, so that the program it came from is not kept waiting.
void EditorWindow::dropEvent(QDropEvent* event)
{
    const QString path = droppedFile(*event);
    const auto take = [this, path, sent = levelsCarriedBy(event->mimeData())] {
        if (!path.isEmpty() && sent.format != PackFormat::ShareCodes) {
            file_.open(path);
        } else if (sent.pack) {
            addSharedLevels(bench_, sent);
        } else {
            showError(this, tr("There is no level to add."), errorsOf(sent));
        }
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

} // namespace chainfall::editor
