#include "tests/support/simulated_wire.h"

namespace chainfall::test {

class SimulatedWire::End final : public net::Link {
public:
    End(std::shared_ptr<SimulatedWire> wire, int index) : wire_(std::move(wire)), index_(index)
    {
        wire_->ends_[index_] = this;
    }
    ~End() override { wire_->ends_[index_] = nullptr; }

    using Link::listener;

    void send(const QByteArray& frame) override
    {
        if (wire_->isOpen_ && wire_->ends_[index_]) {
            wire_->post(1 - index_, frame);
        }
    }
    void tick() override { }
    void redial() override
    {
        wire_->cut(std::max(0, wire_->cutUntil_ - wire_->now_), true);
        wire_->isCalled_ = true;
    }
    void close() override { wire_->ends_[index_] = nullptr; }

private:
    std::shared_ptr<SimulatedWire> wire_;
    int index_;
};

std::unique_ptr<net::Link> SimulatedWire::end(int index)
{
    return std::make_unique<End>(shared_from_this(), index);
}

net::Surroundings SimulatedWire::surroundings()
{
    const auto secret = [this] {
        QByteArray bytes;
        while (bytes.size() < net::secretSize) {
            bytes.append(static_cast<char>(random_.below(256)));
        }
        return bytes;
    };
    return {secret, [this] { return now_; }};
}

void SimulatedWire::pass(int milliseconds)
{
    now_ += milliseconds;
    if (!isOpen_ && isCalled_ && now_ >= cutUntil_ && ends_[0] && ends_[1]) {
        isOpen_ = true;
        post(0, std::nullopt);
        post(1, std::nullopt);
    }
    for (const int to : {0, 1}) {
        std::deque<Arrival>& queue = arrivals_[to];
        while (ends_[to] && !queue.empty() && std::max(queue.front().due, stalledUntil_) <= now_) {
            const std::optional<QByteArray> frame = std::move(queue.front().frame);
            queue.pop_front();
            frame ? forge(to, *frame) : ends_[to]->listener().linkOpened();
        }
    }
}

void SimulatedWire::cut(int milliseconds, bool isSilent)
{
    cutUntil_ = now_ + milliseconds;
    isOpen_ = false;
    isCalled_ = !isSilent;
    arrivals_ = {};
    for (End* end : ends_) {
        if (end && !isSilent) {
            end->listener().linkClosed();
        }
    }
}

void SimulatedWire::forge(int to, const QByteArray& frame)
{
    if (ends_[to]) {
        ends_[to]->listener().frameCame(frame);
    }
}

void SimulatedWire::fail(int to, const net::Parting& why)
{
    ends_[to]->listener().linkFailed(why);
}

void SimulatedWire::post(int to, std::optional<QByteArray> frame)
{
    arrivals_[to].push_back(
        {now_ + weather_.lag + random_.below(weather_.jitter + 1), std::move(frame)});
}

} // namespace chainfall::test
