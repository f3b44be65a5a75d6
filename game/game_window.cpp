#include "game/game_window.h"

#include "formats/files.h"
#include "game/play/cascade_view.h"
#include "game/play/fresh_puzzle_view.h"
#include "game/play/pack_view.h"
#include "game/screens/cascade_screen.h"
#include "game/screens/difficulty_screen.h"
#include "game/screens/level_screen.h"
#include "game/screens/pack_screen.h"
#include "game/screens/title_screen.h"

#include <QFileDialog>

namespace chainfall::game {

GameWindow::GameWindow(Clock& clock, const QString& dataFolder, Launcher launcher)
    : clock_(clock)
    , launcher_(std::move(launcher))
    , player_(dataFolder)
    , library_(packsFolderIn(dataFolder))
    , screens_(this)
    , notice_(this)
{
    setWindowTitle(tr("Chainfall"));
    setAcceptDrops(true);
    setMinimumSize(360, 360);
    resize(startingSizeFor(*this));
    showTitle();
    for (StoredFile* file : player_.files()) {
        connect(file, &StoredFile::troubled, this,
                [this](const QString& message) { notice_.say(tr("Saved data"), message); });
        file->load();
    }
    connect(&notice_, &Notice::dismissed, this, [this] { currentScreen()->setFocus(); });
}

/// Screens refer to the members, and so must go first.
GameWindow::~GameWindow()
{
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

template <typename ScreenType, typename... Arguments>
ScreenType* GameWindow::switchTo(Arguments&&... arguments)
{
    if (QWidget* old = currentScreen()) {
        screens_.removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    auto* next = new ScreenType(std::forward<Arguments>(arguments)...);
    screens_.addWidget(next);
    if (notice_.isHidden()) {
        next->setFocus();
    }
    notice_.raise();
    return next;
}

void GameWindow::openFile(const QString& path, const QString& level)
{
    const SharedPack pack = listPack(path);
    if (!pack->isPlayable()) {
        return notice_.say(tr("Cannot open this file"), pack->trouble());
    }
    library_.remember(path);
    showLevels(pack);
    const std::optional<int> index = findLevel(*pack->loaded.pack, level);
    if (index) {
        playLevel(pack, *index);
    } else if (!level.isEmpty()) {
        notice_.say(tr("No such level"),
                    tr("%1 has no level \"%2\". It has %n level(s).", nullptr, pack->size())
                        .arg(path, level));
    } else if (const QStringList messages = messagesOf(pack->loaded, QFileInfo(path).fileName());
               !messages.isEmpty()) {
        notice_.say(tr("Problems in this file"), summaryOf(messages));
    }
}

void GameWindow::showTitle()
{
    const TitleScreen::Actions& title = switchTo<TitleScreen>()->choices();
    connect(title.puzzles, &QAction::triggered, this, &GameWindow::showPacks);
    connect(title.daily, &QAction::triggered, this, &GameWindow::playDaily);
    connect(title.endless, &QAction::triggered, this, &GameWindow::showDifficulties);
    connect(title.cascade, &QAction::triggered, this, &GameWindow::showCascade);
    connect(title.editor, &QAction::triggered, this, [this] { openEditor({}); });
    connect(title.quit, &QAction::triggered, this, &QWidget::close);
}

void GameWindow::showPacks()
{
    auto* packs = switchTo<PackScreen>(library_.packs(), player_.progress, lastPack_);
    connect(packs, &PackScreen::left, this, &GameWindow::showTitle);
    connect(packs, &PackScreen::fileWanted, this, &GameWindow::askForFile);
    connect(packs, &PackScreen::chosen, this, [this](const SharedPack& pack) {
        if (pack->isPlayable()) {
            showLevels(pack);
        } else {
            notice_.say(tr("Cannot open this file"), pack->trouble());
        }
    });
}

void GameWindow::showLevels(const SharedPack& pack, std::optional<int> current)
{
    lastPack_ = QFileInfo(pack->path).absoluteFilePath();
    auto* levels = switchTo<LevelScreen>(pack, player_.progress, current);
    connect(levels, &LevelScreen::left, this, &GameWindow::showPacks);
    connect(levels, &LevelScreen::chosen, this,
            [this, pack](int index) { playLevel(pack, index); });
    connect(levels, &LevelScreen::editorWanted, this, [this, pack] { openEditor({pack->path}); });
}

void GameWindow::playLevel(const SharedPack& pack, int index)
{
    if (const PackEntry& entry = pack->entry(index); entry.isBroken()) {
        QStringList messages;
        for (const Diagnostic& diagnostic : entry.diagnostics) {
            messages << diagnostic.text(
                {QFileInfo(pack->path).fileName(), placeOfLevel(*pack->loaded.pack, index)});
        }
        return notice_.say(tr("This level has errors"), summaryOf(messages));
    }
    auto* view =
        switchTo<PackView>(PuzzleView::Needs{clock_, player_.progress, starJudge_}, pack, index);
    connect(view, &PuzzleView::left, this, [this, pack, view] { showLevels(pack, view->index()); });
}

void GameWindow::playDaily()
{
    auto* view = switchTo<FreshPuzzleView>(PuzzleView::Needs{clock_, player_.progress, starJudge_});
    view->playDaily(QDate::currentDate());
    connect(view, &PuzzleView::left, this, &GameWindow::showTitle);
}

void GameWindow::showDifficulties()
{
    auto* difficulties = switchTo<DifficultyScreen>();
    connect(difficulties, &DifficultyScreen::left, this, &GameWindow::showTitle);
    connect(difficulties, &DifficultyScreen::chosen, this, &GameWindow::playEndless);
}

void GameWindow::playEndless(int difficulty)
{
    auto* view = switchTo<FreshPuzzleView>(PuzzleView::Needs{clock_, player_.progress, starJudge_});
    view->playEndless(difficulty);
    connect(view, &PuzzleView::left, this, &GameWindow::showDifficulties);
}

void GameWindow::showCascade()
{
    auto* modes = switchTo<CascadeScreen>(player_);
    connect(modes, &CascadeScreen::left, this, &GameWindow::showTitle);
    connect(modes, &CascadeScreen::chosen, this, &GameWindow::playCascade);
}

void GameWindow::playCascade(Mode mode)
{
    connect(switchTo<CascadeView>(clock_, player_, mode), &CascadeView::left, this,
            &GameWindow::showCascade);
}

void GameWindow::openEditor(const QStringList& arguments)
{
    if (!launcher_(QStringLiteral("chainfall-editor"), arguments)) {
        notice_.say(tr("Cannot open the editor"),
                    tr("chainfall-editor is neither beside the game nor on the search path."));
    }
}

void GameWindow::askForFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a pack"), {},
                                                      tr("Packs (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void GameWindow::resizeEvent(QResizeEvent* /*event*/)
{
    notice_.setGeometry(rect());
}

void GameWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void GameWindow::dropEvent(QDropEvent* event)
{
    openFile(droppedFile(*event));
}

} // namespace chainfall::game
