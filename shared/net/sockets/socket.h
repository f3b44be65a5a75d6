#pragma once

// What both ends of a WebSocket go by. Frames travel as binary messages. A host or a relay says in
// text messages whether the rival is there, and why it refuses.

#include "net/parting.h"

#include <QWebSocket>

#include <memory>

namespace chainfall::net {

inline constexpr QLatin1String pairedWord("paired");
inline constexpr QLatin1String aloneWord("alone");

/// Closes a socket, and deletes it once its last words have had time to go out. Nothing more is
/// heard from it.
struct Dismiss {
    void operator()(QWebSocket* socket) const;
};

using Socket = std::unique_ptr<QWebSocket, Dismiss>;

/// Takes a socket over, and bounds the size of what it receives.
Socket adopt(QWebSocket* socket);

/// For whatever reason, and also if it never opened.
template <typename Slot>
void whenClosed(QWebSocket& socket, const QObject* context, Slot slot)
{
    QObject::connect(&socket, &QWebSocket::stateChanged, context,
                     [slot](QAbstractSocket::SocketState state) {
                         if (state == QAbstractSocket::UnconnectedState) {
                             slot();
                         }
                     });
}

/// `cause` is one of those that `refusalOf` gives.
void refuse(Socket socket, Parting::Cause cause);
std::optional<Parting::Cause> refusalOf(const QString& word);

} // namespace chainfall::net
