#pragma once

#include "view/play/play_screen.h"
#include "view/speech/move_report.h"
#include "view/ui/action.h"

namespace chainfall {

/// Tells a screen reader what happens on a play screen, and reads out what the player asks for.
/// While there is no screen reader, each of its functions returns at once.
class Narrator : public QObject {
    Q_OBJECT

public:
    explicit Narrator(PlayScreen& screen);

    /// A level begins. Its title, goal and hint are said once the host has set them all.
    void introduce();
    /// The game is suddenly somewhere else.
    void noteJump();
    /// Says a word for that, such as "Undone", and how the game now stands.
    void explainJump(const QString& word);
    /// For every tick of the game, however many are shown at once.
    void noteEvents(const Events& events, const Game& game);
    /// After each tick of the clock: says what is due.
    void follow();
    /// After a key: says where the cursor is, and what it has picked up.
    void followHands();
    /// A note or a highlight may have changed. The two are said together, a moment later.
    void followAdvice();

    /// The right stick's button gives each read-out in turn, unless it has another use.
    bool readsOutFor(const PadEvent& event);

signals:
    void readOut();

private:
    void read(Command command);
    void sayAdvice();
    void say(const QString& text) const;
    QString levelText() const;
    QString keysText(const QList<QAction*>& actions) const;
    const Game& game() const { return screen_.frame().game; }

    PlayScreen& screen_;
    QList<QAction*> readings_;
    MoveReport report_;
    std::vector<GoalPart> goal_; ///< This and the following are as they were last told.
    std::optional<Area> cursor_;
    std::optional<Cell> selected_;
    QString warning_;
    Highlight highlight_;
    QString note_;
    bool wasSettled_ = true;
    bool wasWindowOpen_ = false;
    bool isNoteNew_ = false;
    bool isLevelNew_ = false;
    bool hasNamedKeys_ = false;
    int nextReading_ = 0;
};

/// The cells that a hint points at, such as "Row 3." or "c1 and d1."
QString textOf(const Highlight& highlight);

} // namespace chainfall
