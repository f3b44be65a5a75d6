#pragma once

#include "net/network.h"
#include "net/sockets/socket.h"

namespace chainfall::net {

/// Calls a host or a relay, and calls again whenever the connection is lost.
class GuestLink final : public Link, public QObject {
public:
    explicit GuestLink(const Invitation& invitation) : url_(invitation.urlFor(freshToken())) { }

    void send(const QByteArray& frame) override;
    void tick() override;
    void redial() override { hangUp({}); }
    void close() override;

private:
    void dial();
    void hear(const QString& word);
    void hangUp(const QString& cause);

    QUrl url_;
    Socket socket_;
    bool isAnswered_ = false; ///< This call.
    bool wasAnswered_ = false; ///< Any call.
    bool wasPaired_ = false;
    bool isClosed_ = false;
    int ticksInCall_ = 0;
    int ticksToDial_ = 0;
    int ticksUnanswered_ = 0;
};

} // namespace chainfall::net
