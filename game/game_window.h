#pragma once

#include "game/data/library.h"
#include "game/data/player_data.h"
#include "game/screens/notice.h"
#include "view/clock.h"
#include "view/launcher.h"
#include "view/worker.h"

#include <QStackedLayout>

namespace chainfall::game {

/// The game's one window. It shows one screen at a time, and knows which leads to which.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    GameWindow(Clock& clock, const QString& dataFolder, Launcher launcher = launchSibling);
    ~GameWindow() override;

    /// Shows a pack's levels or, if `level` is an id or a position, plays that one.
    /// What is wrong is said in a notice.
    void openFile(const QString& path, const QString& level = {});

    QWidget* currentScreen() const { return screens_.currentWidget(); }
    const Notice& notice() const { return notice_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();
    void showPacks();
    void showLevels(const SharedPack& pack, std::optional<int> current = {});
    void playLevel(const SharedPack& pack, int index);
    void playDaily();
    void showDifficulties();
    void playEndless(int difficulty);
    void showCascade();
    void playCascade(Mode mode);
    void openEditor(const QStringList& arguments);
    void askForFile();

    template <typename ScreenType, typename... Arguments>
    ScreenType* switchTo(Arguments&&... arguments);

    Clock& clock_;
    Launcher launcher_;
    PlayerData player_;
    Library library_;
    QString lastPack_;
    Worker starJudge_; ///< Outlives the screens, so that leaving a level at once loses no star.
    QStackedLayout screens_;
    Notice notice_;
};

} // namespace chainfall::game
