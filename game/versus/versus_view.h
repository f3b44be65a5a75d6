#pragma once

#include "game/data/replay_store.h"
#include "game/versus/duel_screen.h"
#include "game/versus/seat.h"
#include "play/duel_match.h"
#include "view/play/play_loop.h"

namespace chainfall::game {

/// Plays a match: two wells, round after round until one player has won two.
class VersusView : public DuelScreen {
    Q_OBJECT

public:
    /// With `practice`, it plays only that round, from where it stands, and records nothing.
    VersusView(Clock& clock, ReplayStore& replays, const Setup& setup,
               const std::optional<Duel>& practice = {});

    const Duel& duel() const { return match_.round().duel(); }
    const BestOfThree& match() const { return match_.standing(); }
    /// For its replay.
    static QString titleOfRound(const PerPlayer<QString>& names, int round);

    bool isTense() const override;
    void interrupt() override;
    bool mustStay() const override { return !match_.isOver(); }
    /// Offers one more thing to do while the round is paused.
    void addPauseChoice(QAction* choice);

signals:
    /// Neither comes from practice.
    void matchWon(int side);
    void reviewWanted(const chainfall::Replay& round);

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    void connectActions();
    void connectMouse(int side);
    bool takesInput();
    bool isPlayedByAPerson(int side) const { return setup_[side].device != Device::Computer; }

    DuelMatch newMatch() const;
    void showRound();
    void followPause();
    PlayLoop::State state() const;
    void playTick();
    void showTime();
    void endRound();
    void showResult();
    void showLabels();
    Replay roundReplay() const;
    QString nameOf(int side) const { return setup_[side].name(side); }

    ReplayStore& replays_;
    Setup setup_;
    std::optional<Duel> practice_;
    DuelMatch match_;
    PlayLoop loop_;
    std::vector<Seat> seats_;
    OrderReader orders_;
    Action* pause_;
    QAction* nextRound_;
    QAction* rematch_;
    QAction* review_;
    QAction* menu_;
    QList<QAction*> pauseChoices_;
};

} // namespace chainfall::game
