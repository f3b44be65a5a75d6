#pragma once

// How many ticks of a well are played in one of the clock's, so that two machines keep in step.

namespace chainfall::net {

/// For one's own well. Whoever is behind plays an extra tick now and then. Nobody is held back,
/// which would delay an input.
class CatchUp {
public:
    /// Each lead is how far that side has played beyond the other's inputs. They are equal when
    /// the two are level, whatever the lag.
    int ticksNow(int ownLead, int rivalLead);

private:
    double behind_ = 0; ///< In ticks, averaged so that jitter does not count.
    int sinceExtra_ = 0;
};

/// For the rival's well, whose inputs come in bursts. It keeps just enough of them in hand to play
/// one in every tick.
class Playout {
public:
    int ticksNow(int inHand);

private:
    int leastInHand_ = 0; ///< In the present stretch of time.
    int ticksInStretch_ = 0;
    int surplus_ = 0;
};

} // namespace chainfall::net
