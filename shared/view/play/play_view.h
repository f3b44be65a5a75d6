#pragma once

#include "view/board/board_view.h"
#include "view/clock.h"
#include "view/play/goal_panel.h"
#include "view/play/session.h"
#include "view/play/status_panel.h"
#include "view/ui/banner.h"
#include "view/ui/screen.h"

namespace chainfall {

/// The one place where a level is played, in the game and in the editor alike.
/// A host adds its own buttons, and says what follows a win or a loss.
class PlayView : public Screen {
    Q_OBJECT

public:
    struct Actions {
        QAction* undo;
        QAction* redo;
        QAction* restart;
        QAction* pause;
    };

    explicit PlayView(Clock& clock, QWidget* parent = nullptr);

    void play(const Level& level, const Heading& heading);
    void playFrom(const Game& start, const Heading& heading);
    const Session& session() const { return session_; }
    const Game& game() const { return session_.game(); }
    const Actions& playActions() const { return actions_; }
    BoardView& board() { return board_; }
    GoalPanel& goalPanel() { return goalPanel_; }
    StatusPanel& statusPanel() { return statusPanel_; }
    const Banner& banner() const { return banner_; }
    const Highlight& highlight() const { return highlight_; }
    Pointing pointing() const { return controls_->pointing(); }
    bool isPaused() const { return paused_; }

    /// The buttons beside the board. An action that is not visible has none.
    void setButtons(const QList<QAction*>& actions);
    void showBanner(const Message& message);
    void hideBanner();
    void setHighlight(const Highlight& highlight);

    void undo();
    void redo();
    virtual void restart();
    void setPaused(bool paused);
    /// Pauses a level whose clock is running.
    void interrupt();
    /// Stops time, with the board in view, until the player next does something.
    void holdUntilInput();
    void demonstrate(const Moves& moves);
    /// Pauses, and goes one tick forwards or some ticks back.
    void stepOneTick();
    void rewind(int ticks);
    /// Plays one tick of the game for so many of the clock's.
    void setSlowness(int slowness) { slowness_ = slowness; }

signals:
    /// A swap was made or taken back, or the level was started again.
    void positionChanged();
    void ticked();
    /// At the very tick of a win or a loss.
    void ended();

protected:
    /// By default, a banner that conceals a board that runs on the clock.
    virtual void showPause();
    /// Asked for a moment after the end. By default, a loss offers undo and retry, and a win offers
    /// to play again.
    virtual Message resultMessage();
    void setUndoAllowed(bool allowed);
    /// For a key that would end a game with a score in it: pauses that game first, so that one
    /// slip does not end it. Returns whether it did.
    bool pausesInstead(qint64 score);

    Page layOut() override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    Frame frame() const;
    void connectInput();
    bool takesInput();
    void onClockTick();
    void runTick();
    void noteEnd();
    void afterJump();
    void refresh();

    Clock& clock_;
    Session session_;
    std::unique_ptr<Controls> controls_;
    Effects effects_;
    Highlight highlight_;
    Actions actions_{};
    GoalPanel goalPanel_;
    StatusPanel statusPanel_;
    BoardView board_;
    Banner banner_;
    QList<Button*> buttons_;
    qreal fraction_ = 1;
    int slowness_ = 1;
    int slowPhase_ = 0;
    std::optional<int> ticksUntilResult_;
    bool paused_ = false;
    bool concealed_ = false;
    bool held_ = false;
    bool undoAllowed_ = true;
};

} // namespace chainfall
