#pragma once

#include "net/invitation.h"
#include "net/peer.h"
#include "view/clock.h"

namespace chainfall::game {

/// Keeps a peer going for as long as any screen holds on to it, also in a minimised window.
class Meeting : public QObject {
    Q_OBJECT

public:
    /// `toShare` is for whoever invites.
    Meeting(Clock& clock, std::unique_ptr<net::Link> link, const net::Wish& wish,
            const net::Surroundings& surroundings, std::optional<net::Invitation> toShare);

    net::Peer& peer() { return peer_; }
    const net::Peer& peer() const { return peer_; }
    const std::optional<net::Invitation>& toShare() const { return toShare_; }
    /// One's own first.
    PerPlayer<QString> names() const;
    /// Such as "42 ms".
    QString pingText() const;
    /// Empty unless the link is down.
    QString outageText() const;

signals:
    /// A round or a race, before the `ticked` in which it is first seen.
    void started();
    void ticked();

private:
    void tick();

    Clock::Pin pin_;
    net::Peer peer_;
    std::optional<net::Invitation> toShare_;
    int starts_ = 0;
};

using SharedMeeting = std::shared_ptr<Meeting>;

} // namespace chainfall::game
