#include "net/sockets/host_link.h"

#include "model/level.h"
#include "net/plain_name.h"
#include "net/sockets/local_network.h"

namespace chainfall::net {

HostLink::HostLink(const Reach& reach, const Network::Hosting& hosting)
    : reach_(reach)
    , hosting_(hosting)
    , door_(reach.address, hosting.port, Limits{.connections = 32, .connectionsFromOneAddress = 8},
            [this](Door::Caller caller) { admit(std::move(caller)); })
{
}

void HostLink::send(const QByteArray& frame)
{
    if (guest_) {
        guest_->sendBinaryMessage(frame);
    }
}

void HostLink::tick()
{
    if (isClosed_ || --ticksToSweep_ > 0) {
        return;
    }
    ticksToSweep_ = ticksPerSecond;
    door_.sweep();
    if (hosting_.visibleAs && seat_.isEmpty()) {
        announce({.name = plainName(*hosting_.visibleAs), .port = port(), .room = hosting_.room},
                 reach_);
    }
}

void HostLink::close()
{
    isClosed_ = true;
    guest_.reset();
    door_.stopListening();
}

void HostLink::admit(Door::Caller caller)
{
    if (isClosed_ || caller.room != hosting_.room) {
        return refuse(std::move(caller.socket), Parting::Cause::NoSuchRoom);
    }
    if (!seat_.isEmpty() && caller.seat != seat_) {
        return refuse(std::move(caller.socket), Parting::Cause::RoomTaken);
    }
    guest_ = std::move(caller.socket);
    connect(guest_.get(), &QWebSocket::binaryMessageReceived, this,
            [this, seat = caller.seat](const QByteArray& frame) {
                seat_ = seat;
                listener().frameCame(frame);
            });
    whenClosed(*guest_, this, [this] {
        guest_.reset();
        listener().linkClosed();
    });
    guest_->sendTextMessage(pairedWord);
    listener().linkOpened();
}

} // namespace chainfall::net
