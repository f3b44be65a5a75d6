#pragma once

#include "game/data/replay_store.h"
#include "game/online/meeting_prompts.h"
#include "view/play/play_view.h"

namespace chainfall::game {

/// One puzzle race. Undo and restart are free, and a puzzle can be left for later.
class RaceView : public PlayView {
    Q_OBJECT

public:
    RaceView(Clock& clock, ReplayStore& replays, SharedMeeting meeting);

    const Meeting& meeting() const { return *meeting_; }
    const MeetingPrompts& prompts() const { return prompts_; }

    Music music() const override { return Music::Action; }
    bool isTense() const override { return isTense_; }
    bool mustStay() const override { return true; }
    void pause() override { }

protected:
    Message resultMessage() const override;

private:
    net::Race& race() const { return *meeting_->peer().race(); }
    bool isRunning() const;
    void present();
    void noteEnd();
    void follow();
    void showReadings();
    void announceResult();
    std::optional<Message> wantedBanner() const;

    ReplayStore& replays_;
    SharedMeeting meeting_;
    MeetingPrompts prompts_;
    Action* skip_;
    int shown_ = 0; ///< The puzzle on the board.
    int rivalSolved_ = 0;
    bool isTense_ = false;
    bool hasResult_ = false;
    bool ownsBanner_ = false; ///< The race does, and not the puzzle.
};

} // namespace chainfall::game
