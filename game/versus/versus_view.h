#pragma once

#include "game/data/replay_store.h"
#include "game/versus/gamepads.h"
#include "game/versus/seat.h"
#include "game/versus/well_view.h"
#include "view/clock.h"
#include "view/ui/banner.h"
#include "view/ui/screen.h"

namespace chainfall::game {

/// Plays a match: two wells, round after round until one player has won two.
class VersusView : public Screen {
    Q_OBJECT

public:
    struct Needs {
        Clock& clock;
        ReplayStore& replays;
        std::shared_ptr<Gamepads> pads;
    };

    /// With `practice`, it plays only that round, from where it stands, and records nothing.
    VersusView(Needs needs, const Setup& setup, const std::optional<Duel>& practice = {});

    const Duel& duel() const { return duel_; }
    const BestOfThree& match() const { return match_; }
    WellView& well(int side) { return *wells_.at(side); }
    const Banner& banner() const { return banner_; }

    /// Pauses a round that is running.
    void interrupt();

signals:
    void left();

protected:
    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void connectMouse(int side);
    void connectPads();
    std::optional<int> sideWithPad(int pad) const;
    bool takesInput() const { return banner_.isHidden() && !duel_.isOver(); }

    void startMatch();
    void startRound();
    void setPaused(bool paused);
    void onTick();
    void playTick();
    void endRound();
    void showResult();
    void showLabels();
    QString nameOf(int side) const { return setup_[side].name(side); }

    Needs needs_;
    Setup setup_;
    std::optional<Duel> practice_;
    BestOfThree match_;
    Duel duel_;
    PerPlayer<Moves> moves_;
    std::vector<Seat> seats_;
    PerPlayer<WellView*> wells_;
    Banner banner_;
    QAction* pause_;
    QAction* nextRound_;
    QAction* rematch_;
    QAction* menu_;
    QList<Button*> buttons_;
    QRectF middle_;
    int round_ = 1;
    int ticksUntilResult_ = 0;
    bool paused_ = false;
};

} // namespace chainfall::game
