#include "net/channel.h"

#include "net/plain_name.h"

namespace chainfall::net {
namespace {

constexpr int ticksBetweenPings = ticksPerSecond / 2;
constexpr int framesEachTick = 2;
constexpr int framesAtOnce = 600;
constexpr int mostUndelivered = 2000;

} // namespace

Channel::Channel(std::unique_ptr<Link> link, const Surroundings& surroundings,
                 std::function<void(const Note&)> deliver)
    : link_(std::move(link))
    , milliseconds_(surroundings.milliseconds)
    , deliver_(std::move(deliver))
    , identity_(surroundings.secret())
    , framesAllowed_(framesAtOnce)
{
    link_->setListener(*this);
}

void Channel::send(const Note& note)
{
    if (parting_) {
        return;
    }
    outbox_.push_back({sent_++, encode(note)});
    if (stage_ == Stage::Open) {
        sendFrame(outbox_.back());
    }
}

void Channel::tick()
{
    if (parting_) {
        return;
    }
    framesAllowed_ = std::min(framesAllowed_ + framesEachTick, framesAtOnce);
    // Even with no rival yet, since a relay drops whoever is silent.
    if (--ticksToPing_ <= 0) {
        ticksToPing_ = ticksBetweenPings;
        sendFrame(Ping{milliseconds_(), received_});
    }
    if (std::ssize(outbox_) > mostUndelivered) {
        close({Parting::Cause::Foul});
    }
    link_->tick();
    watchSilence();
}

void Channel::watchSilence()
{
    if (!hasMet() && stage_ == Stage::Down) {
        return;
    }
    if (++silentTicks_ % ticksToNotice == 0 && !parting_) {
        linkClosed();
        link_->redial();
    }
    if (lostTicks_ && ++*lostTicks_ > ticksToComeBack) {
        close({Parting::Cause::TimedOut});
    }
}

void Channel::close(const Parting& why)
{
    if (parting_) {
        return;
    }
    parting_ = why;
    if (stage_ != Stage::Down) {
        sendFrame(Bye{why.cause == Parting::Cause::Foul || why.cause == Parting::Cause::OutOfStep});
    }
    link_->close();
}

std::optional<int> Channel::ticksLeftToComeBack() const
{
    return lostTicks_ && !parting_ ? std::optional(ticksToComeBack - *lostTicks_) : std::nullopt;
}

void Channel::linkOpened()
{
    if (--framesAllowed_ < 0) {
        return close({Parting::Cause::Foul});
    }
    stage_ = Stage::AwaitingHello;
    silentTicks_ = 0;
    sendFrame(Hello{});
    sendFrame(Resume{identity_, received_});
}

void Channel::linkClosed()
{
    stage_ = Stage::Down;
    if (hasMet()) {
        lostTicks_ = lostTicks_.value_or(0);
    }
}

void Channel::frameCame(const QByteArray& bytes)
{
    if (parting_) {
        return;
    }
    try {
        insist(--framesAllowed_ >= 0);
        const std::optional<WireFrame> frame = decode<WireFrame>(bytes);
        // Before its hello, a frame may be one of another release.
        insist(frame || stage_ <= Stage::AwaitingHello);
        if (frame && isInTurn(*frame)) {
            std::visit([this](const auto& one) { take(one); }, *frame);
        }
        silentTicks_ = stage_ == Stage::Open ? 0 : silentTicks_;
    } catch (const Parting& why) {
        close(why);
    }
}

/// A relay passes on what the rival sent before they knew of this connection.
bool Channel::isInTurn(const WireFrame& frame) const
{
    if (std::holds_alternative<Hello>(frame)) {
        return stage_ != Stage::Down;
    }
    return stage_ == (std::holds_alternative<Resume>(frame) ? Stage::AwaitingResume : Stage::Open);
}

void Channel::take(const Hello& hello)
{
    const Hello ours;
    const auto versionsOf = [](const Hello& one) { return std::pair(one.protocol, one.rules); };
    if (versionsOf(hello) != versionsOf(ours)) {
        throw Parting{versionsOf(hello) < versionsOf(ours) ? Parting::Cause::OlderRival
                                                           : Parting::Cause::NewerRival,
                      plainName(hello.release)};
    }
    stage_ = Stage::AwaitingResume;
}

void Channel::take(const Resume& resume)
{
    if (hasMet() && resume.identity != rival_) {
        stage_ = Stage::AwaitingHello; // Someone else has sat down in the rival's place.
        return;
    }
    insist(resume.identity.size() == secretSize && resume.identity != identity_);
    rival_ = resume.identity;
    stage_ = Stage::Open;
    lostTicks_.reset();
    ticksToPing_ = 0;
    forgetDelivered(resume.received);
    for (const Parcel& parcel : outbox_) {
        sendFrame(parcel);
    }
}

/// One that is not the next has come before, or will come again.
void Channel::take(const Parcel& parcel)
{
    if (parcel.number == received_) {
        ++received_;
        const std::optional<Note> note = decode<Note>(parcel.note);
        insist(note.has_value());
        deliver_(*note);
    }
}

void Channel::take(const Ping& ping)
{
    forgetDelivered(ping.received);
    sendFrame(Pong{ping.stamp});
}

void Channel::take(const Pong& pong)
{
    constexpr int longestPing = 9999;
    const qint64 waited = qint64{milliseconds_()} - pong.stamp;
    if (waited >= 0 && waited <= longestPing) {
        ping_ = static_cast<int>(waited);
    }
}

void Channel::take(const Bye& bye)
{
    stage_ = Stage::Down;
    close({bye.hasFailed ? Parting::Cause::OutOfStep : Parting::Cause::RivalLeft});
}

void Channel::forgetDelivered(int count)
{
    insist(count <= sent_);
    while (!outbox_.empty() && outbox_.front().number < count) {
        outbox_.pop_front();
    }
}

} // namespace chainfall::net
