#pragma once

#include "game/flows/flow.h"
#include "game/online/meeting.h"
#include "net/network.h"

namespace chainfall::game {

/// From an invitation, through the room, to round after round against another machine.
class OnlineFlow : public QObject {
    Q_OBJECT

public:
    /// Without a network, it only says that there is none.
    OnlineFlow(const Lobby& lobby, net::Network* network, ScreenStack::Step back)
        : lobby_(lobby)
        , network_(network)
        , back_(std::move(back))
    {
    }

    /// With an invitation filled in, if there is one.
    void showChoices(const std::optional<net::Invitation>& offered = {});

private:
    void host();
    void meet(std::unique_ptr<net::Link> link, const std::optional<net::Invitation>& toShare);
    void showRoom(const SharedMeeting& meeting);
    void showRound(const SharedMeeting& meeting);
    template <typename View>
    View* showView(const SharedMeeting& meeting);
    void say(const QString& text) const;

    const Lobby& lobby_;
    net::Network* network_;
    ScreenStack::Step back_;
};

} // namespace chainfall::game
