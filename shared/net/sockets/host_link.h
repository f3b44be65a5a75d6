#pragma once

#include "net/sockets/door.h"

namespace chainfall::net {

/// Waits for one guest, and lets only that one come back.
class HostLink final : public Link, public QObject {
public:
    /// Throws a `NetworkFailure`.
    HostLink(const Reach& reach, const Network::Hosting& hosting);

    int port() const { return door_.port(); }

    void send(const QByteArray& frame) override;
    void tick() override;
    /// It is the guest who calls again.
    void redial() override { guest_.reset(); }
    void close() override;

private:
    void admit(Door::Caller caller);

    Reach reach_;
    Network::Hosting hosting_;
    Door door_;
    Socket guest_;
    QString seat_; ///< The key of the first guest to say anything.
    int ticksToSweep_ = 0;
    bool isClosed_ = false;
};

} // namespace chainfall::net
