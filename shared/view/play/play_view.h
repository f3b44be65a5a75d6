#pragma once

#include "view/play/narrator.h"
#include "view/play/play_loop.h"
#include "view/play/play_screen.h"
#include "view/play/played_board.h"

namespace chainfall {

/// The one place where a level is played, in the game and in the editor alike.
/// A host adds its own buttons, and says what follows a win or a loss.
class PlayView : public PlayScreen {
    Q_OBJECT

public:
    struct Actions {
        Action* undo;
        Action* redo;
        Action* restart;
        Action* pause;
    };

    explicit PlayView(Clock& clock, QWidget* parent = nullptr);

    void play(const Level& level, const Heading& heading);
    void playFrom(const Game& start, const Heading& heading);
    /// Goes on with a session that was left, under the present heading. On a clock it is paused,
    /// and wherever else time counts it is held.
    void resume(Session session);
    const Session& session() const { return played_.session(); }
    const Game& game() const { return session().game(); }
    const Actions& playActions() const { return actions_; }
    const Highlight& highlight() const { return played_.presenter().highlight(); }
    Pointing pointing() const { return played_.controls().pointing(); }
    bool isPaused() const { return loop_.isPaused(); }
    Frame frame() const final;

    Music music() const override;
    bool isTense() const override;
    void interrupt() override;
    bool mustStay() const override { return loop_.isPressing(); }
    void pause() override;

    void setHighlight(const Highlight& highlight);
    /// Offers one more thing to do while the game is paused.
    void addPauseChoice(QAction* choice);
    /// The same for every result, while the action is visible.
    void addResultChoice(QAction* choice) { resultChoices_ << choice; }

    /// Where time counts, both leave the board held.
    void undo();
    void redo();
    virtual void restart();
    void setPaused(bool paused);
    /// Stops time, with the board in view, until the player next does something.
    void holdUntilInput();
    bool isHeld() const { return loop_.isHeld(); }
    void demonstrate(const Moves& moves);
    /// Pauses, and goes one tick forwards or some ticks back.
    void stepOneTick();
    void rewind(int ticks);
    /// Plays one tick of the game for so many of the clock's.
    void setSlowness(int slowness) { loop_.setSpeed({.per = slowness}); }

signals:
    /// A swap was made or taken back, or the level was started again.
    void positionChanged();
    void ticked();
    /// At the very tick of a win or a loss.
    void ended();
    /// A moment later, once for each end.
    void resultShown();
    void pausedOrResumed();
    void undone();

protected:
    /// What a pause says under its title.
    virtual QString pauseText() const { return {}; }
    /// By default, a loss offers undo and retry, and a win offers to play again.
    virtual Message resultMessage() const;
    void showResult();
    /// Whether time runs against the player, as it does in a level on a clock.
    virtual bool isTimed() const { return runsOnClock(game().level()); }
    void setUndoAllowed(bool allowed);
    /// An author who steps through a game must see it.
    void setPauseShown(bool shown) { showsPause_ = shown; }
    /// The last choice of a pause.
    void setWayOut(QAction* leave) { wayOut_ = leave; }
    /// Signals `left`, unless the game is one that must be paused first.
    void askToLeave();
    /// If the moves that have been made are about to win, plays them out unseen, to their `ended`.
    void finishWin();
    Clock& clock() const { return clock_; }

    bool event(QEvent* event) override;

private:
    void addPlayActions();
    void connectNarrator();
    void takeUp(Session session);
    void followPause();
    void showPause();
    bool takesInput();
    PlayLoop::State state() const;
    void playTick();
    void noteEnd();
    void skip();
    void notePress();
    void jump(const std::function<void(Session&)>& change);
    void afterJump();
    void holdIfTimeCounts();
    void refresh();

    Clock& clock_;
    PlayedBoard played_;
    OrderReader orders_;
    PlayLoop loop_;
    Narrator narrator_;
    Actions actions_{};
    QList<QAction*> pauseChoices_;
    QList<QAction*> resultChoices_;
    QAction* wayOut_ = nullptr;
    bool isSkipping_ = false;
    bool undoAllowed_ = true;
    bool showsPause_ = true;
};

} // namespace chainfall
