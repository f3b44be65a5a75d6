#pragma once

#include "model/versus.h"
#include "net/link.h"
#include "net/surroundings.h"

#include <deque>
#include <memory>

namespace chainfall::test {

/// Two links and what lies between them, as a relay and TCP would behave. Time is in milliseconds,
/// and passes only when a test says so. It opens once both ends have been taken.
class SimulatedWire : public std::enable_shared_from_this<SimulatedWire> {
public:
    struct Weather {
        int lag = 0; ///< One way.
        int jitter = 0; ///< At most so much more.
    };

    SimulatedWire(Weather weather, Seed seed) : weather_(weather), random_(seed) { }

    std::unique_ptr<net::Link> end(int index);
    /// This wire's time, and secrets that follow from its seed.
    net::Surroundings surroundings();

    int now() const { return now_; }
    void pass(int milliseconds);
    /// Nothing arrives for so long, and nothing is lost.
    void stall(int milliseconds) { stalledUntil_ = now_ + milliseconds; }
    /// What is on its way is lost. After a silent cut it opens only if an end calls again.
    void cut(int milliseconds, bool isSilent);
    /// Hands an end a frame at once, as if the other had sent it.
    void forge(int to, const QByteArray& frame);
    void fail(int to, const net::Parting& why);

private:
    class End;
    struct Arrival {
        int due = 0;
        std::optional<QByteArray> frame; ///< None: the link has opened.
    };

    void post(int to, std::optional<QByteArray> frame);

    Weather weather_;
    Random random_;
    PerPlayer<End*> ends_{};
    PerPlayer<std::deque<Arrival>> arrivals_;
    int now_ = 0;
    int stalledUntil_ = 0;
    int cutUntil_ = 0;
    bool isOpen_ = false;
    bool isCalled_ = true;
};

} // namespace chainfall::test
