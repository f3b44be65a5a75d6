#include "net/sockets/door.h"

#include <array>

namespace chainfall::net {
namespace {

/// Two seats. One is kept for a player who has spoken to their rival, for as long as either is
/// there.
struct Room {
    std::array<QString, 2> keys;
    std::array<Socket, 2> sockets;
    std::array<bool, 2> hasSpoken{};
    int secondsAlone = 0;

    bool isPaired() const { return sockets[0] && sockets[1]; }
    std::optional<int> seatFor(const QString& key) const
    {
        for (const QString& holder : {key, QString()}) {
            if (holder == keys[0] || holder == keys[1]) {
                return holder == keys[0] ? 0 : 1;
            }
        }
        return std::nullopt;
    }
};

class SocketRelay final : public Relay, public QObject {
public:
    SocketRelay(const QString& address, int port, const Limits& limits)
        : limits_(limits)
        , door_(address, port, limits, [this](Door::Caller caller) { admit(std::move(caller)); })
    {
    }

    int port() const override { return door_.port(); }
    int rooms() const override { return static_cast<int>(rooms_.size()); }

    void sweep() override
    {
        door_.sweep();
        std::erase_if(rooms_, [this](auto& entry) { return closeIfOld(*entry.second); });
    }

private:
    void admit(Door::Caller caller)
    {
        if (!isToken(caller.room)) {
            return refuse(std::move(caller.socket), Parting::Cause::NoSuchRoom);
        }
        if (!rooms_.contains(caller.room) && rooms() >= limits_.rooms) {
            return refuse(std::move(caller.socket), Parting::Cause::RelayFull);
        }
        Room& room = *rooms_.try_emplace(caller.room, std::make_unique<Room>()).first->second;
        const std::optional<int> seat = room.seatFor(caller.seat);
        if (!seat) {
            return refuse(std::move(caller.socket), Parting::Cause::RoomTaken);
        }
        connect(caller.socket.get(), &QWebSocket::binaryMessageReceived, this,
                [&room, own = *seat](const QByteArray& frame) {
                    if (const Socket& rival = room.sockets[1 - own]) {
                        room.hasSpoken[own] = true;
                        rival->sendBinaryMessage(frame);
                        rival->flush();
                    }
                });
        whenClosed(*caller.socket, this, [this, name = caller.room, seat] { vacate(name, *seat); });
        room.keys[*seat] = caller.seat;
        room.sockets[*seat] = std::move(caller.socket);
        tellWhoIsThere(room);
    }

    void vacate(const QString& name, int seat)
    {
        Room& room = *rooms_.at(name);
        room.sockets[seat].reset();
        if (!room.hasSpoken[seat]) {
            room.keys[seat].clear();
        }
        if (room.sockets[1 - seat]) {
            tellWhoIsThere(room);
        } else {
            rooms_.erase(name);
        }
    }

    static void tellWhoIsThere(const Room& room)
    {
        for (const Socket& socket : room.sockets) {
            if (socket) {
                socket->sendTextMessage(room.isPaired() ? pairedWord : aloneWord);
            }
        }
    }

    bool closeIfOld(Room& room) const
    {
        room.secondsAlone = room.isPaired() ? 0 : room.secondsAlone + 1;
        if (room.secondsAlone <= limits_.secondsAlone) {
            return false;
        }
        for (Socket& socket : room.sockets) {
            if (socket) {
                refuse(std::move(socket), Parting::Cause::RoomExpired);
            }
        }
        return true;
    }

    Limits limits_;
    Door door_;
    std::map<QString, std::unique_ptr<Room>> rooms_;
};

} // namespace

std::unique_ptr<Relay> startRelay(const QString& address, int port, const Limits& limits)
{
    return std::make_unique<SocketRelay>(address, port, limits);
}

} // namespace chainfall::net
