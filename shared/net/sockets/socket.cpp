#include "net/sockets/socket.h"

#include "net/codec.h"

#include <QCoreApplication>
#include <QTimer>

#include <array>

namespace chainfall::net {
namespace {

struct Refusal {
    Parting::Cause cause;
    QLatin1String word;
};

constexpr std::array refusals{Refusal{Parting::Cause::NoSuchRoom, QLatin1String("no room")},
                              Refusal{Parting::Cause::RoomTaken, QLatin1String("taken")},
                              Refusal{Parting::Cause::RelayFull, QLatin1String("full")},
                              Refusal{Parting::Cause::RoomExpired, QLatin1String("expired")}};

} // namespace

void Dismiss::operator()(QWebSocket* socket) const
{
    QObject::disconnect(socket, &QWebSocket::binaryMessageReceived, nullptr, nullptr);
    QObject::disconnect(socket, &QWebSocket::textMessageReceived, nullptr, nullptr);
    QObject::disconnect(socket, &QWebSocket::stateChanged, nullptr, nullptr);
    if (socket->state() == QAbstractSocket::ConnectedState) {
        socket->close();
    }
    socket->setParent(QCoreApplication::instance());
    QTimer::singleShot(std::chrono::seconds(2), socket, &QObject::deleteLater);
}

Socket adopt(QWebSocket* socket)
{
    socket->setParent(nullptr);
    socket->setMaxAllowedIncomingFrameSize(largestFrame);
    socket->setMaxAllowedIncomingMessageSize(largestFrame);
    return Socket(socket);
}

void refuse(Socket socket, Parting::Cause cause)
{
    socket->sendTextMessage(std::ranges::find(refusals, cause, &Refusal::cause)->word);
}

std::optional<Parting::Cause> refusalOf(const QString& word)
{
    for (const Refusal& refusal : refusals) {
        if (word == refusal.word) {
            return refusal.cause;
        }
    }
    return std::nullopt;
}

} // namespace chainfall::net
