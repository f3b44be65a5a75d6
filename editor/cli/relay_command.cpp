#include "editor/cli/command.h"
#include "net/network.h"

#include <QAbstractEventDispatcher>
#include <QEventLoop>
#include <QThread>
#include <QTimer>

namespace chainfall::cli {
namespace {

net::Limits limitsOf(const Call& call)
{
    net::Limits limits;
    if (const std::optional<int> rooms = call.number("rooms", {1, 10'000})) {
        limits.connections += 2 * (*rooms - limits.rooms);
        limits.rooms = *rooms;
    }
    return limits;
}

/// On Unix, each turn of the loop polls every socket. A short rest between turns lets one turn
/// serve many frames.
void runWithRests()
{
    QEventLoop loop;
#ifdef Q_OS_UNIX
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     &loop, [] { QThread::msleep(1); });
#endif
    loop.exec();
}

Status serveRooms(const Call& call)
{
    const int port = call.requiredNumber("port", {0, UINT16_MAX});
    try {
        const auto relay = net::startRelay(call.text("listen"), port, limitsOf(call));
        if (!relay) {
            refuseWithoutNetwork(call.console());
        }
        call.console().print(Cli::tr("listening on port %1").arg(relay->port()));
        QTimer seconds;
        seconds.callOnTimeout([&] { relay->sweep(); });
        seconds.start(std::chrono::seconds(1));
        runWithRests();
        return Status::Fine;
    } catch (const net::NetworkFailure& failure) {
        call.console().complain(
            Cli::tr("chainfall-cli relay: cannot listen: %1").arg(failure.cause));
        return Status::BadInput;
    }
}

} // namespace

Command relayCommand()
{
    return {
        .name = QStringLiteral("relay"),
        .usage = QStringLiteral("[--listen ADDRESS] --port N [--rooms N]"),
        .summary = Cli::tr("Serve rooms for online play, until it is stopped"),
        .options = {{QStringLiteral("listen"),
                     Cli::tr("An IP address of this machine. Default: all of them."),
                     QStringLiteral("ADDRESS")},
                    {QStringLiteral("port"), Cli::tr("The port, or 0 for any that is free."),
                     QStringLiteral("N")},
                    {QStringLiteral("rooms"), Cli::tr("The most rooms at one time. Default: 400."),
                     QStringLiteral("N")}},
        .run = serveRooms,
    };
}

} // namespace chainfall::cli
