#include "game/flows/online_flow.h"

#include "game/online/online_duel_view.h"
#include "game/online/online_screen.h"
#include "game/online/race_view.h"
#include "game/online/room_screen.h"

namespace chainfall::game {

void OnlineFlow::say(const QString& text) const
{
    lobby_.say(OnlineScreen::tr("Play online"), text);
}

void OnlineFlow::showChoices(const std::optional<net::Invitation>& offered)
{
    if (!network_) {
        return say(tr("This copy of the game was built without online play."));
    }
    auto* screen =
        lobby_.screens.show<OnlineScreen>(back_, lobby_.clock, *network_, lobby_.player.settings);
    if (offered) {
        screen->offer(*offered);
    }
    connect(screen, &OnlineScreen::troubled, this, &OnlineFlow::say);
    connect(screen, &OnlineScreen::hostWanted, this, &OnlineFlow::host);
    connect(screen, &OnlineScreen::joinWanted, this,
            [this](const net::Invitation& invitation) { meet(network_->join(invitation), {}); });
    connect(screen, &OnlineScreen::roomWanted, this, [this](const net::Invitation& relay) {
        const net::Invitation room{relay.place, net::freshToken()};
        meet(network_->join(room), room);
    });
}

void OnlineFlow::host()
{
    const OnlineChoices choices = lobby_.player.settings.online();
    try {
        net::Network::Hosted hosted = network_->host(
            {.room = net::freshToken(),
             .visibleAs = choices.isVisible ? std::optional(choices.name) : std::nullopt});
        meet(std::move(hosted.link), hosted.invitation);
    } catch (const net::NetworkFailure& failure) {
        say(OnlineScreen::tr("The network cannot be used: %1.").arg(failure.cause));
    }
}

/// The screens own the meeting, so it ends by whatever way the last of them goes.
void OnlineFlow::meet(std::unique_ptr<net::Link> link,
                      const std::optional<net::Invitation>& toShare)
{
    const OnlineChoices choices = lobby_.player.settings.online();
    const auto meeting = std::make_shared<Meeting>(lobby_.clock, std::move(link),
                                                   net::Wish{choices.name, choices.tempo},
                                                   network_->surroundings(), toShare);
    connect(meeting.get(), &Meeting::started, this,
            [this, weak = std::weak_ptr(meeting)] { showRound(weak.lock()); });
    showRoom(meeting);
}

void OnlineFlow::showRoom(const SharedMeeting& meeting)
{
    auto* room = lobby_.screens.show<RoomScreen>([this] { showChoices(); }, meeting);
    connect(room, &RoomScreen::parted, this, [this](const QString& why) {
        showChoices();
        say(why);
    });
    connect(room, &RoomScreen::tempoChosen, this, [this](int tempo) {
        OnlineChoices choices = lobby_.player.settings.online();
        choices.tempo = tempo;
        lobby_.player.settings.setOnline(choices);
    });
}

template <typename View>
View* OnlineFlow::showView(const SharedMeeting& meeting)
{
    auto* view = lobby_.screens.show<View>([this] { showChoices(); }, lobby_.clock,
                                           lobby_.player.replays, meeting);
    connect(&view->prompts(), &MeetingPrompts::roomWanted, this,
            [this, weak = std::weak_ptr(meeting)] { showRoom(weak.lock()); });
    return view;
}

void OnlineFlow::showRound(const SharedMeeting& meeting)
{
    if (meeting->peer().race()) {
        showView<RaceView>(meeting);
    } else {
        connect(showView<OnlineDuelView>(meeting), &OnlineDuelView::reviewWanted, this,
                lobby_.review);
    }
}

} // namespace chainfall::game
