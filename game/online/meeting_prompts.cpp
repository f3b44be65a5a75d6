#include "game/online/meeting_prompts.h"

namespace chainfall::game {

MeetingPrompts::MeetingPrompts(QWidget* screen, SharedMeeting meeting)
    : screen_(screen)
    , meeting_(std::move(meeting))
    , isRace_(peer().race() != nullptr)
    , leave_(makeLeaveAction(screen, tr("Leave")))
    , stay_(makeAction(screen, "stay", tr("Play on"), Command::Pause))
    , ready_(makeAction(screen, "ready", {}))
    , notYet_(makeAction(screen, "notYet", tr("Not yet")))
    , room_(makeAction(screen, "room", tr("Change the game")))
{
    connect(leave_, &QAction::triggered, this, &MeetingPrompts::askToLeave);
    connect(stay_, &QAction::triggered, this, [this] { isAsking_ = !isAsking_; });
    connect(ready_, &QAction::triggered, this, [this] { meeting_->peer().setReady(true); });
    connect(notYet_, &QAction::triggered, this, [this] { meeting_->peer().setReady(false); });
    connect(room_, &QAction::triggered, this, &MeetingPrompts::roomWanted);
    connect(meeting_.get(), &Meeting::ticked, this, &MeetingPrompts::follow);
}

void MeetingPrompts::askToLeave()
{
    if (isAsking_ || !peer().isPlaying() || peer().channel().parting()) {
        meeting_->peer().leave();
        emit left();
    }
    isAsking_ = true;
}

void MeetingPrompts::follow()
{
    if (screen_->isVisible() && result_) {
        ready_->setText(peer().isInMatch() ? tr("Next round") : tr("Rematch"));
        if (peer().ownWish().isRace != isRace_) {
            emit roomWanted();
        }
    }
}

std::optional<Message> MeetingPrompts::wanted() const
{
    if (result_) {
        return withChoices(*result_);
    }
    if (!peer().isPlaying()) {
        return std::nullopt; // The result is about to come.
    }
    if (const std::optional<net::Parting>& parting = peer().channel().parting()) {
        return Message{tr("The game is off"), parting->text(), Message::Tone::Neutral, {leave_}};
    }
    if (isAsking_) {
        return Message{tr("Leave the game?"),
                       tr("It goes on meanwhile, since online play has no pause."),
                       Message::Tone::Neutral,
                       {stay_, leave_}};
    }
    return std::nullopt;
}

Message MeetingPrompts::withChoices(Message result) const
{
    result.text = (result.text + u'\n' + newsOfRival()).trimmed();
    if (peer().channel().parting()) {
        result.choices = QList<QAction*>{leave_} + resultChoices_;
    } else if (peer().ownWish().isReady) {
        result.choices = {notYet_, leave_};
    } else {
        result.choices = QList<QAction*>{ready_} + resultChoices_;
        if (!peer().isInMatch()) {
            result.choices << room_;
        }
        result.choices << leave_;
    }
    return result;
}

QString MeetingPrompts::newsOfRival() const
{
    const QString rival = meeting_->names()[1];
    if (const std::optional<net::Parting>& parting = peer().channel().parting()) {
        return parting->text();
    }
    if (QString outage = meeting_->outageText(); !outage.isEmpty()) {
        return outage;
    }
    if (peer().ownWish().isReady) {
        return tr("Waiting for %1.").arg(rival);
    }
    return peer().rivalWish()->isReady ? tr("%1 is ready.").arg(rival) : QString();
}

bool isShowing(const Banner& banner, const Message& message)
{
    const Message& shown = banner.message();
    return !banner.isHidden() && shown.title == message.title && shown.text == message.text
           && std::ranges::equal(shown.choices, message.choices);
}

} // namespace chainfall::game
