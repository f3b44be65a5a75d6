#pragma once

#include "net/frames.h"
#include "net/link.h"
#include "net/notes.h"
#include "net/surroundings.h"

#include <deque>
#include <memory>

namespace chainfall::net {

/// Notes to and from one rival, each once and in order, over a link that may drop and come back.
/// It compares versions, measures the ping, and limits how much the rival may send.
class Channel final : private Link::Listener {
public:
    static constexpr int ticksToNotice = 5 * ticksPerSecond;
    static constexpr int ticksToComeBack = 30 * ticksPerSecond;

    /// `deliver` may throw a `Parting`.
    Channel(std::unique_ptr<Link> link, const Surroundings& surroundings,
            std::function<void(const Note&)> deliver);
    ~Channel() override { close({}); }
    Q_DISABLE_COPY_MOVE(Channel)

    /// It waits here for as long as there is no rival, or no link.
    void send(const Note& note);
    void tick();
    /// The first reason stands.
    void close(const Parting& why);

    bool hasMet() const { return !rival_.isEmpty(); }
    /// 0 or 1, once they have met. The rival has the other.
    int side() const { return identity_ < rival_ ? 0 : 1; }
    /// While the link is down.
    std::optional<int> ticksLeftToComeBack() const;
    const std::optional<Parting>& parting() const { return parting_; }
    /// There and back, in milliseconds.
    std::optional<int> ping() const { return ping_; }
    /// Whether the rival is known to have every note.
    bool hasDeliveredAll() const { return outbox_.empty(); }

private:
    enum class Stage { Down, AwaitingHello, AwaitingResume, Open };

    void linkOpened() override;
    void linkClosed() override;
    void linkFailed(const Parting& why) override { close(why); }
    void frameCame(const QByteArray& bytes) override;

    void take(const Hello& hello);
    void take(const Resume& resume);
    void take(const Parcel& parcel);
    void take(const Ping& ping);
    void take(const Pong& pong);
    void take(const Bye& bye);
    bool isInTurn(const WireFrame& frame) const;
    void forgetDelivered(int count);
    void sendFrame(const WireFrame& frame) { link_->send(encode(frame)); }
    void watchSilence();

    std::unique_ptr<Link> link_;
    std::function<int()> milliseconds_;
    std::function<void(const Note&)> deliver_;
    QByteArray identity_;
    QByteArray rival_;
    Stage stage_ = Stage::Down;
    std::deque<Parcel> outbox_;
    int sent_ = 0;
    int received_ = 0;
    int ticksToPing_ = 0;
    int silentTicks_ = 0;
    std::optional<int> lostTicks_;
    int framesAllowed_;
    std::optional<int> ping_;
    std::optional<Parting> parting_;
};

} // namespace chainfall::net
