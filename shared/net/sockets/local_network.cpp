#include "net/sockets/local_network.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace chainfall::net {
namespace {

/// This machine's IPv4 addresses on networks that have others. Those of real devices come first.
QList<QNetworkAddressEntry> addressesOnNetworks()
{
    QList<QNetworkInterface> devices = QNetworkInterface::allInterfaces();
    std::stable_partition(devices.begin(), devices.end(), [](const QNetworkInterface& device) {
        return device.type() != QNetworkInterface::Virtual;
    });
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& device : devices) {
        if (device.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            entries += device.addressEntries();
        }
    }
    entries.removeIf([](const QNetworkAddressEntry& entry) {
        return entry.ip().isLoopback() || entry.ip().protocol() != QAbstractSocket::IPv4Protocol;
    });
    return entries;
}

class SocketLookout final : public Lookout {
public:
    explicit SocketLookout(const Reach& reach)
    {
        socket_.setProxy(QNetworkProxy::NoProxy);
        const QHostAddress own =
            reach.address.isEmpty() ? QHostAddress::AnyIPv4 : QHostAddress(reach.address);
        if (!socket_.bind(own, static_cast<quint16>(reach.announcementPort),
                          QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint)) {
            throw NetworkFailure{socket_.errorString()};
        }
    }

    /// The system drops what comes faster than this reads.
    void tick() override
    {
        for (int count = 0; count < 4 && socket_.hasPendingDatagrams(); ++count) {
            const QNetworkDatagram datagram = socket_.receiveDatagram(largestFrame);
            games_.hear(datagram.data(), datagram.senderAddress().toString());
        }
        games_.tick();
    }

    std::vector<NearbyGame> games() const override { return games_.list(); }

private:
    QUdpSocket socket_;
    NearbyGames games_;
};

} // namespace

QString ownAddress(const Reach& reach)
{
    const QHostAddress chosen(reach.address);
    if (!chosen.isNull() && chosen != QHostAddress::AnyIPv4 && chosen != QHostAddress::AnyIPv6) {
        return reach.address;
    }
    const QList<QNetworkAddressEntry> entries = addressesOnNetworks();
    return (entries.isEmpty() ? QHostAddress(QHostAddress::LocalHost) : entries.first().ip())
        .toString();
}

void announce(const Announcement& announcement, const Reach& reach)
{
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    const auto sendTo = [&](const QHostAddress& address) {
        socket.writeDatagram(announcement.datagram(), address,
                             static_cast<quint16>(reach.announcementPort));
    };
    if (!reach.address.isEmpty()) {
        return sendTo(QHostAddress(reach.address));
    }
    for (const QNetworkAddressEntry& entry : addressesOnNetworks()) {
        if (!entry.broadcast().isNull()) {
            sendTo(entry.broadcast());
        }
    }
}

std::unique_ptr<Lookout> makeLookout(const Reach& reach)
{
    return std::make_unique<SocketLookout>(reach);
}

} // namespace chainfall::net
