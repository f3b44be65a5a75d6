#pragma once

#include "game/online/meeting.h"
#include "view/ui/banner.h"

namespace chainfall::game {

/// What the banner of an online round says and offers, in Versus and in the race alike: the
/// question before leaving, the reason for a parting, and the choices under a result.
class MeetingPrompts : public QObject {
    Q_OBJECT

public:
    /// The screen gets the actions.
    MeetingPrompts(QWidget* screen, SharedMeeting meeting);

    Action* leaveAction() const { return leave_; }
    /// It is offered under the result.
    void addResultChoice(QAction* choice) { resultChoices_ << choice; }
    /// From here on the banner shows it.
    void setResult(const Message& result) { result_ = result; }
    /// What the banner should show now, if anything.
    std::optional<Message> wanted() const;

signals:
    void left();
    /// The player, or their rival, would like another game or tempo.
    void roomWanted();

private:
    const net::Peer& peer() const { return meeting_->peer(); }
    void askToLeave();
    void follow();
    Message withChoices(Message result) const;
    QString newsOfRival() const;

    QWidget* screen_;
    SharedMeeting meeting_;
    bool isRace_;
    Action* leave_;
    QAction* stay_;
    QAction* ready_;
    QAction* notYet_;
    QAction* room_;
    QList<QAction*> resultChoices_;
    std::optional<Message> result_;
    bool isAsking_ = false;
};

/// Whether a banner shows just this.
bool isShowing(const Banner& banner, const Message& message);

} // namespace chainfall::game
