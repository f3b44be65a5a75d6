#include "game/game_window.h"

#include "cards/transfer.h"
#include "formats/translation.h"
#include "view/input/key_places.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>

namespace chainfall::game {

GameWindow::GameWindow(Clock& clock, const QString& dataFolder, Launcher launcher,
                       net::Network* network)
    : clock_(clock)
    , player_(dataFolder)
    , padRouter_(pads_, clock)
    , screens_(clock, *this)
    , flow_(clock, screens_, player_, pads_, std::move(launcher), network)
    , meter_(this)
{
    setWindowTitle(QStringLiteral("Chainfall"));
    setAcceptDrops(true);
    setMinimumSize(360, 360);
    resize(startingSizeFor(*this));
    KeyPlaces::instance(); // Before any key is named.
    addWindowKeys();
    loadPlayerData();
    geometryTimer_.setSingleShot(true);
    geometryTimer_.setInterval(std::chrono::seconds(2));
    connect(&geometryTimer_, &QTimer::timeout, this, &GameWindow::rememberGeometry);
    connect(&pads_, &Gamepads::foundUnusable, this, &GameWindow::reportUnusablePad);

    connect(&player_.settings, &Settings::changed, this, &GameWindow::applySettings);
    connect(&clock, &Clock::ticked, this, &GameWindow::followScreen);
    connect(&screens_, &ScreenStack::changed, this, &GameWindow::followScreen);
    connect(&screens_, &ScreenStack::changed, &meter_, &QWidget::raise);
    connect(&pads_, &Gamepads::plugged, this, [this](int /*pad*/, bool isIn) {
        if (!isIn) {
            currentScreen()->pause();
        }
    });
    flow_.showTitle();
}

void GameWindow::openFile(const QString& path, const QString& level)
{
    flow_.puzzles().openFile(path, level);
}

void GameWindow::openFileAfresh(const QString& path, const QString& level)
{
    flow_.puzzles().openFile(path, level, PackView::Opening::Afresh);
}

/// The settings come first, since they say in which language to report on the rest.
void GameWindow::loadPlayerData()
{
    const auto report = [this](const QString& message) {
        screens_.notice().say(tr("Saved data"), message);
    };
    connect(&player_.replays, &ReplayStore::troubled, this, report);
    connect(&player_.saves, &SavedGames::troubled, this, report);
    for (StoredFile* file : player_.files()) {
        connect(file, &StoredFile::troubled, this, report);
    }
    player_.settings.load();
    restoreGeometry(player_.settings.window());
    applySettings();
    player_.progress.load();
    player_.scores.load();
    player_.daily.load();
    player_.training.load();
}

void GameWindow::addWindowKeys()
{
    const auto add = [this](const QKeySequence& key, const auto& run) {
        QAction* action = addAction(QString());
        setShortcutsForAnyLayout(*action, {key});
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, run);
    };
    add(Qt::Key_F3, [this] { meter_.setVisible(meter_.isHidden()); });
    add(Qt::Key_F11, [this] { player_.settings.setFullScreen(!isFullScreen()); });
    add(QKeySequence::Paste, [this] { paste(); });
    add(Qt::CTRL | Qt::Key_M, [this] {
        Options chosen = options();
        chosen.volumes.muted = !chosen.volumes.muted;
        player_.settings.setOptions(chosen);
    });
}

void GameWindow::paste()
{
    if (screens_.mustStay()) {
        return;
    }
    const QClipboard* clipboard = QGuiApplication::clipboard();
    if (const auto invitation = net::invitationIn(clipboard->text());
        invitation && !invitation->room.isEmpty()) {
        flow_.online().showChoices(invitation);
    } else {
        flow_.puzzles().receive(levelsCarriedBy(clipboard->mimeData()));
    }
}

void GameWindow::applySettings()
{
    const Settings& settings = player_.settings;
    setOptions(settings.options());
    if (std::exchange(language_, settings.language()) != language_) {
        installTranslations(language_);
    }
    if (settings.fullScreen() != isFullScreen()) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

/// Also run on every tick, since danger comes and goes, and Rush starts its next level unasked.
void GameWindow::followScreen()
{
    if (isAway_ || notice().isVisible()) {
        currentScreen()->interrupt();
    }
    speaker().setMusic(isMinimized() ? Music::None : currentScreen()->music());
    speaker().setHurry(currentScreen()->isTense());
}

bool GameWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::ScreenChangeInternal) {
        clock_.setRefreshRate(screen()->refreshRate());
    }
    if (event->type() != QEvent::UpdateRequest) {
        return QWidget::event(event);
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    const bool isHandled = QWidget::event(event);
    meter_.noteFrame(stopwatch.nsecsElapsed());
    return isHandled;
}

void GameWindow::closeEvent(QCloseEvent* /*event*/)
{
    screens_.finishAll();
    flow_.puzzles().finish();
    rememberGeometry();
    player_.flush();
}

void GameWindow::rememberGeometry()
{
    geometryTimer_.stop();
    player_.settings.setWindow(saveGeometry());
}

/// Much that is no gamepad passes for one, so a missing mapping is mentioned only once.
void GameWindow::reportUnusablePad(const QString& name, const QString& cause)
{
    if (!cause.isEmpty()) {
        screens_.notice().say(tr("Gamepad"), tr("%1 could not be opened: %2").arg(name, cause));
    } else if (player_.settings.noteUnmappedPad(name)) {
        screens_.notice().say(
            tr("Gamepad"),
            tr("%1 cannot be used, since its buttons are not known. The manual's page "
               "on settings says how to give it a mapping.")
                .arg(name));
    }
}

void GameWindow::moveEvent(QMoveEvent* /*event*/)
{
    if (isVisible()) {
        geometryTimer_.start();
    }
}

void GameWindow::changeEvent(QEvent* event)
{
    const bool isOfState = event->type() == QEvent::WindowStateChange;
    if (!currentScreen() || (!isOfState && event->type() != QEvent::ActivationChange)) {
        return;
    }
    isAway_ = !isActiveWindow() || isMinimized();
    clock_.setSuspended(isMinimized());
    followScreen();
    // The desktop has ways of its own in and out of full screen.
    if (isOfState && !isMinimized() && isFullScreen() != player_.settings.fullScreen()) {
        player_.settings.setFullScreen(isFullScreen());
    }
}

void GameWindow::resizeEvent(QResizeEvent* /*event*/)
{
    screens_.notice().setGeometry(rect());
    meter_.placeInCorner();
    if (isVisible()) {
        geometryTimer_.start();
    }
}

void GameWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!screens_.mustStay() && mayHoldLevels(*event->mimeData()));
}

void GameWindow::dropEvent(QDropEvent* event)
{
    if (const QString path = droppedFile(*event); !path.isEmpty()) {
        flow_.puzzles().adoptFile(path);
    } else {
        flow_.puzzles().receive(levelsCarriedBy(event->mimeData()));
    }
}

} // namespace chainfall::game
