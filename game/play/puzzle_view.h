#pragma once

#include "game/data/player_data.h"
#include "game/modes/attempt.h"
#include "game/play/autosave.h"
#include "game/play/confetti.h"
#include "game/play/swap_cue.h"

namespace chainfall::game {

/// The play view as puzzle mode uses it: with hints, slow motion, other levels, and progress.
class PuzzleView : public PlayView {
    Q_OBJECT

public:
    struct Needs {
        Clock& clock;
        PlayerData& player;
        Worker& starJudge;
    };

    /// Moves that have won count, although their last blocks have not yet cleared.
    void restart() override;
    void finish() override;
    /// A win offers it last.
    void setShareAction(QAction* share) { share_ = share; }

protected:
    explicit PuzzleView(const Needs& needs);

    /// Wins are stored under `key`, if there is one.
    void playPuzzle(const Level& level, const Heading& heading, const std::optional<LevelKey>& key);
    /// Shows an empty well while a puzzle is made.
    void awaitPuzzle(const Heading& heading);
    void noteNoPuzzle(const QString& cause);
    /// From now on the puzzle is kept in a slot. It goes on from `saved`, if there is such a game
    /// and it fits.
    void keepIn(const SaveSlot& slot, const std::optional<SavedGame>& saved);
    /// What goes into that slot.
    virtual std::optional<SavedGame> snapshot() const { return attempt_.saved(session()); }
    /// For a puzzle of which the saved game is all that there is.
    SavedGame snapshotOrStart() const;
    /// For puzzles that come by the dozen, and would push out the replays of others.
    void stopRecordingReplays() { recordsReplays_ = false; }
    void save() { autosave_.save(); }
    Message resultMessage() const override;
    /// How much to make of the win whose result has just been shown.
    virtual Win::Size sizeOfWin() const { return win().sizeOn(game().level()); }

    /// From `ended` on, if the game was won. Its length is filled in later.
    const Win& win() const { return attempt_.win(); }
    PlayerData& player() const { return needs_.player; }
    QAction* nextAction() const { return next_; }
    /// It is hidden until a subclass shows it.
    QAction* previousAction() const { return previous_; }
    QAction* menuAction() const { return menu_; }
    /// Null unless the flow has set one.
    QAction* shareAction() const { return share_; }
    const Hinter& hinter() const { return hinter_; }
    QAction* hintAction() const { return hinter_.action(); }

private:
    bool remembersHint() const;
    void beginAttempt(StarRule rule);
    void setSlow(bool slow);
    void rememberHint();
    void showStarRule();
    void followPosition();
    void noteEnd();
    void judge();
    void noteJudged(const Win& win);
    void celebrate();
    void soundStar() const;

    Needs needs_;
    Hinter hinter_;
    SwapCue cue_;
    Autosave autosave_;
    Confetti confetti_;
    QAction* next_;
    Action* previous_;
    Action* slow_;
    QAction* menu_;
    QAction* share_ = nullptr;
    std::optional<LevelKey> key_;
    Attempt attempt_;
    bool recordsReplays_ = true;
    int endings_ = 0; ///< It tells a late judgement whether its win is still the one in view.
};

} // namespace chainfall::game
