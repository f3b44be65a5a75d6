#include "net/sockets/door.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUrlQuery>

namespace chainfall::net {
namespace {

/// A household has a whole block of IPv6 addresses.
QHostAddress originOf(const QHostAddress& address)
{
    bool isOld = false;
    const quint32 old = address.toIPv4Address(&isOld);
    if (isOld || address.isLoopback()) {
        return isOld ? QHostAddress(old) : address;
    }
    return QHostAddress::parseSubnet(address.toString() + QLatin1String("/64")).first;
}

} // namespace

Door::Door(const QString& address, int port, const Limits& limits,
           std::function<void(Caller)> admit)
    : limits_(limits)
    , admit_(std::move(admit))
    , handshakes_({}, QWebSocketServer::NonSecureMode)
{
    const QHostAddress own = address.isEmpty() ? QHostAddress::Any : QHostAddress(address);
    if (own.isNull()) {
        throw NetworkFailure{
            QCoreApplication::translate("Online", "%1 is not an IP address").arg(address)};
    }
    tcp_.setProxy(QNetworkProxy::NoProxy);
    tcp_.setListenBacklogSize(limits.connections);
    if (!tcp_.listen(own, static_cast<quint16>(port))) {
        throw NetworkFailure{tcp_.errorString()};
    }
    handshakes_.setHandshakeTimeout(std::chrono::seconds(5));
    connect(&tcp_, &QTcpServer::pendingConnectionAvailable, this,
            [this] { letIn(tcp_.nextPendingConnection()); });
    connect(&handshakes_, &QWebSocketServer::newConnection, this,
            [this] { greet(adopt(handshakes_.nextPendingConnection())); });
}

Door::~Door()
{
    for (const auto& [tcp, client] : clients_) {
        tcp->disconnect(this);
    }
}

bool Door::hasRoomFor(const QHostAddress& origin) const
{
    const auto fromThere = std::ranges::count_if(
        clients_, [&](const auto& client) { return client.second.origin == origin; });
    return std::ssize(clients_) < limits_.connections
           && (origin.isLoopback() || fromThere < limits_.connectionsFromOneAddress);
}

void Door::letIn(QTcpSocket* tcp)
{
    const QHostAddress origin = originOf(tcp->peerAddress());
    if (!hasRoomFor(origin)) {
        tcp->abort();
        return tcp->deleteLater();
    }
    clients_[tcp] = {origin, limits_.bytesAtOnce};
    tcp->setReadBufferSize(limits_.bytesAtOnce + 1);
    tcp->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    tcp->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, limits_.bytesUnread);
    const auto forget = [this, tcp] { clients_.erase(tcp); };
    connect(tcp, &QTcpSocket::disconnected, this, forget);
    connect(tcp, &QObject::destroyed, this, forget);
    connect(tcp, &QTcpSocket::readyRead, this, [this, tcp] { count(tcp); });
    handshakes_.handleConnection(tcp);
}

/// It hears of the bytes before the WebSocket reads them.
void Door::count(QTcpSocket* tcp)
{
    Client& client = clients_.at(tcp);
    client.silentSeconds = 0;
    client.bytesAllowed -= tcp->bytesAvailable();
    if (client.bytesAllowed < 0) {
        tcp->abort();
    }
}

void Door::sweep()
{
    std::vector<QTcpSocket*> unwelcome;
    for (auto& [tcp, client] : clients_) {
        client.bytesAllowed =
            std::min<qint64>(client.bytesAllowed + limits_.bytesEachSecond, limits_.bytesAtOnce);
        if (++client.silentSeconds > limits_.silentSeconds
            || tcp->bytesToWrite() > limits_.bytesUnread) {
            unwelcome.push_back(tcp);
        }
    }
    for (QTcpSocket* tcp : unwelcome) {
        tcp->abort();
    }
    tcp_.resumeAccepting(); // It pauses if the process runs out of files.
}

void Door::greet(Socket socket)
{
    const QUrl url = socket->requestUrl();
    const QString seat = QUrlQuery(url).queryItemValue(QStringLiteral("seat"));
    if (isToken(seat)) {
        admit_({std::move(socket), url.fileName(), seat});
    } else {
        refuse(std::move(socket), Parting::Cause::NoSuchRoom);
    }
}

} // namespace chainfall::net
