#pragma once

#include "game/flows/title_flow.h"
#include "game/pads/pad_router.h"
#include "game/window/frame_meter.h"

namespace chainfall::game {

/// The game's one window. It puts the settings in force, and tells the current screen, the clock
/// and the music what the desktop does.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    /// Without a network, there is no online play.
    GameWindow(Clock& clock, const QString& dataFolder, Launcher launcher = launchSibling,
               net::Network* network = nullptr);

    /// Shows a pack's levels or, if `level` is an id or a position, plays that one.
    /// What is wrong is said in a notice.
    void openFile(const QString& path, const QString& level = {});
    /// The same, but a saved game of that level is passed over.
    void openFileAfresh(const QString& path, const QString& level);

    Screen* currentScreen() const { return screens_.current(); }
    const Notice& notice() const { return screens_.notice(); }
    Gamepads& gamepads() { return pads_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void loadPlayerData();
    void addWindowKeys();
    void paste();
    void applySettings();
    void followScreen();
    void rememberGeometry();
    void reportUnusablePad(const QString& name, const QString& cause);

    Clock& clock_;
    PlayerData player_;
    Gamepads pads_;
    PadRouter padRouter_;
    ScreenStack screens_;
    TitleFlow flow_;
    FrameMeter meter_;
    QTimer geometryTimer_; ///< Runs out when the window has been still for a moment.
    QString language_;
    bool isAway_ = false;
};

} // namespace chainfall::game
