#include "editor/cli/command.h"
#include "formats/replay/replay_file.h"
#include "net/computer_peer.h"
#include "net/network.h"

#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace chainfall::cli {
namespace {

using net::Invitation;

Invitation invitationFor(const Call& call, const char* option)
{
    if (const auto invitation = net::invitationIn(call.text(option))) {
        return *invitation;
    }
    throw UsageError{Cli::tr("--%1 needs an address such as 192.168.1.5:7420, not \"%2\"")
                         .arg(QLatin1String(option), call.text(option))};
}

std::unique_ptr<net::Network> networkAt(const Call& call, const QString& address)
{
    std::unique_ptr<net::Network> network = net::systemNetwork({address});
    if (!network) {
        refuseWithoutNetwork(call.console());
    }
    return network;
}

std::unique_ptr<net::Link> hostDuel(const Call& call)
{
    bool isNumber = false;
    const int port = call.text("host").section(u':', -1).toUShort(&isNumber);
    if (!isNumber) {
        throw UsageError{
            Cli::tr("--host must be [ADDRESS:]PORT, not \"%1\"").arg(call.text("host"))};
    }
    const QString address = call.text("host").section(u':', 0, -2).remove(u'[').remove(u']');
    try {
        net::Network::Hosted hosted = networkAt(call, address)->host({.room = {}, .port = port});
        call.console().print(hosted.invitation.text());
        return std::move(hosted.link);
    } catch (const net::NetworkFailure& failure) {
        call.console().complain(
            Cli::tr("chainfall-cli duel: cannot listen: %1").arg(failure.cause));
        throw Refusal{Status::BadInput};
    }
}

std::unique_ptr<net::Link> linkFor(const Call& call)
{
    if (std::ranges::count_if(std::array{"host", "join", "relay"},
                              [&](const char* option) { return call.has(option); })
        != 1) {
        throw UsageError{Cli::tr("give one of --host, --join and --relay")};
    }
    if (call.has("host")) {
        return hostDuel(call);
    }
    if (call.has("join")) {
        const Invitation invitation = invitationFor(call, "join");
        return networkAt(call, {})->join(invitation);
    }
    const Invitation room{invitationFor(call, "relay").place, net::freshToken()};
    const std::unique_ptr<net::Network> network = networkAt(call, {});
    call.console().print(room.text());
    return network->join(room);
}

/// Plays until the match, or the last of the rounds wanted, is over.
class Bout {
public:
    struct Plan {
        int strength = 1;
        int tempo = 1;
        std::optional<int> rounds;
        std::optional<QDir> folder;
    };

    Bout(const Call& call, Plan plan, std::unique_ptr<net::Link> link)
        : console_(call.console())
        , plan_(std::move(plan))
        , peer_(std::move(link), {Cli::tr("Computer %1").arg(plan_.strength), plan_.tempo})
        , computer_(peer_, plan_.strength)
    {
    }

    /// The status, once there is nothing more to do.
    std::optional<Status> tick()
    {
        peer_.tick();
        computer_.tick();
        reportLink();
        if (!peer_.isPlaying() && std::exchange(rounds_, peer_.starts()) != peer_.starts()) {
            reportRound();
        }
        const bool isDone =
            plan_.rounds ? rounds_ >= *plan_.rounds : rounds_ > 0 && !peer_.isInMatch();
        const std::optional<net::Parting>& parting = peer_.channel().parting();
        if (isDone) {
            return parting || peer_.channel().hasDeliveredAll() ? std::optional(status_)
                                                                : std::nullopt;
        }
        if (parting) {
            console_.complain(QLatin1String("chainfall-cli duel: ") + parting->text());
            return std::max(status_, Status::No);
        }
        if (!peer_.ownWish().isReady) {
            peer_.setReady(true);
        }
        return std::nullopt;
    }

private:
    void reportLink()
    {
        const bool isUp = peer_.rivalWish() && !peer_.channel().ticksLeftToComeBack();
        if (std::exchange(isUp_, isUp) != isUp) {
            console_.complain(isUp ? Cli::tr("playing %1").arg(peer_.nameOf(1 - peer_.side()))
                                   : Cli::tr("the connection is lost; waiting for it"));
        }
    }

    void reportRound()
    {
        const DuelResult result =
            peer_.duel() ? peer_.duel()->ledger().duel().result() : peer_.race()->result();
        const bool isWon = (result == DuelResult::FirstWins) == (peer_.side() == 0);
        const char* word = isWon ? "won" : "lost";
        console_.print(Cli::tr("round %1: %2")
                           .arg(rounds_)
                           .arg(QLatin1String(result == DuelResult::Draw ? "draw" : word)));
        if (peer_.duel() && plan_.folder) {
            save(peer_.replay());
        }
    }

    /// No file that is there is replaced.
    void save(Replay replay)
    {
        replay.title =
            Cli::tr("%1 vs %2 · round %3")
                .arg(peer_.nameOf(0), peer_.nameOf(1), QString::number(peer_.roundNumber()))
                .toStdString();
        const auto fileOf = [](int number) { return QStringLiteral("round-%1.json").arg(number); };
        int number = rounds_;
        while (plan_.folder->exists(fileOf(number))) {
            ++number;
        }
        const QString path = plan_.folder->filePath(fileOf(number));
        if (const auto failure = saveReplay(replay, path)) {
            console_.complain(QStringLiteral("%1: %2").arg(path, *failure));
            status_ = Status::BadInput;
        }
    }

    const Console& console_;
    Plan plan_;
    net::Peer peer_;
    net::ComputerPeer computer_;
    int rounds_ = 0;
    bool isUp_ = false;
    Status status_ = Status::Fine;
};

/// After a stall it goes on from where it was, as the game's clock does.
Status runInRealTime(Bout& bout)
{
    constexpr qint64 mostOwed = 4;
    QEventLoop loop;
    QElapsedTimer elapsed;
    QTimer timer;
    qint64 ticks = 0;
    std::optional<Status> status;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout([&] {
        const qint64 due = elapsed.elapsed() * ticksPerSecond / 1000;
        for (ticks = std::max(ticks, due - mostOwed); ticks < due && !status; ++ticks) {
            status = bout.tick();
        }
        if (status) {
            loop.quit();
        }
    });
    elapsed.start();
    timer.start(std::chrono::milliseconds(500 / ticksPerSecond));
    loop.exec();
    return status.value_or(Status::No);
}

Status playDuel(const Call& call)
{
    Bout::Plan plan{
        call.requiredNumber("strength", {ComputerPlayer::weakest, ComputerPlayer::strongest}),
        call.number("tempo", ranges::tempo).value_or(DuelSetup{}.tempos[0]),
        call.number("rounds", {1, 1'000'000}), std::nullopt};
    if (call.has("o")) {
        plan.folder = call.output();
        if (!QDir().mkpath(call.output())) {
            call.console().complain(Cli::tr("%1: the folder cannot be made").arg(call.output()));
            return Status::BadInput;
        }
    }
    Bout bout(call, std::move(plan), linkFor(call));
    return runInRealTime(bout);
}

} // namespace

Command duelCommand()
{
    const auto option = [](const char* name, const QString& text, const char* value) {
        return QCommandLineOption(QLatin1String(name), text, QLatin1String(value));
    };
    return {
        .name = QStringLiteral("duel"),
        .usage = QStringLiteral("(--host [ADDRESS:]PORT | --join INVITATION | --relay ADDRESS) "
                                "--strength N [--tempo N] [--rounds N] [-o FOLDER]"),
        .summary = Cli::tr("Play online as a computer player, in real time"),
        .options = {option("host", Cli::tr("Wait at [ADDRESS:]PORT, and print the invitation."),
                           "PORT"),
                    option("join", Cli::tr("Join a host, or a room on a relay."), "INVITATION"),
                    option("relay", Cli::tr("Open a room there, and print the invitation."),
                           "ADDRESS"),
                    option("strength", Cli::tr("From 1 to 5."), "N"),
                    option("tempo", Cli::tr("Of its own well, from 1 to 10. Default: 5."), "N"),
                    option("rounds", Cli::tr("Play so many rounds. Default: one match."), "N"),
                    {{QStringLiteral("o"), QStringLiteral("output")},
                     Cli::tr("Save each round's replay there."),
                     QStringLiteral("FOLDER")}},
        .run = playDuel,
    };
}

} // namespace chainfall::cli
