#include "net/sockets/guest_link.h"

#include "model/level.h"
#include "net/plain_name.h"

#include <QCoreApplication>
#include <QNetworkProxy>

namespace chainfall::net {
namespace {

constexpr int ticksToAnswer = 5 * ticksPerSecond;
constexpr int ticksBetweenCalls = ticksPerSecond / 2;
/// A host may be a moment behind its guest. A relay that has answered gets longer to come back.
constexpr int ticksToFirstAnswer = 3 * ticksPerSecond;
constexpr int ticksToLaterAnswer = 40 * ticksPerSecond;
constexpr int longestCause = 200;

} // namespace

void GuestLink::send(const QByteArray& frame)
{
    if (isAnswered_) {
        socket_->sendBinaryMessage(frame);
    }
}

void GuestLink::tick()
{
    ticksUnanswered_ = isAnswered_ ? 0 : ticksUnanswered_ + 1;
    if (!socket_) {
        if (--ticksToDial_ <= 0 && !isClosed_) {
            dial();
        }
    } else if (!isAnswered_ && ++ticksInCall_ > ticksToAnswer) {
        hangUp(QCoreApplication::translate("Online", "the call timed out"));
    } else if (socket_->bytesToWrite() > Limits{}.bytesUnread) {
        socket_->abort();
    }
}

void GuestLink::close()
{
    isClosed_ = true;
    isAnswered_ = false;
    socket_.reset();
}

void GuestLink::dial()
{
    socket_ = adopt(new QWebSocket);
    ticksInCall_ = 0;
    if (url_.scheme() == u"ws") {
        socket_->setProxy(QNetworkProxy::NoProxy); // The system's proxy is for the web.
    }
    socket_->setReadBufferSize(Limits{}.bytesAtOnce);
    connect(socket_.get(), &QWebSocket::textMessageReceived, this, &GuestLink::hear);
    connect(socket_.get(), &QWebSocket::binaryMessageReceived, this,
            [this](const QByteArray& frame) { listener().frameCame(frame); });
    // Qt has its words for a failure only after it has reported the new state.
    whenClosed(*socket_, this, [this, socket = socket_.get()] {
        isAnswered_ = false;
        QMetaObject::invokeMethod(
            this,
            [this, socket] {
                if (socket == socket_.get()) {
                    hangUp(socket->errorString());
                }
            },
            Qt::QueuedConnection);
    });
    socket_->open(url_);
}

void GuestLink::hear(const QString& word)
{
    if (const auto refusal = refusalOf(word)) {
        // After a cut, the way back may be barred only for a moment.
        return wasPaired_ ? hangUp({}) : listener().linkFailed({*refusal});
    }
    isAnswered_ = true;
    wasAnswered_ = true;
    wasPaired_ = wasPaired_ || word == pairedWord;
    word == pairedWord ? listener().linkOpened() : listener().linkClosed();
}

void GuestLink::hangUp(const QString& cause)
{
    isAnswered_ = false;
    socket_.reset();
    ticksToDial_ = ticksBetweenCalls;
    listener().linkClosed();
    if (ticksUnanswered_ >= (wasAnswered_ ? ticksToLaterAnswer : ticksToFirstAnswer)) {
        listener().linkFailed({Parting::Cause::Unreachable, plainName(cause, longestCause)});
    }
}

} // namespace chainfall::net
