#include "game/game_window.h"

#include "formats/files.h"
#include "game/play/arcade_view.h"
#include "game/play/cascade_view.h"
#include "game/play/fresh_puzzle_view.h"
#include "game/play/pack_view.h"
#include "game/replays/position_file.h"
#include "game/replays/practice_view.h"
#include "game/replays/replay_screen.h"
#include "game/replays/replay_view.h"
#include "game/screens/arcade_screen.h"
#include "game/screens/cascade_screen.h"
#include "game/screens/difficulty_screen.h"
#include "game/screens/level_screen.h"
#include "game/screens/pack_screen.h"
#include "game/screens/title_screen.h"
#include "game/versus/versus_screen.h"
#include "game/versus/versus_view.h"
#include "view/wording.h"

#include <QFileDialog>

namespace chainfall::game {

GameWindow::GameWindow(Clock& clock, const QString& dataFolder, Launcher launcher)
    : clock_(clock)
    , launcher_(std::move(launcher))
    , dataFolder_(dataFolder)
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
    connect(&player_.replays, &ReplayStore::troubled, this,
            [this](const QString& message) { notice_.say(tr("Saved data"), message); });
    connect(&clock, &Clock::ticked, this, &GameWindow::interruptIfAway);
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
    connect(title.arcade, &QAction::triggered, this, &GameWindow::showArcade);
    connect(title.versus, &QAction::triggered, this, &GameWindow::showVersus);
    connect(title.replays, &QAction::triggered, this, [this] { showReplays(); });
    connect(title.editor, &QAction::triggered, this, [this] { openEditor({}); });
    connect(title.quit, &QAction::triggered, this, &QWidget::close);
}

void GameWindow::showPacks()
{
    showPackList_ = &GameWindow::showPacks;
    listPacks(tr("Puzzles"), library_.packs(), &GameWindow::showTitle);
}

void GameWindow::showStages()
{
    const auto rises = [](const PackEntry& entry) { return entry.level.rise.has_value(); };
    std::vector<SharedPack> packs = library_.packs();
    std::erase_if(packs, [&](const SharedPack& pack) {
        return !pack->isPlayable() || std::ranges::none_of(pack->loaded.pack->entries, rises);
    });
    showPackList_ = &GameWindow::showStages;
    listPacks(tr("Stages"), std::move(packs), &GameWindow::showArcade);
}

void GameWindow::listPacks(const QString& title, std::vector<SharedPack> listed,
                           void (GameWindow::*back)())
{
    auto* packs = switchTo<PackScreen>(title, std::move(listed), player_.progress, lastPack_);
    connect(packs, &PackScreen::left, this, back);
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
    connect(levels, &LevelScreen::left, this, showPackList_);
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
    recordGamesOf(view);
    connect(view, &PuzzleView::left, this, [this, pack, view] { showLevels(pack, view->index()); });
}

void GameWindow::playDaily()
{
    auto* view = switchTo<FreshPuzzleView>(PuzzleView::Needs{clock_, player_.progress, starJudge_});
    recordGamesOf(view);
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
    recordGamesOf(view);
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

void GameWindow::showArcade()
{
    auto* modes = switchTo<ArcadeScreen>(player_);
    connect(modes, &ArcadeScreen::left, this, &GameWindow::showTitle);
    connect(modes, &ArcadeScreen::stagesWanted, this, &GameWindow::showStages);
    connect(modes, &ArcadeScreen::chosen, this, [this](Contest contest) {
        connect(switchTo<ArcadeView>(clock_, player_, contest), &ArcadeView::left, this,
                &GameWindow::showArcade);
    });
}

void GameWindow::showVersus()
{
    auto* sides = switchTo<VersusScreen>(player_.settings.versus(), gamepads());
    connect(sides, &VersusScreen::left, this, &GameWindow::showTitle);
    connect(sides, &VersusScreen::chosen, this, [this](const Setup& setup) {
        player_.settings.setVersus(setup);
        connect(switchTo<VersusView>(VersusView::Needs{clock_, player_.replays, gamepads()}, setup),
                &VersusView::left, this, &GameWindow::showVersus);
    });
}

std::shared_ptr<Gamepads> GameWindow::gamepads()
{
    std::shared_ptr<Gamepads> pads = gamepads_.lock();
    if (!pads) {
        gamepads_ = pads = std::make_shared<Gamepads>();
    }
    return pads;
}

void GameWindow::recordGamesOf(PuzzleView* view)
{
    connect(view, &PlayView::ended, this, [this, view] {
        player_.replays.record(replayOf(view->game(), view->session().moves()),
                               view->goalPanel().heading().title);
    });
}

void GameWindow::showReplays(const QString& current)
{
    auto* replays = switchTo<ReplayScreen>(player_.replays.list(), current);
    connect(replays, &ReplayScreen::left, this, &GameWindow::showTitle);
    connect(replays, &ReplayScreen::chosen, this,
            [this](const QString& path) { watchReplay(path); });
}

void GameWindow::watchReplay(const QString& path, std::optional<int> pausedAt)
{
    const LoadedReplay loaded = loadReplay(path);
    const QString file = QFileInfo(path).fileName();
    if (!loaded.replay || !verifies(*loaded.replay)) {
        if (!qobject_cast<ReplayScreen*>(currentScreen())) {
            showReplays();
        }
        return notice_.say(loaded.isNewer ? tr("This replay needs a newer Chainfall")
                                          : tr("This replay is damaged"),
                           loaded.replay
                               ? tr("%1: its moves do not lead to its recorded result.").arg(file)
                               : summaryOf(messagesOf(loaded, file)));
    }
    auto* viewer = switchTo<ReplayView>(clock_, player_.replays, *loaded.replay, pausedAt);
    connect(viewer, &ReplayView::left, this, [this, path] { showReplays(path); });
    connect(viewer, &ReplayView::playOnWanted, this,
            [this, viewer, path] { playOn(*viewer, path); });
    connect(viewer, &ReplayView::editorWanted, this,
            [this, viewer](int player) { editPosition(*viewer, player); });
}

/// A round of Versus goes on between the sides of the last match.
void GameWindow::playOn(const ReplayView& viewer, const QString& path)
{
    const Playback& playback = viewer.playback();
    const auto back = [this, path, tick = playback.tick()] { watchReplay(path, tick); };
    if (const Duel* duel = playback.duel()) {
        connect(switchTo<VersusView>(VersusView::Needs{clock_, player_.replays, gamepads()},
                                     player_.settings.versus(), *duel),
                &VersusView::left, this, back);
    } else {
        connect(switchTo<PracticeView>(clock_, playback.game(), viewer.title()),
                &PracticeView::left, this, back);
    }
}

void GameWindow::editPosition(const ReplayView& viewer, int player)
{
    const Game& game = viewer.playback().game(player);
    const PositionFile file = savePosition(
        game, tr("%1, at %2").arg(viewer.title(), elapsedText(game.tick())), dataFolder_);
    if (file.failure) {
        return notice_.say(tr("Cannot open the editor"),
                           tr("%1 could not be saved: %2.").arg(file.path, *file.failure));
    }
    openEditor({file.path});
}

void GameWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange) {
        isAway_ = !isActiveWindow();
        interruptIfAway();
    }
}

/// Also asked on every tick, since Rush starts its next level unasked.
void GameWindow::interruptIfAway() const
{
    if (!isAway_) {
        return;
    }
    if (auto* view = qobject_cast<PlayView*>(currentScreen())) {
        view->interrupt();
    } else if (auto* match = qobject_cast<VersusView*>(currentScreen())) {
        match->interrupt();
    }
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
                                                      tr("All files (*);;Packs (*.json)"));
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
