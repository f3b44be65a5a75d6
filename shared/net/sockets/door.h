#pragma once

#include "net/network.h"
#include "net/sockets/socket.h"

#include <QTcpServer>
#include <QWebSocketServer>

#include <map>

namespace chainfall::net {

/// Lets clients in, for a host or a relay, and holds each to the limits. It counts the bytes of the
/// TCP connection, so that handshakes and a WebSocket's own pings count too.
class Door : public QObject {
public:
    /// Someone who has asked for a room, with the key to a seat.
    struct Caller {
        Socket socket;
        QString room;
        QString seat;
    };

    /// An empty address stands for all. Throws a `NetworkFailure`.
    Door(const QString& address, int port, const Limits& limits, std::function<void(Caller)> admit);
    ~Door() override;

    int port() const { return tcp_.serverPort(); }
    void stopListening() { tcp_.close(); }
    /// Call it once a second.
    void sweep();

private:
    struct Client {
        QHostAddress origin;
        qint64 bytesAllowed = 0;
        int silentSeconds = 0;
    };

    bool hasRoomFor(const QHostAddress& origin) const;
    void letIn(QTcpSocket* tcp);
    void count(QTcpSocket* tcp);
    void greet(Socket socket);

    Limits limits_;
    std::function<void(Caller)> admit_;
    std::map<QTcpSocket*, Client> clients_;
    QTcpServer tcp_;
    QWebSocketServer handshakes_;
};

} // namespace chainfall::net
