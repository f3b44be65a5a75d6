// Loads a real relay on loopback with what so many matches send (docs/performance.md).
//   bench_relay [MATCHES [SECONDS]]

#include "net/frames.h"
#include "net/invitation.h"
#include "net/notes.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QWebSocket>

#include <deque>
#include <iostream>

namespace chainfall {
namespace {

/// Twenty notes of inputs, a checksum, two pings and two answers.
constexpr int framesEachSecond = 25;

struct Client {
    QWebSocket socket;
    std::deque<qint64> onTheirWay; ///< When each frame for this client was sent, in nanoseconds.
};

struct Usage {
    double seconds = 0;
    double peakMegabytes = 0;
};

/// From Linux's /proc.
Usage usageOf(const QProcess& process)
{
    const auto read = [&](const char* name) {
        QFile file(QStringLiteral("/proc/%1/").arg(process.processId()) + QLatin1String(name));
        return QString::fromLatin1(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    };
    const QRegularExpression peak(QStringLiteral(R"(VmHWM:\s*(\d+))"));
    return {read("schedstat").section(u' ', 0, 0).toDouble() / 1e9,
            peak.match(read("status")).captured(1).toDouble() / 1024};
}

class Crowd {
public:
    Crowd(int port, int matches)
    {
        time_.start();
        QString room;
        for (int index = 0; index < 2 * matches; ++index) {
            room = index % 2 == 0 ? net::freshToken() : room;
            connectOne(net::Invitation::at(QStringLiteral("127.0.0.1"), port, room));
        }
        while (paired_ < 2 * matches) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// The clients take turns, evenly spread. Returns each frame's time on its way, in order.
    std::vector<double> play(int seconds)
    {
        const QByteArray frame = net::encode(
            net::WireFrame(net::Parcel{5000, net::encode(net::Note(net::Inputs{"abcdef", 3}))}));
        const qint64 start = time_.nsecsElapsed();
        const qint64 eachSecond = framesEachSecond * std::ssize(clients_);
        for (qint64 sent = 0; std::ssize(milliseconds_) < eachSecond * seconds;) {
            const qint64 due = (time_.nsecsElapsed() - start) * eachSecond / 1'000'000'000;
            for (; sent < std::min(due, eachSecond * seconds); ++sent) {
                const std::size_t from = sent % std::ssize(clients_);
                clients_[from ^ 1].onTheirWay.push_back(time_.nsecsElapsed());
                clients_[from].socket.sendBinaryMessage(frame);
                clients_[from].socket.flush();
            }
            QCoreApplication::processEvents();
        }
        std::ranges::sort(milliseconds_);
        return milliseconds_;
    }

private:
    void connectOne(const net::Invitation& room)
    {
        Client& client = clients_.emplace_back();
        QObject::connect(&client.socket, &QWebSocket::textMessageReceived,
                         [this](const QString& word) { paired_ += word == u"paired" ? 1 : 0; });
        QObject::connect(&client.socket, &QWebSocket::binaryMessageReceived, [this, &client] {
            const qint64 waited = time_.nsecsElapsed() - client.onTheirWay.front();
            milliseconds_.push_back(static_cast<double>(waited) / 1e6);
            client.onTheirWay.pop_front();
        });
        client.socket.open(room.urlFor(net::freshToken()));
    }

    QElapsedTimer time_;
    int paired_ = 0;
    std::vector<double> milliseconds_;
    std::deque<Client> clients_;
};

int measureRelay(const QStringList& arguments)
{
    const int matches = arguments.value(1, QStringLiteral("200")).toInt();
    const int seconds = arguments.value(2, QStringLiteral("20")).toInt();
    QProcess relay;
    relay.start(QStringLiteral(CHAINFALL_CLI),
                QStringLiteral("relay --listen 127.0.0.1 --port 0").split(u' '));
    if (!relay.waitForReadyRead()) {
        std::cerr << "The relay did not start\n";
        return 1;
    }
    Crowd crowd(QString::fromLatin1(relay.readLine()).section(u' ', -1).toInt(), matches);
    const Usage before = usageOf(relay);
    const std::vector<double> times = crowd.play(seconds);
    const Usage after = usageOf(relay);
    std::cout << matches << " matches, " << times.size() << " frames in " << seconds << " s\n"
              << "relay: " << (after.seconds - before.seconds) / seconds << " of a core, "
              << after.peakMegabytes << " MB at most\n"
              << "sender to receiver: median " << times[times.size() / 2] << " ms, 99th percentile "
              << times[times.size() * 99 / 100] << " ms, worst " << times.back() << " ms\n";
    relay.kill();
    relay.waitForFinished();
    return 0;
}

} // namespace
} // namespace chainfall

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return chainfall::measureRelay(QCoreApplication::arguments());
}
