#pragma once

#include "game/data/replay_store.h"
#include "game/online/meeting_prompts.h"
#include "game/versus/duel_screen.h"
#include "view/input/controls.h"
#include "view/play/play_loop.h"

namespace chainfall::game {

/// One round of Versus against another machine. One's own well is on the left.
class OnlineDuelView : public DuelScreen, private net::DuelPlayer {
    Q_OBJECT

public:
    OnlineDuelView(Clock& clock, ReplayStore& replays, SharedMeeting meeting);

    const Meeting& meeting() const { return *meeting_; }
    const MeetingPrompts& prompts() const { return prompts_; }
    /// Why the game stands still; empty while it does not.
    QString delayText() const { return delay_; }

    bool isTense() const override { return !hasEnded_ && well(0).shown().isInDanger(); }
    bool mustStay() const override { return true; }
    void finish() override;

signals:
    void reviewWanted(const chainfall::Replay& round, int player);

protected:
    void paintPage(QPainter& painter, const Page& page) override;
    bool event(QEvent* event) override;

private:
    Input takeInput(const Game& game) override { return controls_->takeInput(game); }
    void observe(const Events& events, const Game& game) override;
    std::optional<Cell> cursor() const override;
    void observeRival(const Events& events, const Game& game) override;

    const net::OnlineDuel& round() const { return *meeting_->peer().duel(); }
    /// Whose game a well shows.
    int playerOf(int side) const { return side == 0 ? player_ : 1 - player_; }
    bool takesInput();
    void playTick();
    void showLabels();
    void showLink();
    QString currentDelay() const;
    void keepReplay();
    void endRound();
    void showResult();

    ReplayStore& replays_;
    SharedMeeting meeting_;
    int player_;
    int start_; ///< Which of the meeting's rounds this is.
    MeetingPrompts prompts_;
    PlayLoop loop_;
    std::unique_ptr<Controls> controls_;
    OrderReader orders_;
    PerPlayer<bool> hasMoved_{}; ///< Each well, in this tick of the clock.
    bool hasEnded_ = false;
    std::optional<Replay> replay_;
    QString ping_;
    QString delay_;
};

} // namespace chainfall::game
